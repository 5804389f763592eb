"""Which odds a card showed, as its controls carry it."""

import re

from bot.tasks.lines import odds_lines
from core.engine.draft import Draft
from core.tasks.records import Task
from core.tasks.views import own_task

FIGURE = re.compile(r"[0-9.]+%")


def stamps_of(draft: Draft, task: Task, shown: str, card_text: str) -> str:
    """A card from 1.0.0 has none, so it is given today's stamp if it shows today's figures."""
    version, _, stamps = shown.partition(".")
    if stamps or not task.shelf or task.version != int(version):
        return stamps
    today = own_task(draft, task)
    then = set(FIGURE.findall(card_text))
    now = set(FIGURE.findall(" ".join(odds_lines(today.outlook))))
    return today.stamp if now <= then or not then else ""
