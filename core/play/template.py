"""The GM's template of stats, as the text in a form: a box for each kind of stat."""

from collections.abc import Mapping

from core.basics import limits
from core.basics.refusal import Refusal
from core.basics.text import fold
from core.basics.words import msg
from core.campaign.events import TemplateSet
from core.engine.draft import Draft
from core.games import GAMES
from core.games.sheet import KINDS, Kind, Stat
from core.objects import sheet_text


def as_text(draft: Draft) -> dict[Kind, str]:
    """The usual game's kinds, and any other that the template holds."""
    draft.require_gm()
    stats = draft.campaign.new_stats
    wanted = {*GAMES[draft.campaign.system].KINDS, *(stat.kind for stat in stats), "other"}
    return {kind: sheet_text.write(_of_kind(stats, kind)) for kind in KINDS if kind in wanted}


def set_template(draft: Draft, boxes: Mapping[str, str]) -> None:
    """With every box empty, the usual game's own comes back. Characters that exist stay as they are."""
    draft.require_gm()
    campaign = draft.campaign
    stats = tuple(
        _checked(stat, kind)
        for kind in KINDS
        for stat in sheet_text.read(boxes.get(kind, ""), _of_kind(campaign.new_stats, kind))
    )
    if len(stats) > limits.TEMPLATE:
        raise Refusal(msg("The limit is {most} stats in a template. Remove some.", most=limits.TEMPLATE))
    names = [fold(stat.name) for stat in stats]
    for stat in stats:
        if names.count(fold(stat.name)) > 1:
            raise Refusal(msg("{name} is there twice. Keep one line for it.", name=stat.name))
    changed = campaign.but(template=stats or None)
    if changed.new_stats == campaign.new_stats:
        raise Refusal(msg("Nothing was changed."))
    draft.put(changed)
    draft.tell(TemplateSet())


def _of_kind(stats: tuple[Stat, ...], kind: Kind) -> list[Stat]:
    return [stat for stat in stats if (stat.kind or "other") == kind]


def _checked(stat: Stat, kind: Kind) -> Stat:
    _, heading, values = KINDS[kind]
    if stat.value not in values:
        raise Refusal(
            msg(
                "{kinds} run from {low} to {high}, and {name} is {value}.",
                kinds=heading,
                low=values[0],
                high=values[-1],
                name=stat.name,
                value=stat.value,
            )
        )
    return stat.but(kind=kind)
