"""Spending a Fortune Token to shrug off damage."""

from bot.chat.card import Card, Reply
from bot.chat.controls import Control
from bot.chat.routing import Click, clicked
from bot.chat.showing import news
from core.basics.hooks import Gather
from core.engine.draft import Draft
from core.objects import shrugging
from core.objects.finding import living

SHRUGGED = Gather[[Draft], Card]()  # a card that tells of it, from the feature whose hit was shrugged off


class Shrug(Control, name="shrug"):
    id: int
    version: int


@clicked
def shrug(draft: Draft, button: Shrug, click: Click) -> Reply:
    return shrug_off(draft, button.id, button.version)


def shrug_off(draft: Draft, id: int, version: int) -> Reply:
    shrugging.shrug_off(draft, living(draft, id), version)
    return list(SHRUGGED(draft)) or news(draft)
