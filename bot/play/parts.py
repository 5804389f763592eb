"""What the features above /play add to its panels."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.card import Button
from core.basics.hooks import Gather
from core.engine.draft import Draft


class Part(NamedTuple):
    """For the caller. All parts share one row, so each has two buttons at most."""

    lines: Sequence[str] = ()
    buttons: Sequence[Button] = ()


PARTS = Gather[[Draft], Part]()
