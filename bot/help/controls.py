"""The privacy card's control. Help's own is in `bot.campaign.controls`, since a new campaign's card posts it."""

from bot.chat.controls import Control


class Erase(Control, name="erase", anywhere=True):
    sure: bool
