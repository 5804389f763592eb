"""Files that people write: TOML, read into a model. The model's schema says what each field holds."""

import re
import tomllib
from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

import tomli_w
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from core.basics import limits
from core.basics.faults import placed, reason
from core.basics.refusal import Refusal
from core.basics.text import ONE_LINE, clip, fold, from_file, tidy
from core.basics.words import Words, listed, msg

HINT = msg('Each line must read like a [[section]], a number = 6 or a name = "Text in straight quotes".')
DEEPEST = 8
FAULTS_TOLD = 3
# Strings and comments. Each may be left unclosed, so that no search ever starts over.
PROSE = re.compile(
    r""""{3}(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*"?|#[^\n]*|""" r"'{3}.*?(?:'{3,5}|\Z)|'[^'\n]*'?", re.S
)

M = TypeVar("M", bound=BaseModel)
Schema = dict[str, Any]


def read(data: bytes, model: type[M]) -> M:
    written = _tidied(_parsed(data), _shape_of(model), Place())
    try:
        return model.model_validate(written)
    except ValidationError as error:
        faults = error.errors(include_url=False)[:FAULTS_TOLD]
        raise faulty(*(_explained(fault, written, _shape_of(model)) for fault in faults)) from None


def write(written: dict[str, Any]) -> bytes:
    return tomli_w.dumps(written, multiline_strings=True).encode()


def sections(data: bytes) -> set[str]:
    """The fields at the top of a file, to tell which format it is in."""
    return set(map(_keyword, _parsed(data)))


def faulty(*faults: Words) -> Refusal:
    """A fault may be a whole sentence already, or only the end of one."""
    ended = (each if str(each).endswith((".", "?")) else msg("{fault}.", fault=each) for each in faults)
    return Refusal(listed([msg("That file can't be used."), *ended], " "))


@dataclass(frozen=True)
class Place:
    """Somewhere in a file: the way down to it, and the name of the entry that it is in."""

    steps: tuple[str, ...] = ()
    entry: str = ""

    def field(self, name: str) -> "Place":
        return Place((*self.steps, name[:40]), self.entry)

    def item(self, index: int, name: object = "") -> "Place":
        """Items are counted from 1, as people count."""
        entry = clip(tidy(name), limits.NAME) if isinstance(name, str) else ""
        return Place((*self.steps, str(index + 1)), entry or self.entry)

    def has(self, fault: Words) -> Words:
        where = placed(" > ".join(self.steps), fault)
        return msg("In “{entry}”, at {fault}", entry=self.entry, fault=where) if self.entry else where


@dataclass(frozen=True)
class Shape:
    """What a model allows in one place: any one of these JSON schemas."""

    choices: tuple[Schema, ...]
    definitions: Schema

    def of(self, *schemas: Schema) -> "Shape":
        choices: list[Schema] = []
        for schema in schemas:
            if "$ref" in schema:
                choices += self.of(self.definitions[schema["$ref"].rpartition("/")[2]]).choices
            elif members := schema.get("anyOf") or schema.get("oneOf"):
                choices += self.of(*members).choices
            else:
                choices.append(schema)
        return Shape(tuple(choices), self.definitions)

    def all(self, key: str) -> list[Any]:
        return [choice[key] for choice in self.choices if key in choice]

    def narrowed(self, section: dict[str, Any]) -> "Shape":
        """Of a family's members, the one that this section says it is."""
        given = {_keyword(key): _keyword(each) for key, each in section.items() if isinstance(each, str)}

        def fits(fields: Schema) -> bool:
            return all(
                given.get(key, field["const"]) == field["const"] for key, field in fields.items() if "const" in field
            )

        fitting = [choice for choice in self.choices if fits(choice.get("properties", {}))]
        return self.of(*fitting) if fitting else self

    def field(self, name: str) -> "Shape":
        named = [fields[name] for fields in self.all("properties") if name in fields]
        return self.of(*named or self.open_values)

    def item(self) -> "Shape":
        return self.of(*self.all("items"))

    @property
    def fields(self) -> list[str]:
        return list(dict.fromkeys(name for fields in self.all("properties") for name in fields))

    @property
    def keywords(self) -> list[str]:
        """The only values allowed, where they are words of the format and not of the author."""
        return [str(each) for values in (*self.all("enum"), self.all("const")) for each in values]

    @property
    def open_values(self) -> list[Schema]:
        """What goes under keys that the author chooses."""
        patterned = [each for patterns in self.all("patternProperties") for each in patterns.values()]
        return patterned + [each for each in self.all("additionalProperties") if isinstance(each, dict)]

    @property
    def bounds(self) -> dict[str, int]:
        ends = {"ge": self.all("minimum"), "le": self.all("maximum")}
        return {end: values[0] for end, values in ends.items() if len(set(values)) == 1}


@cache
def _shape_of(model: type[BaseModel]) -> Shape:
    schema = model.model_json_schema()
    return Shape((), schema.get("$defs", {})).of(schema)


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
                deep = msg(
                    "Line {line} of that file nests dots or brackets more than {most} deep.", line=number, most=DEEPEST
                )
                raise Refusal(listed([deep, HINT], " "))


def _parsed(data: bytes) -> dict[str, Any]:
    typed = from_file(data).replace("\N{NO-BREAK SPACE}", " ")  # text copied from a web page has these
    _require_shallow(typed)
    try:
        return tomllib.loads(typed)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+), column \d+\)$", str(error))
        line = int(place[1]) if place else typed.rstrip().count("\n") + 1
        if str(error).startswith(("Cannot", "Duplicate")):
            if typed.split("\n")[line - 1].lstrip().startswith("["):
                raise Refusal(
                    msg(
                        "Line {line} of that file has a heading that is already set. Keep one, or if each begins an "
                        "entry of a list, give them all [[double brackets]].",
                        line=line,
                    )
                ) from None
            raise Refusal(
                msg("Line {line} of that file sets something that is already set. Keep one.", line=line)
            ) from None
        unreadable = msg("That file isn't valid TOML: line {line} can't be read.", line=line)
        raise Refusal(listed([unreadable, HINT], " ")) from None
    except ValueError:
        raise Refusal(msg("That file has a number that is far too long.")) from None


def _tidied(value: Any, shape: Shape, place: Place) -> Any:
    """Letter case in the format's own words, and stray spaces anywhere, make no difference."""
    types = shape.all("type")
    match value:
        case dict():
            return _tidied_section(value, shape.narrowed(value), place)
        case list():
            item = shape.item()
            return [_tidied(each, item, place.item(index, _name_of(each))) for index, each in enumerate(value)]
        case str() if shape.keywords:
            return next((each for each in shape.keywords if _letters(each) == _letters(value)), tidy(value))
        case str():
            return tidy(value) if ONE_LINE in shape.all("pattern") else "\n".join(map(tidy, value.split("\n"))).strip()
        case bool() if "integer" in types and "boolean" not in types:  # pydantic would take it for 1 or 0
            raise faulty(place.has(msg("only switches take true or false, and this is a number")))
        case int() if type(value) is int and "string" in types and "integer" not in types and abs(value) < 10**20:
            return str(value)  # such as dice, which are a number or a stat
    return value


def _tidied_section(section: dict[str, Any], shape: Shape, place: Place) -> dict[str, Any]:
    spelled = tidy if shape.open_values else _keyword
    for name, times in Counter(map(spelled, section)).items():
        if times > 1:
            raise faulty(place.has(msg("this gives {field} twice, spelled in different ways", field=name[:40])))
    fields = {spelled(key): each for key, each in section.items()}
    return {name: _tidied(each, shape.field(name), place.field(name)) for name, each in fields.items()}


def _explained(fault: ErrorDetails, value: Any, shape: Shape) -> Words:
    place, beside = Place(), shape
    for step in fault["loc"]:
        if isinstance(value, list) and isinstance(step, int):
            value, shape = value[step], shape.item()
            place = place.item(step, _name_of(value))
        elif isinstance(value, dict) and isinstance(step, str):
            section = shape.narrowed(value)
            if step in value or step in section.fields:  # any other step is pydantic's name for a union's member
                value, shape, beside, place = value.get(step), section.field(step), section, place.field(step)
    if fault["type"] == "extra_forbidden":
        return place.has(msg("there is no such field, only {fields}", fields=listed(beside.fields)))
    if fault["type"] == "model_type" and isinstance(value, str) and "name" in shape.fields:
        return place.has(msg('this must be a section, such as {{ name = "…" }}'))
    kinds = shape.field("kind").all("const")
    if kinds and isinstance(value, dict) and value.get("kind") not in kinds:
        return place.field("kind").has(msg("this must be one of {choices}", choices=listed(kinds)))
    return place.has(reason(fault, shape.bounds))


def _name_of(entry: object) -> object:
    fields = entry.items() if isinstance(entry, dict) else ()
    return next((each for key, each in fields if _keyword(key) == "name"), "")


def _letters(typed: str) -> str:
    return _keyword(typed).replace("_", "")


def _keyword(typed: str) -> str:
    return re.sub(r"[ -]", "_", fold(typed))
