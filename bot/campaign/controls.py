"""The controls on the campaign's cards."""

from bot.chat.controls import Control, Typed


class ShowOverview(Control, name="overview"):
    page: int = 0


class DeleteCampaign(Control, name="delete", anywhere=True):
    campaign: int


class NewCharacter(Typed):
    name: str
    description: str = ""


class CreateCharacter(Control, name="character", form=NewCharacter):
    """Handled in `bot.objects`."""


class ShowHelp(Control, name="help", anywhere=True):
    """Handled in `bot.help`. As a menu, its pick is the topic."""
