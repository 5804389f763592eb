"""The challenge file format, and the challenges that ship in it."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import ValidationError

from core.records import Plan
from core.refusal import Refusal, explain
from core.text import tidy

LARGEST_FILE = 100_000
KEYWORDS = ("points", "does")  # the fields whose values are words of the format, not of the author


def read(data: bytes) -> Plan:
    try:
        plan = Plan.model_validate(_tidied(tomllib.loads(data.decode("utf-8-sig"))))
    except UnicodeDecodeError:
        raise Refusal("That file isn't UTF-8 text. Save it again with the encoding set to UTF-8.") from None
    except ValidationError as error:
        raise Refusal(f"That challenge file has a fault. {explain(error)}.") from None
    except (ValueError, RecursionError) as error:
        raise Refusal(
            f"That file isn't valid TOML: {str(error)[:200]}. Text needs straight quotes around it."
        ) from None
    if not plan.approaches:
        raise Refusal("That challenge file has a fault. approaches: add at least one [[approaches]] section.")
    return plan


@cache
def shipped() -> list[Plan]:
    paths = sorted((path for path in files(__name__).iterdir() if path.name.endswith(".toml")), key=str)
    return [read(path.read_bytes()) for path in paths]


def _tidied(value: Any, field: str = "") -> Any:
    """Letter case in field names, and stray spaces anywhere, make no difference."""
    if isinstance(value, dict):
        fields = {re.sub(r"[ -]", "_", tidy(key).lower()): each for key, each in value.items()}
        if len(fields) < len(value):
            raise Refusal("That challenge file gives one field twice, spelled in different ways. Keep one.")
        return {key: _tidied(each, key) for key, each in fields.items()}
    if isinstance(value, list):
        return [_tidied(each) for each in value]
    if isinstance(value, str):
        return tidy(value).lower() if field in KEYWORDS else tidy(value)
    return value
