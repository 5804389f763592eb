"""The story's place on the panels."""

from collections.abc import Iterator

from bot.chat.card import Button
from bot.play.parts import PARTS, Part
from bot.story.controls import PostRecap
from core.basics.words import msg
from core.engine.draft import Draft


@PARTS.add
def _on_play_panel(draft: Draft) -> Iterator[Part]:
    yield Part(buttons=[Button(msg("Recap"), PostRecap())], group="story")
