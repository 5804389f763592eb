"""The effect list's controls."""

from bot.chat.controls import Control


class EffectsPage(Control, name="effects"):
    page: int = 0
