"""The effect list's controls, and what an effect's form sends."""

from bot.chat.controls import Control, Typed


class EffectBoxes(Typed):
    name: str = ""
    price: str = "sp 1"
    does: str = "narrate 1"
    use: str = "once"
    # A form has one of these two.
    skill: str | None = None
    approach: str | None = None


class EffectsPage(Control, name="effects"):
    page: int = 0


class OpenSituations(Control, name="situations"):
    """The book of situations, which lower features' cards lead to."""

    aim: str = "scene"  # a place's key
