"""Every kind of autocomplete, with nothing typed and with a slip of the finger."""

import inspect
from collections import defaultdict
from functools import cache
from itertools import product

from discord.app_commands import Group

from bot import features  # noqa: F401 (it fills COMMANDS)
from bot.chat.commands import COMMANDS
from tests.benchmark.mix import WRECK

SUBJECTS = ("object", "against")  # options on which the suggestions for others depend


def all_commands():
    nodes = (each for top in COMMANDS for each in (top.walk_commands() if isinstance(top, Group) else [top]))
    return [each for each in nodes if not isinstance(each, Group)]


@cache
def kinds():
    """Lists of (command, option) that share a source of suggestions."""
    alike = defaultdict(list)
    for command in all_commands():
        for name, option in command._params.items():
            if option.autocomplete:
                source = inspect.getclosurevars(option.autocomplete).nonlocals["suggest"]
                alike[id(source)].append((command, name))
    return list(alike.values())


async def suggestions(t):
    await t.slash(t.gm, "battle start")
    await t.slash(t.gm, "battle add", object=WRECK)
    await t.slash(t.gm, "challenge create", name="The Flood")
    await t.slash(t.gm, "challenge approach", name="Bail", skill="Rowing")
    await t.slash(t.gm, "campaign start", name="A one-shot", where=t.seats.spare)
    await t.slash(t.gm, "campaign end", where=t.seats.spare)
    for command, option in (kind[0] for kind in kinds()):
        await _try(t, command, option)
    warning = await t.slash(t.gm, "campaign delete", campaign="A one-shot", where=t.seats.spare)
    await t.press(t.gm, warning, "delete", case="a new campaign")
    await t.slash(t.gm, "challenge end")
    await t.slash(t.gm, "battle end")


async def _try(t, command, option):
    """In the first setting that has something to suggest, since an empty answer would flatter the bot."""
    path = command.qualified_name
    for where, subject in product((t.seats.channel, t.seats.spare), (WRECK, "Ada")):
        filled = {name: subject for name in SUBJECTS if name != option and command.get_parameter(name)}
        if choices := (await t.gm.autocomplete(where, path, option, **filled)).choices:
            label = choices[-1]["name"].lower()
            for typed in ("", label[:-2] + label[-1] if len(label) > 4 else label):
                await t.suggest(where, path, option, typed, **filled)
            return
