"""Discord can send a suggestion's label in place of its value."""

import re
import sys
from functools import partial

from bot.chat.commands import Source
from bot.storage.keeper import Visit

WORDS = ["Spy", "Spy (hidden)", "spy #3", "New enemy: Imp", "Imp", "Task 1: Leap", "Leap", "7", "Åse", "x" * 80]


async def awkward_campaign(game, random):
    """With names that look like each other's labels."""
    for name in random.sample(WORDS, 7):
        await game.gm("object create", name=name, hidden=random.random() < 0.5, group=random.random() < 0.3)
    for name in random.sample(WORDS, 3):
        await game.mira("object create", name=name)
    for name, value in (("Agility", 3), ('"Agility 3"', 1), ("Lore", -2)):
        await game.mira("object stat", name=name, value=value)
    for words in random.choices([*WORDS, "y" * 200], k=6):
        await game.gm("task gbb", what=words, object="Ada")
        await game.mira("damage add", note=words)
        await game.gm("gm modifier", object="Ada", value=1, reason=words[:80])


async def labels_read_as_values(game):
    """Checks every suggestion of every feature, and counts them."""
    modules = [module for name, module in sys.modules.items() if re.fullmatch(r"bot\.\w+\.suggestions", name)]
    sources = {each for module in modules for each in vars(module).values() if isinstance(each, Source)}
    visits = [Visit(1, person.id, game.guild.id, game.channel.id, 0) for person in (game.gm, game.mira)]
    return sum([await game.keeper.play(visit, partial(_checked, sources)) for visit in visits])


def _checked(sources, draft):
    offered, filled = 0, {"object": "Ada", "against": "Ada"}
    for source in sources:
        for typed in ("", "Imp", "spy", "New enemy: Imp", "2"):
            suggestions = source.offer(draft, filled, typed)
            assert len({label for label, _ in suggestions}) == len(suggestions)
            for label, value in suggestions:
                assert source.read(draft, filled, label) == source.read(draft, filled, value) == value
            offered += len(suggestions)
    return offered
