"""The export format, and what a file must satisfy before any of it is stored."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, ValidationError

from core.dice import ScriptedDice
from core.draft import Draft
from core.frozen import Frozen
from core.moves.challenges import playable
from core.records import Battle, Campaign, Challenge, HouseEffect, Line, Object, Player, Record, Roll, Tally, Task
from core.records.tally import COUNTED_SIDES
from core.refusal import Refusal, explain
from core.systems import GAMES
from core.table import Table
from core.views.consistency import contradictions
from core.views.scenes import roll_scene

FORMAT, VERSION = "tablekeeper-campaign", 1
LARGEST_NUMBER = 500_000_000  # leaves room to go on counting
SECTIONS: dict[str, type[Record]] = {
    "players": Player,
    "objects": Object,
    "tasks": Task,
    "rolls": Roll,
    "battles": Battle,
    "challenges": Challenge,
    "effects": HouseEffect,
    "tallies": Tally,
}


class Header(Frozen):
    model_config = ConfigDict(extra="ignore")

    format: object = None
    version: object = None


class Export(Frozen):
    format: Literal["tablekeeper-campaign"]
    version: Literal[1]
    people: list[Annotated[int, Field(gt=0, lt=2**63)] | None] = Field(max_length=100_000)
    campaign: Campaign
    players: list[Player]
    objects: list[Object]
    tasks: list[Task]
    rolls: list[Roll]
    battles: list[Battle]
    challenges: list[Challenge]
    effects: list[HouseEffect]
    tallies: list[Tally]
    history: list[Line]

    def records(self) -> Iterator[Record]:
        yield self.campaign
        for section in SECTIONS:
            yield from getattr(self, section)

    def table(self, id: int) -> Table:
        live, spans, entry = dict[type[Record], dict[int, Record]](), dict[type[Record], tuple[int, int]](), 0
        for record in self.records():
            kind, entry = type(record), max(entry, record.version)
            low, high = spans.get(kind, (0, 0))
            spans[kind] = min(low, record.id), max(high, record.id)
            if record.shelf == "live":
                live.setdefault(kind, {})[record.id] = record
        return Table(id, live, spans, max([entry, *(line.entry for line in self.history)]), tuple(self.people))


def read(data: bytes) -> Export:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal("That file isn't UTF-8 text. Use the file just as /campaign export gave it.") from None
    try:
        export = Export.model_validate_json(text)
    except ValidationError as error:
        raise _refusal(text, error) from None
    for fault in _faults(export):
        raise Refusal(f"That export is damaged: {fault}.")
    return export


def _refusal(text: str, error: ValidationError) -> Refusal:
    try:
        header = Header.model_validate_json(text)
    except ValidationError as broken:
        return Refusal(f"That file isn't a whole export. {explain(broken)}. Use the .json file from /campaign export.")
    if header.format != FORMAT:
        return Refusal("That file isn't a Tablekeeper export. Use the .json file from /campaign export.")
    if isinstance(header.version, int) and header.version > VERSION:
        return Refusal("That export is from a newer version of Tablekeeper. Ask whoever hosts the bot to upgrade it.")
    return Refusal(f"That export is damaged. {explain(error)}.")


def _faults(export: Export) -> Iterator[str]:
    ids = {section: {record.id for record in getattr(export, section)} for section in SECTIONS}
    for section in SECTIONS:
        if len(ids[section]) < len(getattr(export, section)):
            yield f"two of its {section} have the same id"
    accounts = [account for account in export.people if account]
    if len(set(accounts)) < len(accounts) or len({(line.entry, line.line) for line in export.history}) < len(
        export.history
    ):
        yield "a person or a line of history is there twice"
    if export.campaign.id != 0 or min(ids["objects"], default=1) < 1:
        yield "the campaign's id must be 0, and objects' ids must start from 1"
    ids["people"] = set(range(1, len(export.people) + 1))
    for record in export.records():
        for section, id in _references(record):
            if id is not None and id not in ids[section]:
                yield f"{record.KIND} {record.id} refers to number {id} of its {section}, which is missing"
    approaches = {challenge.id: len(challenge.plan.approaches) for challenge in export.challenges}
    for roll in export.rolls:
        if (
            roll.terms.system != roll.result.system
            or (roll.approach and not 0 <= roll.approach[1] < approaches[roll.approach[0]])
            or not all(1 <= face <= sides for sides, face in roll.dice if sides in COUNTED_SIDES)
            or not (roll.result.decided or roll.waiting or roll.void)
        ):
            yield f"roll {roll.id} contradicts itself"
    table = export.table(1)
    if max(table.entry, *(abs(end) for span in table.spans.values() for end in span)) > LARGEST_NUMBER:
        yield f"an id or a version is over {LARGEST_NUMBER:,}"
    draft = Draft(table, 0, ScriptedDice(()), {})
    draft.remember(export.records())
    yield from (fault for fault, _ in contradictions(draft))
    for record in export.records():
        try:
            if record.shelf and not _plays_on(draft, record):
                yield f"{record.KIND} {record.id} contradicts itself"
        except Refusal as refusal:
            yield f"{record.KIND} {record.id} can't be played. {str(refusal).removesuffix('.')}"


def _plays_on(draft: Draft, record: Record) -> bool:
    match record:
        case Task():
            return record.terms.system in GAMES and record.terms.under(draft.rules) == record.terms
        case Roll():
            return bool(record.result.choice(roll_scene(draft, record))) == bool(record.waiting)
        case Challenge():
            return playable(draft, record.plan) == record.plan
    return True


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
