"""The GM's way to an opposed test, in a game that has them."""

from collections.abc import Iterator

from bot.chat.card import Button
from bot.play.parts import PARTS, Part
from bot.tasks.controls import SetOpposedTest
from core.basics.words import msg
from core.engine.draft import Draft
from core.games import GAMES


@PARTS.add
def _on_play_panel(draft: Draft) -> Iterator[Part]:
    system = draft.campaign.system
    if draft.is_gm and GAMES[system].OPPOSED:
        yield Part(buttons=[Button(msg("Opposed test"), SetOpposedTest(system))])
