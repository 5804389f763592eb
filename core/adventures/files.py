"""Adventure files, and those that come with the bot."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib.resources import files
from itertools import islice

from core.adventures import checks
from core.adventures.format import Adventure
from core.basics import toml
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.prep.sheets import BY_HAND

LARGEST_FILE = 500_000
FIRST = ("kind", "name", "game")  # in each entry, so that it can be told at a glance


def read(data: bytes) -> Adventure:
    adventure = toml.read(data, Adventure)
    if not (adventure.pieces or adventure.characters):
        raise toml.faulty(msg("prep: add at least one [[prep]], [[characters]] or [[creatures]] section"))
    if faults := list(islice(checks.faults(adventure), toml.FAULTS_TOLD)):
        raise toml.faulty(*faults)
    return adventure


def write(adventure: Adventure) -> bytes:
    written = adventure.model_dump(mode="json", exclude_defaults=True, context=BY_HAND)
    if "template" in written:
        written["template"] = adventure.template.sheet.model_dump(
            mode="json", exclude_defaults=True, exclude={"kind", "name"}, context=BY_HAND
        )
    for sheet in (*written.get("characters", ()), *written.get("creatures", ())):
        del sheet["kind"]
    if "prep" in written:
        written["prep"] = [{key: entry[key] for key in FIRST if key in entry} | entry for entry in written["prep"]]
    return toml.write(written)


@cache
def shipped() -> Mapping[str, Adventure]:
    """By their files' names, which ride in buttons and so never change."""
    found = {}
    for path in sorted((files("core.adventures") / "shipped").iterdir(), key=str):
        with suppress(Refusal):  # it needs a feature that has been taken out
            found[path.name.removesuffix(".toml")] = read(path.read_bytes())
    return found
