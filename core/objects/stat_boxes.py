"""A form has a box for each kind of stat that the campaign's game rolls, and one for the rest."""

from collections.abc import Mapping, Sequence
from typing import Literal

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft
from core.games import GAMES
from core.games.sheet import KINDS, Kind, Stat
from core.objects import sheet_text

Box = Kind | Literal["stats"]
REST: Box = "stats"


def sort(draft: Draft, stats: Sequence[Stat]) -> dict[Box, list[Stat]]:
    """Every box, in the form's order."""
    boxes: dict[Box, list[Stat]] = {kind: [] for kind in GAMES[draft.campaign.system].KINDS}
    boxes[REST] = []
    for stat in stats:
        boxes[stat.kind if stat.kind and stat.kind in boxes else REST].append(stat)
    return boxes


def write(draft: Draft, stats: Sequence[Stat]) -> dict[Box, str]:
    return {box: sheet_text.write(held) for box, held in sort(draft, stats).items()}


def read(draft: Draft, typed: Mapping[str, str], old: Sequence[Stat]) -> tuple[Stat, ...]:
    """`old` is what the boxes were filled with. A box that wasn't in the form keeps what it had."""
    boxes = sort(draft, old)
    sorts_by_kind = any(box in typed for box in boxes if box != REST)
    stats: list[Stat] = []
    for box, held in boxes.items():
        if box not in typed:
            found = held
        elif box == "stats":
            found = [_among_the_rest(stat, held, sorts_by_kind) for stat in sheet_text.read(typed[box], old)]
        else:
            found = [stat if stat in held else of_kind(stat, box) for stat in sheet_text.read(typed[box], old)]
        _require_apart(found, stats, old)
        stats += found
    if len(stats) > limits.LINES:
        raise Refusal(msg("The limit is {most} stats. Remove some.", most=limits.LINES))
    return tuple(stats)


def of_kind(stat: Stat, kind: Kind | None) -> Stat:
    """Refuses a value that no game could roll as that kind."""
    if kind and stat.value not in (values := KINDS[kind].values):
        raise Refusal(
            msg(
                "{kinds} run from {low} to {high}, and {name} is {value}.",
                kinds=KINDS[kind].heading,
                low=values[0],
                high=values[-1],
                name=stat.name,
                value=stat.value,
            )
        )
    return stat.but(kind=kind)


def _among_the_rest(stat: Stat, held: list[Stat], sorts_by_kind: bool) -> Stat:
    """One that was in this box keeps its kind. A new one that could have been given a kind is never rolled."""
    for was in text.matching(stat.name, ((each.name, each) for each in held)):
        return stat.but(kind=was.kind)
    return stat.but(kind="other" if sorts_by_kind else None)


def _require_apart(found: list[Stat], earlier: list[Stat], old: Sequence[Stat]) -> None:
    """Names that a saved sheet holds apart stay apart, even if they fold alike."""
    saved = {stat.name for stat in old}
    taken = {text.fold(stat.name): stat.name for stat in earlier}
    for stat in found:
        twin = taken.get(text.fold(stat.name))
        if twin is not None and (twin == stat.name or not {twin, stat.name} <= saved):
            raise Refusal(msg("{name} is there twice. Keep one line for it.", name=stat.name))
