"""Adding and removing effects."""

from collections.abc import Iterable

from core.basics import limits
from core.basics.refusal import Refusal
from core.basics.translations import means
from core.basics.words import msg
from core.effects.events import EffectAdded, EffectRemoved
from core.effects.finding import PASSING, campaign_effects
from core.effects.records import HouseEffect
from core.engine import names
from core.engine.draft import Draft
from core.games.effects import GENERAL, Effect


def add_effect(draft: Draft, effect: Effect) -> None:
    draft.require_gm()
    if _called(effect.name, campaign_effects(draft).values()):
        raise Refusal(
            msg("There is already an effect called {name}. Pick another name, or /effect remove it.", name=effect.name)
        )
    if len(draft.all(HouseEffect)) >= limits.EFFECTS:
        raise Refusal(msg("The limit is {most} effects of your own. See /effect remove.", most=limits.EFFECTS))
    draft.put(HouseEffect(id=draft.next_id(HouseEffect), effect=effect))
    reach = tuple(filter(None, (effect.skill, effect.way, effect.situation)))
    draft.tell(EffectAdded(name=effect.name, cost=effect.cost, points=effect.points, reach=reach))


def remove_effect(draft: Draft, name: str) -> None:
    draft.require_gm()
    effects = campaign_effects(draft)
    if not _called(name, effects.values()) and (passing := _called(name, PASSING(draft))):
        raise Refusal(
            msg(
                "{name} is part of {situation}, and goes when that ends.",
                name=passing.name,
                situation=passing.situation,
            )
        )
    keys = {spelling: key for key, effect in effects.items() for spelling in (effect.name, str(effect.label))}
    for key in GENERAL.keys() & effects:
        if means(name, effects[key].name):
            keys.setdefault(name, key)
    missing = msg("There is no effect called “{name}”.", name=names.quoted(name))
    key = names.pick(missing, name, keys.items(), msg("See /effect list."))
    if key in GENERAL:
        draft.put(draft.campaign.but(dropped_effects=(*draft.campaign.dropped_effects, key)))
        draft.tell(EffectRemoved(general=key))
    else:
        draft.put(draft.get(HouseEffect, int(key.removeprefix("h"))).but(removed=True))
        draft.tell(EffectRemoved(name=effects[key].name))


def _called(name: str, effects: Iterable[Effect]) -> Effect | None:
    return next((each for each in effects if means(name, each.name)), None)
