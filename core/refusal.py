"""How the game says no."""

from pydantic import ValidationError


class Refusal(Exception):
    """A move that may not be made. The message is plain text for the player, and says what to do instead."""


def explain(error: ValidationError) -> str:
    """The first faults in a form or file, each with its field. Items are counted from 1, as people count."""
    faults = []
    for fault in error.errors(include_url=False, include_input=False)[:3]:
        field = " > ".join(str(part + 1 if isinstance(part, int) else part)[:40] for part in fault["loc"])
        reason = PLAINER.get(fault["type"]) or fault["msg"].removeprefix("Value error, ")[:200]
        faults.append(f"{field}: {reason}" if field else reason)
    return "; ".join(faults)


PLAINER = {
    "string_too_short": "this can't be empty",
    "missing": "this is required",
    "extra_forbidden": "there is no such field",
    "int_parsing": "this must be a whole number",
    "int_type": "this must be a whole number",
    "string_pattern_mismatch": "this holds characters that don't belong here",
}
