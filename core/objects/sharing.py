"""Sharing out what an object had among its heirs. Points may be lost on the way, but never made."""

from collections.abc import Mapping

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.secrecy import sees
from core.engine.draft import Draft
from core.objects import points
from core.objects.events import NoteDropped, NoteInherited
from core.objects.leaving import points_lost
from core.objects.records import PURSES, Note, Object, Purse

Shares = Mapping[Purse, list[int]]  # in the heirs' order
HEIRS_AT_ONCE = 20


def read_shares(typed: Mapping[str, str], heirs: list[str]) -> Shares:
    return {purse: _read_row(typed.get(purse, ""), heirs) for purse in PURSES}


def keeps_secret(source: Object, heir: Object) -> bool:
    """Whether everyone who can see the heir knows of the source."""
    return sees(heir.audience, source.audience)


def give_points(draft: Draft, source: Object, heirs: list[Object], shares: Shares) -> list[str]:
    """Returns what is lost."""
    losses = []
    for purse in PURSES:
        held, given = source.points(purse), sum(shares[purse])
        if given > held:
            has = points.worded(purse, held)
            raise Refusal(f"{source.name} has {has}, and you gave out {given:,}. Points are never created.")
        if given < held:
            losses.append(points_lost(source, purse, held - given))
        for heir, amount in zip(heirs, shares[purse], strict=False):
            if amount:
                reason = f"from {source.name}" if keeps_secret(source, heir) else points.NO_REASON
                points.adjust(draft, draft.get(Object, heir.id), purse, amount, "changed", reason)
    return losses


def deal_notes(draft: Draft, source: Object, heirs: list[Object]) -> list[str]:
    """Asks where each note goes. Returns what that would give away."""
    count = len(source.damage)
    questions = [
        f"Who takes damage note {place} of {count}, “{note.text}”?" for place, note in enumerate(source.damage, 1)
    ]
    takers = deal(draft, f"Who takes {source.name}'s {count} damage notes?", questions, heirs, "Nobody: drop")
    placed = list(zip(source.damage, takers, strict=True))
    for note, taker in placed:
        if taker is None:
            draft.tell(NoteDropped(note=note.text), source)
    shares = [(heir, [note for note, taker in placed if taker is heir]) for heir in heirs]
    return [warning for heir, notes in shares for warning in give_notes(draft, source, heir, notes)][:3]


def give_notes(draft: Draft, source: Object, heir: Object, notes: list[Note]) -> list[str]:
    """Returns what that would give away."""
    if not notes:
        return []
    heir = draft.get(Object, heir.id)
    damage = (*heir.damage, *(Note(text=note.text, fresh=False) for note in notes))
    limits.within(len(damage), limits.LINES, "damage notes", f"Heal some of {heir.name}'s with /damage heal first.")
    heir = draft.put(heir.but(damage=damage))
    for note in notes:
        draft.tell(NoteInherited(note=note.text), heir)
    if keeps_secret(source, heir):
        return []
    return [f"{source.name} is hidden, but its damage notes will show on {heir.name}'s sheet."]


def deal(draft: Draft, overall: str, questions: list[str], heirs: list[Object], nobody: str) -> list[Object | None]:
    """An heir for each question. The GM may answer them all at once."""
    if len(questions) > 1:
        heir, key = _pick(draft, overall, heirs, {"each": "Decide one by one", "none": nobody})
        if key != "each":
            return [heir] * len(questions)
    return [_pick(draft, question, heirs, {"none": nobody})[0] for question in questions]


def _pick(draft: Draft, question: str, heirs: list[Object], others: dict[str, str]) -> tuple[Object | None, str]:
    """The heir, if one was picked, and the answer's key."""
    if len(heirs) > HEIRS_AT_ONCE:
        size = max(HEIRS_AT_ONCE, -(-len(heirs) // HEIRS_AT_ONCE))
        ordered = sorted(heirs, key=lambda heir: text.fold(heir.name))
        runs = {str(start): ordered[start : start + size] for start in range(0, len(heirs), size)}
        spans = {key: f"{text.clip(run[0].name, 30)} … {text.clip(run[-1].name, 30)}" for key, run in runs.items()}
        key = draft.choose(question, spans | others)
        return _pick(draft, f"{question} ({spans[key]})", runs[key], {}) if key in runs else (None, key)
    # A new part's id shifts if something else is made meanwhile, and must not pass to its neighbour.
    named = {f"{heir.id} {heir.name}": heir for heir in heirs}
    key = draft.choose(question, {key: heir.name for key, heir in named.items()} | others)
    return named.get(key), key


def _read_row(typed: str, heirs: list[str]) -> list[int]:
    """A line of "name: number" for each heir, in any order, or bare numbers in the heirs' order."""
    lines = [line for line in map(text.tidy, typed.splitlines()) if line]
    whole = text.plain_signs(" ".join(lines))
    if ":" not in whole and not any(map(str.isalpha, whole)):
        row = [_amount(word) for word in whole.replace(",", " ").split()]
        if len(row) > len(heirs):
            raise Refusal(f"You gave more numbers than there are takers, which is {len(heirs)}. Give one for each.")
        return row
    given: dict[int, int] = {}
    for line in lines:
        name, _, amount = text.plain_signs(line).rpartition(":")
        places = text.matching(name, ((heir, place) for place, heir in enumerate(heirs)))
        if len(places) != 1:
            raise Refusal(f"I can't tell whose “{text.clip(line, 100)}” is. Write each line like “{heirs[0]}: 2”.")
        (place,) = places
        if place in given:
            raise Refusal(f"{heirs[place]} is there twice. Keep one line for each.")
        given[place] = _amount(amount.strip() or "0")
    return [given.get(place, 0) for place in range(len(heirs))]


def _amount(word: str) -> int:
    number = text.number(word)
    if number is None or str(abs(number)) != word.removeprefix("+"):  # so "1,000" can't pass as a 1 and a 0
        raise Refusal(f"“{text.clip(word, 20)}” isn't a number of points. Write whole numbers from 0 up, like 0 or 12.")
    return number
