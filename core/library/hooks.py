"""Points that wait for the GM's leave: in /todo, and when their character leaves play."""

from collections.abc import Iterator

from core.basics.words import Words
from core.engine.draft import Draft
from core.library.records import BroughtPoints
from core.objects.hooks import LEAVING
from core.objects.records import Object
from core.todo.waits import SOURCES, Urgency, Wait, whose


@SOURCES[Urgency.STORY].add
def _waiting(draft: Draft, own: bool) -> Iterator[Wait]:
    """The character can play meanwhile, so nobody is held up."""
    brought = draft.all(BroughtPoints)
    return whose(draft, own, (Wait(brought[id], draft.campaign.gm) for id in sorted(brought)))


@LEAVING.add
def _drop(draft: Draft, obj: Object) -> list[Words]:
    """They were never its own here, so nothing is lost."""
    if brought := draft.all(BroughtPoints).get(obj.id):
        draft.put(brought.but(state="dropped"))
    return []
