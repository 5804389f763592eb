"""The controls of /play. The one that opens it is in `bot.campaign.controls`, since the campaign's card posts it."""

from bot.chat.controls import Control, Typed


class Back(Control, name="play_back"):
    pass


class More(Control, name="play_more"):
    pass


class RolesPage(Control, name="play_roles"):
    page: int = 0


class ChooseRole(Control, name="play_as"):
    """A menu, whose pick is an object's id."""


class RevealObject(Control, name="reveal_object"):
    id: int


class KillObject(Control, name="kill"):
    id: int


class EditTemplate(Control, name="template"):
    """Its form has a box for each kind of stat."""


class NewCampaign(Typed):
    name: str
    system: str


class StartCampaign(Control, name="start", anywhere=True, form=NewCampaign):
    pass


class ShowLibrary(Control, name="library", anywhere=True):
    """The library answers it."""

    sort: str = ""
    page: int = 0
