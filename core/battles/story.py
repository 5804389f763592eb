"""A battle in the story: who fought, who fell and what became of them, but not each blow."""

from core.basics.words import Listed, Message, msg
from core.battles.events import AtMercy, BattleEnded, BattleJoined, FateWritten, HitShrugged
from core.engine.record import Record
from core.story.passages import Deed, Passage, Roster, passage_of


def _fighting(names: Listed) -> Message:
    return msg("Into battle: {names}.", names=names)


def _fallen(names: Listed) -> Message:
    return msg("Brought down: {names}.", names=names)


@passage_of.register
def _joined(event: BattleJoined, _: Record | None) -> Passage:
    return Roster("⚔️", _fighting, (event.alias.words,))


@passage_of.register
def _fell(event: AtMercy, _: Record | None) -> Passage:
    return Roster("💥", _fallen, (event.alias.words,))


@passage_of.register
def _shrugged(event: HitShrugged, _: Record | None) -> Passage:
    return Deed("🩹", msg("{name} shrugs off a hit, and fights on.", name=event.alias.words))


@passage_of.register
def _fate(event: FateWritten, _: Record | None) -> Passage | None:
    return Deed("⚖️", event.sentence()) if event.fate else None


@passage_of.register
def _ended(event: BattleEnded, _: Record | None) -> Passage:
    return Deed("🏁", event.sentence())
