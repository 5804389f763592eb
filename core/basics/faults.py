"""What is wrong with a form or a file, in our own words."""

import re
from collections.abc import Mapping
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from core.basics.words import Listed, Message, Words, listed, msg

LONGEST_QUOTE = 24  # shorter than a token or a seed, which a mistyped setting or file might hold

LONGEST_REASON = 200
NOT_WHOLE = ("int_type", "int_parsing", "int_parsing_size", "int_from_float")


def explain(error: ValidationError, model: type[BaseModel] | None = None, boxes: Mapping[str, Words] = {}) -> Listed:
    """The first faults in a form or file, each with its place. Given the model, a number's whole range is named."""
    faults = []
    for fault in error.errors(include_url=False)[:3]:
        # Items are counted from 1, as people count.
        steps = [str(step + 1) if isinstance(step, int) else step[:40] for step in fault["loc"] if step != "[key]"]
        place = " > ".join(steps)
        faults.append(placed(boxes.get(place, place), reason(fault, _bounds(model, fault["loc"]))))
    return listed(faults, "; ")


def placed(place: Words, why: Words) -> Words:
    return msg("{place}: {reason}", place=place, reason=why) if place else why


def reason(fault: ErrorDetails, bounds: dict[str, int]) -> Words:
    """Pydantic's own messages are for programmers, and are never shown."""
    kind, details, given = fault["type"], fault.get("ctx", {}), _given(fault["input"])
    if kind == "value_error":  # from one of our own validators
        words = details["error"].args[0]
        return words if isinstance(words, Message) else str(words)[:LONGEST_REASON]
    if len(bounds) == 2 and kind in (*NOT_WHOLE, "greater_than_equal", "less_than_equal"):
        low, high = bounds["ge"], bounds["le"]
        return msg("this must be a whole number from {low} to {high}, not {given}", low=low, high=high, given=given)
    known = _wrong_type(kind, given) or _past_a_limit(kind, details, given) or _misshapen(kind, details, given)
    return known or msg("this can't be {given}", given=given)


def _wrong_type(kind: str, given: Words) -> Message | None:
    if kind in NOT_WHOLE:
        return msg("this must be a whole number, not {given}", given=given)
    match kind:
        case "float_type" | "float_parsing" | "finite_number":
            return msg("this must be a number, not {given}", given=given)
        case "bool_type" | "bool_parsing":
            return msg("this must be true or false, not {given}", given=given)
        case "string_type":
            return msg("this must be text in quotes, not {given}", given=given)
        case "string_pattern_mismatch" | "string_unicode":
            return msg("this holds characters that don't belong here")
        case "list_type" | "tuple_type" | "set_type" | "frozen_set_type":
            return msg("this must be a list, not {given}", given=given)
        case "dict_type" | "model_type" | "model_attributes_type":
            return msg("this must be a section, not {given}", given=given)
    return None


def _past_a_limit(kind: str, details: dict[str, Any], given: Words) -> Message | None:
    match kind:
        case "greater_than":
            return msg("this must be more than {limit}, not {given}", limit=details["gt"], given=given)
        case "greater_than_equal":
            return msg("this must be at least {limit}, not {given}", limit=details["ge"], given=given)
        case "less_than":
            return msg("this must be less than {limit}, not {given}", limit=details["lt"], given=given)
        case "less_than_equal":
            return msg("this must be at most {limit}, not {given}", limit=details["le"], given=given)
        case "too_short":
            return msg("this has too few entries: the fewest allowed is {limit}", limit=details["min_length"])
        case "too_long":
            return msg("this has too many entries: the most allowed is {limit}", limit=details["max_length"])
        case "string_too_short":
            return msg("this can't be empty")
        case "string_too_long":
            return msg("this can be at most {limit} characters", limit=details["max_length"])
    return None


def _misshapen(kind: str, details: dict[str, Any], given: Words) -> Message | None:
    match kind:
        case "missing":
            return msg("this is required")
        case "extra_forbidden":
            return msg("there is no such field")
        case "literal_error":
            choices = details["expected"].replace(" or ", ", ")
            return msg("this must be one of {choices}, not {given}", choices=choices, given=given)
        case "union_tag_invalid":
            field, choices = details["discriminator"], details["expected_tags"]
            return msg("its {field} must be one of {choices}", field=field, choices=choices)
        case "union_tag_not_found":
            return msg("its {field} is required", field=details["discriminator"])
        case "json_invalid":
            place = re.search(r"line ([0-9]+) column ([0-9]+)", details["error"])
            line, column = place.groups() if place else (1, 1)
            return msg("the text is cut short or mistyped at line {line}, column {column}", line=line, column=column)
    return None


def _given(value: object) -> Words:
    match value:
        case None | "":
            return msg("empty")
        case bool():
            return str(value).lower()
        case int() | float():
            return str(value) if abs(value) < 10**LONGEST_QUOTE else msg("a number that large")
        case str() if len(value) <= LONGEST_QUOTE and value.isprintable():
            return msg("“{text}”", text=value)
        case str():
            return msg("that text")
        case list() | tuple():
            return msg("a list")
        case dict():
            return msg("a section")
    return msg("that kind of value")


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
