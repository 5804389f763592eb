"""Where objects appear on other features' cards."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.campaign.showing import LISTED
from bot.objects.cards import object_line
from core.engine.draft import Draft
from core.objects.finding import visible


@LISTED.add
def _listed(draft: Draft) -> Iterator[Callable[[], str]]:
    return (partial(object_line, draft, obj) for obj in visible(draft, draft.viewer))
