"""The controls of adventures and ready-made characters."""

from bot.chat.controls import Control


class StartAdventure(Control, name="adventure_start", anywhere=True):
    key: str


class StartFromFile(Control, name="adventure_start_file", anywhere=True):
    """Its form has one upload."""


class ShowAdventures(Control, name="adventures"):
    pass


class AddAdventure(Control, name="adventure_add"):
    key: str


class AddFromFile(Control, name="adventure_add_file"):
    """Its form has one upload."""


class DownloadPrep(Control, name="adventure_download"):
    pass


class TakeCharacter(Control, name="ready_take"):
    """Handled in `bot.play`. On a menu, the pick says which."""

    id: int = 0


class ShowCast(Control, name="ready_show"):
    pass


class WithdrawCast(Control, name="ready_withdraw"):
    pass
