"""The challenge file format, and the challenges that ship in it."""

import re
import tomllib
from collections import Counter
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import ValidationError

from core.basics.faults import explain
from core.basics.refusal import Refusal
from core.basics.text import tidy
from core.basics.words import Message, listed, msg
from core.challenges.records import Plan
from core.engine import names

LARGEST_FILE = 100_000
KEYWORDS = ("points", "does")  # the fields whose values are words of the format, not of the author
SWITCHES = ("auto_trouble", "repeatable", "aimed")
HINT = msg('Each line must read like goal = 6, [[approaches]] or name = "Text in straight quotes".')
DEEPEST = 8
# Strings and comments. Each may be left unclosed, so that no search ever starts over.
PROSE = re.compile(
    r""""{3}(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*"?|#[^\n]*|""" r"'{3}.*?(?:'{3,5}|\Z)|'[^'\n]*'?", re.S
)


def read(data: bytes) -> Plan:
    try:
        typed = data.decode("utf-8-sig").replace("\N{NO-BREAK SPACE}", " ")  # text copied from a web page has these
    except UnicodeDecodeError:
        raise Refusal(msg("That file isn't UTF-8 text. Save it again with the encoding set to UTF-8.")) from None
    _require_shallow(typed)
    try:
        plan = Plan.model_validate(_tidied(_parsed(typed)))
    except ValidationError as error:
        raise Refusal(msg("That challenge file has a fault. {fault}.", fault=explain(error, Plan))) from None
    if not plan.approaches:
        raise Refusal(msg("That challenge file has a fault. approaches: add at least one [[approaches]] section."))
    return plan


@cache
def shipped() -> list[Plan]:
    folder = files("core.challenges") / "shipped"
    return [read(path.read_bytes()) for path in sorted(folder.iterdir(), key=str) if path.name.endswith(".toml")]


def shipped_called(name: str) -> Plan:
    missing = msg("There is no challenge called “{name}”.", name=names.quoted(name))
    return names.pick(missing, name, ((plan.name, plan) for plan in shipped()), ways_to_start())


def ways_to_start() -> Message:
    titles = listed(plan.name for plan in shipped())
    return msg("Pick one of these: {names}. Or attach a file, or write one with /challenge create.", names=titles)


def _require_shallow(typed: str) -> None:
    """Before parsing, whose time and memory grow with the square of a dotted key's length."""
    bare = PROSE.sub(lambda prose: "\n" * prose[0].count("\n"), typed)
    brackets = 0
    for number, line in enumerate(bare.split("\n"), 1):
        dots = 0
        for mark in re.findall(r"[][{}.,=]", line):
            dots = dots + 1 if mark == "." else 0
            brackets = max(0, brackets + (mark in "[{") - (mark in "]}"))
            if max(dots, brackets) > DEEPEST:
                raise _with_hint(
                    msg(
                        "Line {line} of that file nests dots or brackets more than {most} deep.",
                        line=number,
                        most=DEEPEST,
                    )
                )


def _parsed(typed: str) -> dict[str, Any]:
    try:
        return tomllib.loads(typed)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+), column \d+\)$", str(error))
        line = place[1] if place else typed.rstrip().count("\n") + 1
        if str(error).startswith(("Cannot", "Duplicate")):
            raise Refusal(
                msg("Line {line} of that file sets something that is already set. Keep one.", line=line)
            ) from None
        raise _with_hint(msg("That file isn't valid TOML: line {line} can't be read.", line=line)) from None
    except ValueError:
        raise Refusal(msg("That challenge file has a number that is far too long.")) from None


def _with_hint(fault: Message) -> Refusal:
    return Refusal(listed([fault, HINT], " "))


def _tidied(value: Any, field: str = "") -> Any:
    """Letter case in the format's own words, and stray spaces anywhere, make no difference."""
    if isinstance(value, dict):
        for name, times in Counter(map(_keyword, value)).items():
            if times > 1:
                raise Refusal(
                    msg(
                        "That challenge file gives {field} twice, spelled in different ways. Keep one.", field=name[:40]
                    )
                )
        return {_keyword(key): _tidied(each, _keyword(key)) for key, each in value.items()}
    if isinstance(value, list):
        return [_tidied(each, field) for each in value]
    if isinstance(value, str):
        return _keyword(value) if field in KEYWORDS else tidy(value)
    if isinstance(value, bool) and field not in SWITCHES:  # pydantic would take it for 1 or 0
        raise Refusal(
            msg(
                "That challenge file has a fault. {field}: only {switches} take true or false.",
                field=field[:40],
                switches=listed(SWITCHES),
            )
        )
    return value


def _keyword(typed: str) -> str:
    return re.sub(r"[ -]", "_", tidy(typed).lower())
