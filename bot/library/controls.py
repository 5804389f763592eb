"""The controls of /library. Those that work anywhere reach only the library of whoever uses them."""

from bot.chat.controls import Control, Typed


class ChooseSort(Control, name="library_sort", anywhere=True):
    """A menu, whose pick is a sort of item."""


class OpenItem(Control, name="library_open", anywhere=True):
    id: int
    sort: str = ""  # with the page, the list to go back to
    page: int = 0


class RemoveItem(Control, name="library_remove", anywhere=True):
    id: int
    sort: str = ""
    page: int = 0


class DownloadLibrary(Control, name="library_download", anywhere=True):
    pass


class DownloadAdventure(Control, name="library_adventure", anywhere=True):
    id: int


class AddFile(Control, name="library_file", anywhere=True):
    pass


class StartAdventure(Control, name="library_start", anywhere=True):
    id: int


class NewName(Typed):
    name: str


class BringItem(Control, name="library_bring", form=NewName):
    id: int


class PrepareItem(Control, name="library_prepare"):
    id: int


class KeepPrep(Control, name="library_keep"):
    id: int


class KeepAllPrep(Control, name="library_keep_all", form=NewName):
    pass


class ChooseCharacter(Control, name="library_characters"):
    page: int = 0


class RuleOnPoints(Control, name="brought_points"):
    id: int
    version: int
    allowed: bool
