"""Sharing out what an object had among its heirs. Points may be lost on the way, but never made.

Each step returns what it would lose or give away, for the GM to agree to.
"""

from collections.abc import Mapping
from math import ceil

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.secrecy import sees
from core.basics.words import Message, Words, listed, msg, plural
from core.engine.draft import Draft
from core.games.sheet import Stat, describe
from core.objects import points
from core.objects.events import NoteDropped, NoteInherited, StatsLeft, in_brief
from core.objects.leaving import points_lost
from core.objects.reasons import FROM_THE_GM, Reason
from core.objects.records import PURSES, Note, Object, quantity
from core.objects.typed_shares import Shares

HEIRS_AT_ONCE = 20


def require_unchanged(source: Object, version: int) -> None:
    if source.version != version:
        raise Refusal(msg("{name} changed while the form was open. Run the command again.", name=source.name))


def keeps_secret(source: Object, heir: Object) -> bool:
    """Whether everyone who can see the heir knows of the source."""
    return sees(heir.audience, source.audience)


def empty(draft: Draft, source: Object, reason: Reason) -> Object:
    """Takes away the points and damage that are about to be shared."""
    return draft.put(points.take_all(draft, source, reason).but(damage=()))


def give_points(draft: Draft, source: Object, heirs: list[Object], shares: Shares) -> list[Words]:
    losses: list[Words] = []
    for purse in PURSES:
        held, given = source.points(purse), sum(shares[purse])
        if given > held:
            raise Refusal(
                msg(
                    "{name} has {points}, and you gave out {given:,}. Points are never created.",
                    name=source.name,
                    points=quantity(purse, held),
                    given=given,
                )
            )
        if given < held:
            losses.append(points_lost(source, purse, held - given))
        for heir, amount in zip(heirs, shares[purse], strict=False):
            if amount:
                reason = Reason(cause="inherited", text=source.name) if keeps_secret(source, heir) else FROM_THE_GM
                points.adjust(draft, draft.get(Object, heir.id), purse, amount, "changed", reason)
    return losses


def words_of(obj: Object) -> list[str]:
    return [*obj.descriptions, *obj.aids, *obj.gm_notes]


def leave_words(source: Object, lines: list[str]) -> list[Words]:
    if not lines:
        return []
    return [msg("Nobody will take on these lines of {name}'s sheet: {lines}", name=source.name, lines=in_brief(lines))]


def leave_stats(draft: Draft, source: Object, stats: list[Stat]) -> list[Words]:
    if not stats:
        return []
    shown = in_brief(map(describe, stats))
    draft.tell(StatsLeft(stats=shown), source)
    return [msg("Nobody will take on these stats of {name}'s: {stats}.", name=source.name, stats=shown)]


def deal_notes(draft: Draft, source: Object, heirs: list[Object]) -> list[Words]:
    """Asks where each damage note goes."""
    count = len(source.damage)
    questions = [
        msg("Who takes damage note {place} of {notes}, “{note}”?", place=place, notes=count, note=note.text)
        for place, note in enumerate(source.damage, 1)
    ]
    overall = plural(
        "Who takes {name}'s {count} damage note?", "Who takes {name}'s {count} damage notes?", count, name=source.name
    )
    placed = list(zip(source.damage, deal(draft, overall, questions, heirs, msg("Nobody: drop")), strict=True))
    for note, taker in placed:
        if taker is None:
            draft.tell(NoteDropped(note=note.text), source)
    warnings = []
    for heir in heirs:
        warnings += give_notes(draft, source, heir, [note for note, taker in placed if taker is heir])
    return warnings[:3]


def give_notes(draft: Draft, source: Object, heir: Object, notes: list[Note]) -> list[Words]:
    if not notes:
        return []
    heir = draft.get(Object, heir.id)
    if len(heir.damage) + len(notes) > limits.LINES:
        raise Refusal(
            msg(
                "The limit is {most} damage notes. Heal some of {name}'s with /damage heal first.",
                most=limits.LINES,
                name=heir.name,
            )
        )
    heir = draft.put(heir.but(damage=(*heir.damage, *(note.but(fresh=False) for note in notes))))
    for note in notes:
        draft.tell(NoteInherited(note=note.text), heir)
    if keeps_secret(source, heir):
        return []
    return [
        msg("{name} is hidden, but its damage notes will show on {heir}'s sheet.", name=source.name, heir=heir.name)
    ]


def deal(
    draft: Draft, overall: Message, questions: list[Message], heirs: list[Object], nobody: Message
) -> list[Object | None]:
    """An heir for each question. The GM may answer them all at once, with `overall`."""
    if len(questions) > 1:
        heir, key = _pick(draft, overall, heirs, {"each": msg("Decide one by one"), "none": nobody})
        if key != "each":
            return [heir] * len(questions)
    return [_pick(draft, question, heirs, {"none": nobody})[0] for question in questions]


def _pick(draft: Draft, question: Words, heirs: list[Object], others: Mapping[str, Words]) -> tuple[Object | None, str]:
    """The heir, if one was picked, and the answer's key."""
    if len(heirs) > HEIRS_AT_ONCE:
        runs = _alphabetical_runs(heirs)
        spans = {key: f"{text.clip(run[0].name, 30)} … {text.clip(run[-1].name, 30)}" for key, run in runs.items()}
        key = draft.choose(question, {**spans, **others})
        return _pick(draft, listed([question, spans[key]], "\n"), runs[key], {}) if key in runs else (None, key)
    # A new part's id shifts if something else is made meanwhile, and must not pass to its neighbour.
    named = {f"{heir.id} {heir.name}": heir for heir in heirs}
    key = draft.choose(question, {**{key: heir.name for key, heir in named.items()}, **others})
    return named.get(key), key


def _alphabetical_runs(heirs: list[Object]) -> dict[str, list[Object]]:
    """Few enough to give each a button."""
    size = max(HEIRS_AT_ONCE, ceil(len(heirs) / HEIRS_AT_ONCE))
    ordered = sorted(heirs, key=lambda heir: text.fold(heir.name))
    return {str(start): ordered[start : start + size] for start in range(0, len(heirs), size)}
