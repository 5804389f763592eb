"""What an export's entries must satisfy together. Only what is in play is kept in memory."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from core import limits
from core.archive import ById, Question, Unread
from core.dice import ScriptedDice
from core.draft import Draft
from core.export import MOST_PEOPLE, SECTIONS, Entry, Person
from core.frozen import Frozen
from core.moves.challenges import playable
from core.records import Battle, Campaign, Challenge, Line, Object, Player, Record, Roll, Task
from core.records.tally import COUNTED_SIDES
from core.refusal import Refusal
from core.systems import GAMES
from core.table import Live, Table
from core.text import fold
from core.views.consistency import contradictions
from core.views.scenes import roll_scene

LARGEST_NUMBER = 500_000_000  # leaves room to go on counting
SECTION_OF = {kind: section for section, kind in SECTIONS.items()}
# `contradictions` would find these too, but only once all of them were in memory.
MOST_LIVE: dict[type[Record], int] = {Object: limits.OBJECTS, Task: limits.OPEN_TASKS, Battle: 1, Challenge: 1}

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
        self._approaches: dict[int, int] = {}  # how many, by challenge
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
            raise _damaged(f"an id or a version is over {LARGEST_NUMBER:,}")
        for records in self._live.values():
            for record in records.values():
                self._check_references(record)
        table = Table(1, self._live, self._spans, self._entry, tuple(self._accounts))
        draft = _consistent(table, reread)
        for record in reread():
            self._check_references(record)
            if record.shelf:
                _check_it_plays_on(draft, record)
        opening: Live = {kind: dict(islice(draft.all(kind).items(), 1)) for kind in (Campaign, Object)}
        return replace(table, live=opening)

    def _add_line(self, line: Line) -> None:
        lines, key = self._ids["history"], (line.line << 31) + line.entry
        if key in lines:
            raise _damaged(f"line {line.line} of entry {line.entry} is in its history twice")
        lines.add(key)
        self._entry = max(self._entry, line.entry)

    def _add_person(self, person: Person) -> None:
        if person.id > MOST_PEOPLE:
            raise _damaged(f"it has more than {MOST_PEOPLE:,} people")
        if person.account in self._known:
            raise _damaged(f"person {person.id} is there twice")
        if person.account:
            self._known.add(person.account)
        self._accounts.append(person.account)
        self._ids["people"].add(person.id)

    def _add_record(self, record: Record) -> None:
        kind = type(record)
        if (kind is Campaign and record.id != 0) or (kind is Object and record.id < 1):
            raise _damaged("the campaign's id must be 0, and objects' ids must start from 1")
        if section := SECTION_OF.get(kind):
            if record.id in self._ids[section]:
                raise _damaged(f"two of its {section} have the same id, {record.id}")
            self._ids[section].add(record.id)
        if isinstance(record, Roll) and not _adds_up(record):
            raise _damaged(f"roll {record.id} contradicts itself")
        if isinstance(record, Challenge):
            self._approaches[record.id] = len(record.plan.approaches)
        low, high = self._spans.get(kind, (0, 0))
        self._spans[kind] = min(low, record.id), max(high, record.id)
        self._entry = max(self._entry, record.version)
        if record.shelf == "live":
            self._keep(record)

    def _keep(self, record: Record) -> None:
        kind = type(record)
        live = self._live.setdefault(kind, {})
        # An object's prose is most of its size, and no check reads it.
        live[record.id] = record.but(descriptions=(), damage=(), barred=()) if kind is Object else record
        if len(live) > MOST_LIVE.get(kind, MOST_PEOPLE):
            raise _damaged(f"more than {len(live) - 1:,} of the kind “{kind.KIND}” would be in play")

    def _check_references(self, record: Record) -> None:
        for section, id in _references(record):
            if id is not None and id not in self._ids[section]:
                raise _damaged(f"{record.KIND} {record.id} refers to number {id} of its {section}, which is missing")
        if isinstance(record, Roll) and record.approach:
            challenge, approach = record.approach
            if not 0 <= approach < self._approaches[challenge]:
                raise _damaged(f"roll {record.id} contradicts itself")


def _damaged(fault: str) -> Refusal:
    return Refusal(f"That export is damaged: {fault}.")


def _adds_up(roll: Roll) -> bool:
    return (
        roll.terms.system == roll.result.system
        and all(1 <= face <= sides for sides, face in roll.dice if sides in COUNTED_SIDES)
        and bool(roll.result.decided or roll.waiting or roll.void)
    )


def _consistent(table: Table, reread: Reread) -> Draft:
    """Like the keeper, it fetches what the check asks about the past, and runs it again."""
    answers: dict[Question[Any], list[Record]] = {}
    while True:
        draft = Draft(table, 0, ScriptedDice(()), answers)
        try:
            fault = next((fault for fault, _ in contradictions(draft)), None)
        except Unread as unread:
            if not isinstance(unread.question, ById):
                raise
            answers[unread.question] = list(_answer(unread.question, reread))
            continue
        except Refusal as refusal:
            raise Refusal(f"That export is damaged. {refusal}") from None
        if fault:
            raise _damaged(fault)
        return draft


def _answer(question: ById, reread: Reread) -> Iterator[Record]:
    return (record for record in reread() if type(record) is question.kind and record.id in question.ids)


def _check_it_plays_on(draft: Draft, record: Record) -> None:
    try:
        sound = _plays_on(draft, record)
    except Refusal as refusal:
        raise Refusal(f"That export is damaged: {record.KIND} {record.id} can't be played. {refusal}") from None
    if not sound:
        raise _damaged(f"{record.KIND} {record.id} contradicts itself")


def _plays_on(draft: Draft, record: Record) -> bool:
    match record:
        case Task():
            return record.terms.system in GAMES and _alike(record.terms.under(draft.rules), record.terms)
        case Roll():
            return bool(record.choice(roll_scene(draft, record))) == bool(record.waiting)
        case Challenge():
            return _alike(playable(draft, record.plan), record.plan)
    return True


def _alike(one: Frozen, other: Frozen) -> bool:
    """An earlier version may have tidied people's words less."""
    return fold(one.model_dump_json()) == fold(other.model_dump_json())


def _references(record: Record) -> list[tuple[str, int | None]]:
    match record:
        case Campaign():
            return [("people", record.gm)]
        case Player():
            return [("people", record.id), ("objects", record.active)]
        case Object():
            return [("people", record.controller), ("objects", record.group)]
        case Task():
            bout = (record.bout.attacker, record.bout.target) if record.bout else ()
            return [("rolls", record.roll), *(("objects", id) for id in (record.object, record.against, *bout))]
        case Roll():
            named = [("people", record.person), ("objects", record.object), ("objects", record.rival)]
            return [*named, ("tasks", record.task), ("challenges", record.approach[0] if record.approach else None)]
        case Battle():
            fighters = [*(fighter.object for fighter in record.fighters), record.turn, record.reeling]
            return [("tasks", record.task), *(("objects", id) for id in fighters)]
    return []
