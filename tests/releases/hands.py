"""Using controls by the names in their ids, which outlast any rewording of their labels."""

from pathlib import Path

from tests.play.harness import BUTTON, MENU, parts
from tests.releases.replay import name_of

HERE = Path(__file__).parent


def upload(name):
    return name, (HERE / name).read_bytes()


async def behind(person, start, *names):
    """From a command or a card, presses the first button of each name in turn."""
    seen = await person(start) if isinstance(start, str) else start
    for name in names:
        message, button = _named(seen, BUTTON, name)
        seen = await person._use(message, button["custom_id"])
    return seen


async def pick(person, seen, name, words=""):
    """The first option whose label has these words."""
    message, menu = _named(seen, MENU, name)
    values = [option["value"] for option in menu["options"] if words in option["label"]]
    assert values, f"no {words!r} in {seen.menus}"
    return await person._use(message, menu["custom_id"], values[0])


def _named(seen, kind, name):
    everything = ((message, item) for message in reversed(seen.messages) for item in parts(message, kind))
    found = next((each for each in everything if name_of(each[1]["custom_id"]) == name), None)
    assert found, f"no {name} among {seen.buttons} and {list(seen.menus)} on: {seen.text}"
    return found
