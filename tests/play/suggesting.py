"""Discord can send a suggestion's label in place of its value."""

import re
import sys

from bot.chat.commands import Source
from core.basics.dice import ScriptedDice
from core.engine.draft import Draft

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
    table, _ = await game.store.load((await game.stored())["campaigns"][0].id)
    modules = [module for name, module in sys.modules.items() if re.fullmatch(r"bot\.\w+\.suggestions", name)]
    sources = {each for module in modules for each in vars(module).values() if isinstance(each, Source)}
    offered, filled = 0, {"object": "Ada", "against": "Ada"}
    for person in (game.gm, game.mira):
        draft = Draft(table, person.id, ScriptedDice(()), {})
        for source in sources:
            for typed in ("", "Imp", "spy", "New enemy: Imp", "2"):
                suggestions = source.offer(draft, filled, typed)
                assert len({label for label, _ in suggestions}) == len(suggestions)
                for label, value in suggestions:
                    assert source.read(draft, filled, label) == source.read(draft, filled, value) == value
                offered += len(suggestions)
    return offered
