"""How the game says no."""

import re
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from core.basics.words import Words

LONGEST_QUOTE = 24  # shorter than a token or a seed, which a mistyped setting or file might hold

WHOLE_NUMBER = "this must be a whole number, not {given}"
IN_RANGE = "this must be a whole number from {ge} to {le}, not {given}"
# By pydantic's name for the fault. Its own messages are for programmers, and are never shown.
REASONS = {
    "missing": "this is required",
    "extra_forbidden": "there is no such field",
    "value_error": "{error}",  # the words of one of our own validators
    "json_invalid": "the text is cut short or mistyped at line {line}, column {column}",
    "greater_than": "this must be more than {gt}, not {given}",
    "greater_than_equal": "this must be at least {ge}, not {given}",
    "less_than": "this must be less than {lt}, not {given}",
    "less_than_equal": "this must be at most {le}, not {given}",
    "literal_error": "this must be {expected}, not {given}",
    "union_tag_invalid": "its {discriminator} must be one of {expected_tags}",
    "union_tag_not_found": "its {discriminator} is required",
    "too_short": "this has too few entries: {actual_length}, where the fewest allowed is {min_length}",
    "too_long": "this has too many entries: the most allowed is {max_length}",
    "string_too_short": "this can't be empty",
    "string_too_long": "this can be at most {max_length} characters",
    "string_type": "this must be text in quotes, not {given}",
    **dict.fromkeys(("string_pattern_mismatch", "string_unicode"), "this holds characters that don't belong here"),
    **dict.fromkeys(("int_type", "int_parsing", "int_parsing_size", "int_from_float"), WHOLE_NUMBER),
    **dict.fromkeys(("float_type", "float_parsing", "finite_number"), "this must be a number, not {given}"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "this must be true or false, not {given}"),
    **dict.fromkeys(("list_type", "tuple_type", "set_type", "frozen_set_type"), "this must be a list, not {given}"),
    **dict.fromkeys(("dict_type", "model_type", "model_attributes_type"), "this must be a section, not {given}"),
}
ANY_OTHER = "this can't be {given}"


class Refusal(Exception):
    """A move that may not be made. The message is plain text for the player, and says what to do instead."""

    def __init__(self, message: Words) -> None:
        super().__init__(message)
        self.message = message


def explain(error: ValidationError, model: type[BaseModel] | None = None) -> str:
    """The first faults in a form or file, each with its place. Given the model, a number's whole range is named."""
    faults = []
    for fault in error.errors(include_url=False)[:3]:
        # Items are counted from 1, as people count.
        steps = [str(step + 1) if isinstance(step, int) else step[:40] for step in fault["loc"] if step != "[key]"]
        reason = _reason(fault, _bounds(model, fault["loc"]))
        faults.append(f"{' > '.join(steps)}: {reason}" if steps else reason)
    return "; ".join(faults)


def _reason(fault: ErrorDetails, bounds: dict[str, int]) -> str:
    kind, details = fault["type"], fault.get("ctx", {})
    reason = REASONS.get(kind, ANY_OTHER)
    if len(bounds) == 2 and (reason == WHOLE_NUMBER or kind in ("greater_than_equal", "less_than_equal")):
        reason = IN_RANGE
    if kind == "json_invalid":
        place = re.search(r"line ([0-9]+) column ([0-9]+)", details["error"])
        details = {"line": place[1], "column": place[2]} if place else {"line": 1, "column": 1}
    return reason.format_map(details | bounds | {"given": _given(fault["input"])})[:200]


def _given(value: object) -> str:
    match value:
        case None | "":
            return "empty"
        case bool():
            return str(value).lower()
        case int() | float():
            return str(value) if abs(value) < 10**LONGEST_QUOTE else "a number that large"
        case str() if len(value) <= LONGEST_QUOTE and value.isprintable():
            return f"“{value}”"
        case str():
            return "that text"
        case list() | tuple():
            return "a list"
        case dict():
            return "a section"
    return "that kind of value"


def _bounds(model: type[BaseModel] | None, place: tuple[int | str, ...]) -> dict[str, int]:
    """The lowest and highest values of the field at this place. A fault itself names only the one that it broke."""
    rules: list[Any] = []
    for step in place:
        if isinstance(step, str):
            field = model.model_fields.get(step) if model else None
            if field is None:
                return {}
            rules, model = field.metadata, _model_in(field.annotation)
    return {end: getattr(rule, end) for rule in rules for end in ("ge", "le") if hasattr(rule, end)}


def _model_in(annotation: Any) -> type[BaseModel] | None:
    kinds = get_args(annotation) or (annotation,)
    return next((kind for kind in kinds if hasattr(kind, "model_fields")), None)
