"""The challenge file format, and the challenges that ship in it."""

import re
import tomllib
from collections import Counter
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import ValidationError

from core.records import Plan
from core.refusal import Refusal, explain
from core.text import tidy

LARGEST_FILE = 100_000
KEYWORDS = ("points", "does")  # the fields whose values are words of the format, not of the author
SWITCHES = ("auto_trouble", "repeatable", "aimed")
HINT = 'Each line must read like goal = 6, [[approaches]] or name = "Text in straight quotes".'


def read(data: bytes) -> Plan:
    try:
        typed = data.decode("utf-8-sig").replace("\N{NO-BREAK SPACE}", " ")  # text copied from a web page has these
        plan = Plan.model_validate(_tidied(tomllib.loads(typed)))
    except UnicodeDecodeError:
        raise Refusal("That file isn't UTF-8 text. Save it again with the encoding set to UTF-8.") from None
    except ValidationError as error:
        raise Refusal(f"That challenge file has a fault. {explain(error)}.") from None
    except (ValueError, RecursionError) as error:
        raise Refusal(f"That file isn't valid TOML: {str(error)[:200]}. {HINT}") from None
    if not plan.approaches:
        raise Refusal("That challenge file has a fault. approaches: add at least one [[approaches]] section.")
    return plan


@cache
def shipped() -> list[Plan]:
    paths = sorted((path for path in files(__name__).iterdir() if path.name.endswith(".toml")), key=str)
    return [read(path.read_bytes()) for path in paths]


def _tidied(value: Any, field: str = "") -> Any:
    """Letter case in the format's own words, and stray spaces anywhere, make no difference."""
    if isinstance(value, dict):
        for name, times in Counter(map(_keyword, value)).items():
            if times > 1:
                raise Refusal(f"That challenge file gives {name[:40]} twice, spelled in different ways. Keep one.")
        return {_keyword(key): _tidied(each, _keyword(key)) for key, each in value.items()}
    if isinstance(value, list):
        return [_tidied(each, field) for each in value]
    if isinstance(value, str):
        return _keyword(value) if field in KEYWORDS else tidy(value)
    if isinstance(value, bool) and field not in SWITCHES:  # pydantic would take it for 1 or 0
        raise Refusal(f"That challenge file has a fault. {field[:40]}: only {', '.join(SWITCHES)} take true or false.")
    return value


def _keyword(typed: str) -> str:
    return re.sub(r"[ -]", "_", tidy(typed).lower())
