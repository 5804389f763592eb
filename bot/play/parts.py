"""What the features above /play add to its panels."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from bot.chat.card import Button
from core.basics.hooks import Gather
from core.engine.draft import Draft


class Part(NamedTuple):
    """For the caller. A group's parts share one row of the GM's panel, so each has two buttons at most."""

    lines: Sequence[str] = ()
    buttons: Sequence[Button] = ()
    group: Literal["scene", "story"] = "scene"


PARTS = Gather[[Draft], Part]()
