"""What an export's entries must satisfy together. Only what is in play is kept in memory."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from core.basics.dice import ScriptedDice
from core.basics.faults import placed
from core.basics.refusal import Refusal
from core.basics.words import Words, listed, msg
from core.engine.archive import ById, Question, Unread
from core.engine.campaign import Campaign
from core.engine.consistency import PLAYS_ON, contradictions, too_many
from core.engine.draft import Draft
from core.engine.events import Line
from core.engine.record import Record
from core.engine.table import Live, Table
from core.objects.records import Object
from core.transfer.export import MOST_PEOPLE, Entry, Person

LARGEST_NUMBER = 500_000_000  # leaves room to go on counting

Reread = Callable[[], Iterable[Record]]


class Numbers:
    """A set that takes about a bit for each member, when they lie close together."""

    def __init__(self) -> None:
        self._blocks: dict[int, int] = {}

    def __contains__(self, number: int) -> bool:
        return bool(self._blocks.get(number >> 8, 0) >> (number & 255) & 1)

    def add(self, number: int) -> None:
        self._blocks[number >> 8] = self._blocks.get(number >> 8, 0) | 1 << (number & 255)


class Checks:
    """Give it every entry, in any order, and then call `finish`. Either raises a `Refusal` at the first fault."""

    def __init__(self) -> None:
        self._ids = defaultdict[str, Numbers](Numbers)  # by section
        self._accounts: list[int | None] = []
        self._known = set[int]()
        self._live: dict[type[Record], dict[int, Record]] = {}
        self._spans: dict[type[Record], tuple[int, int]] = {}
        self._entry = 0

    def add(self, entry: Entry) -> None:
        if isinstance(entry, Line):
            self._add_line(entry)
        elif isinstance(entry, Person):
            self._add_person(entry)
        else:
            self._add_record(entry)

    def finish(self, reread: Reread) -> Table:
        """`reread` gives the records again. The table that comes back has only enough to open the campaign with."""
        if max(self._entry, *(abs(end) for span in self._spans.values() for end in span)) > LARGEST_NUMBER:
            raise _damaged(msg("an id or a version is over {most:,}", most=LARGEST_NUMBER))
        for records in self._live.values():
            for record in records.values():
                self._check_references(record)
        table = Table(1, self._live, self._spans, self._entry, tuple(self._accounts))
        draft = _consistent(table, reread)
        for record in reread():
            self._check_references(record)
            _check_it_plays_on(draft, record)
        opening: Live = {kind: dict(islice(draft.all(kind).items(), 1)) for kind in (Campaign, Object)}
        return replace(table, live=opening)

    def _add_line(self, line: Line) -> None:
        lines, key = self._ids["history"], (line.line << 31) + line.entry
        if key in lines:
            raise _damaged(
                msg("line {line} of entry {entry} is in its history twice", line=line.line, entry=line.entry)
            )
        lines.add(key)
        self._entry = max(self._entry, line.entry)

    def _add_person(self, person: Person) -> None:
        if person.id > MOST_PEOPLE:
            raise _damaged(msg("it has more than {most:,} people", most=MOST_PEOPLE))
        if person.account in self._known:
            raise _damaged(msg("person {number} is there twice", number=person.id))
        if person.account:
            self._known.add(person.account)
        self._accounts.append(person.account)
        self._ids["people"].add(person.id)

    def _add_record(self, record: Record) -> None:
        kind = type(record)
        if (kind is Campaign and record.id != 0) or (kind is Object and record.id < 1):
            raise _damaged(msg("the campaign's id must be 0, and objects' ids must start from 1"))
        if section := kind.SECTION:
            if record.id in self._ids[section]:
                raise _damaged(
                    msg("two of its {section} have the same id, {number}", section=section, number=record.id)
                )
            self._ids[section].add(record.id)
        low, high = self._spans.get(kind, (0, 0))
        self._spans[kind] = min(low, record.id), max(high, record.id)
        self._entry = max(self._entry, record.version)
        if record.shelf == "live":
            self._keep(record)

    def _keep(self, record: Record) -> None:
        kind = type(record)
        live = self._live.setdefault(kind, {})
        # An object's prose is most of its size, and no check reads it.
        live[record.id] = (
            record.but(descriptions=(), damage=(), barred=(), gm_notes=()) if isinstance(record, Object) else record
        )
        if len(live) > kind.MOST_IN_PLAY:
            raise _damaged(placed(kind.SECTION, too_many(kind)))

    def _check_references(self, record: Record) -> None:
        for kind, id in record.references():
            section = "people" if kind == "person" else kind.SECTION
            if id is not None and id not in self._ids[section]:
                raise _damaged(
                    msg(
                        "{kind} {number} refers to number {missing} of its {section}, which is missing",
                        kind=record.KIND,
                        number=record.id,
                        missing=id,
                        section=section,
                    )
                )


def _damaged(fault: Words) -> Refusal:
    return Refusal(msg("That export is damaged: {fault}.", fault=fault))


def _consistent(table: Table, reread: Reread) -> Draft:
    """Like the keeper, it fetches what the check asks about the past, and runs it again."""
    answers: dict[Question[Any], list[Record]] = {}
    while True:
        draft = Draft(table, 0, ScriptedDice(()), answers)
        try:
            fault = next((placed(f"{first.KIND} {first.id}", why) for why, (first, *_) in contradictions(draft)), None)
        except Unread as unread:
            if not isinstance(unread.question, ById):
                raise
            answers[unread.question] = list(_answer(unread.question, reread))
            continue
        except Refusal as refusal:
            raise Refusal(listed([msg("That export is damaged."), refusal.message], " ")) from None
        if fault:
            raise _damaged(fault)
        return draft


def _answer(question: ById, reread: Reread) -> Iterator[Record]:
    return (record for record in reread() if type(record) is question.kind and record.id in question.ids)


def _check_it_plays_on(draft: Draft, record: Record) -> None:
    try:
        sound = all(PLAYS_ON(draft, record))
    except Refusal as refusal:
        fault = _damaged(msg("{kind} {number} can't be played", kind=record.KIND, number=record.id))
        raise Refusal(listed([fault.message, refusal.message], " ")) from None
    if not sound:
        raise _damaged(msg("{kind} {number} contradicts itself", kind=record.KIND, number=record.id))
