"""Autocomplete for tasks, and for who is to try one."""

from bot.chat.commands import LABEL, Filled, Source, Suggestions
from bot.chat.suggestions import MOST, Among, among, as_they_are
from bot.objects.suggestions import ANY_OBJECT
from bot.tasks.list_cards import label_of
from core.basics.text import tidy
from core.engine.draft import Draft
from core.objects import finding as objects
from core.rolls.scenes import sheet_of
from core.tasks.views import listings


class Several(Source):
    """One object or, after a comma, one more."""

    def offer(self, draft: Draft, filled: Filled, typed: str) -> Suggestions:
        whole = ANY_OBJECT.offer(draft, filled, typed)
        before, _, last = tidy(typed).rpartition(",")
        if not before:
            return whole
        lists = [f"{before}, {name}" for _, name in ANY_OBJECT.offer(draft, filled, last.strip())]
        with_commas = [(label, name) for label, name in whole if "," in name]
        fresh = [each for each in lists if len(each) <= LABEL and each not in dict(with_commas)]
        return [*with_commas, *as_they_are(fresh)][:MOST]

    def read(self, draft: Draft, filled: Filled, typed: str) -> str:
        return ANY_OBJECT.read(draft, filled, typed)


def _open_tasks(draft: Draft) -> Suggestions:
    return [(str(label_of(each)), str(each.number)) for each in listings(draft)]


def _aids(draft: Draft, filled: Filled) -> Suggestions:
    name = filled.get("object")
    obj = objects.living_by_name(draft, ANY_OBJECT.read(draft, filled, name) if name else None)
    return as_they_are(list(sheet_of(draft, obj).aids))


AID = Among(_aids)
TASK = among(_open_tasks)
SEVERAL = Several()
