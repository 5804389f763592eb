"""The controls on the campaign's cards."""

from bot.chat.controls import Control, Typed


class ShowOverview(Control, name="overview"):
    page: int = 0


class DeleteCampaign(Control, name="delete", anywhere=True):
    campaign: int


class ShowRules(Control, name="rules"):
    pass


class ChangeRule(Control, name="rule"):
    """A menu, whose pick is `rule:place`: the new setting's place among all that the rule can be."""


class Numbers(Typed):
    tasc_die: str
    tasc_dice: str
    tasc_st: str
    tasc_ct: str
    tasc_needs: str


class SetNumbers(Control, name="rule_numbers", form=Numbers):
    pass


class ChooseGame(Control, name="usual_game"):
    """A menu, whose pick is the game."""


class ChooseLanguage(Control, name="language"):
    """A menu, whose pick is the language's code."""


class NewCharacter(Typed):
    name: str
    description: str = ""


class CreateCharacter(Control, name="character", form=NewCharacter):
    """Handled in `bot.objects`."""


class ShowHelp(Control, name="help", anywhere=True):
    """Handled in `bot.help`. As a menu, its pick is the topic."""


class OpenPlay(Control, name="play"):
    """Handled in `bot.play`."""
