"""Adding and removing effects."""

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.effects.events import EffectAdded, EffectRemoved
from core.effects.finding import PASSING, TAGS, campaign_effects
from core.effects.records import HouseEffect
from core.engine import names
from core.engine.draft import Draft
from core.games.effects import GENERAL, Effect
from core.objects import finding as objects


def reach(draft: Draft, **typed: str | None) -> dict[str, str]:
    """A skill, way or situation as it is spelled elsewhere. A slip would quietly match nothing."""
    effects = campaign_effects(draft).values()
    known = {field: [*(getattr(effect, field) for effect in effects), *TAGS(draft, field)] for field in typed}
    if "skill" in typed:
        known["skill"] += party_skills(draft)
    words = {field: text.maybe(word, limits.NAME) for field, word in typed.items()}
    return {field: word and names.meant(draft, word, known[field]) for field, word in words.items()}


def add_effect(draft: Draft, effect: Effect) -> None:
    draft.require_gm()
    if any(text.fold(each.name) == text.fold(effect.name) for each in campaign_effects(draft).values()):
        raise Refusal(f"There is already an effect called {effect.name}. Pick another name, or /effect remove it.")
    limits.within(len(draft.all(HouseEffect)) + 1, limits.EFFECTS, "effects of your own", "See /effect remove.")
    draft.put(HouseEffect(id=draft.next_id(HouseEffect), effect=effect))
    draft.tell(EffectAdded(name=effect.name, cost=effect.cost, points=effect.points.upper()))


def remove_effect(draft: Draft, name: str) -> None:
    draft.require_gm()
    effects = campaign_effects(draft)
    if text.fold(name) not in (text.fold(each.name) for each in effects.values()):
        for passing in PASSING(draft):
            if text.fold(passing.name) == text.fold(name):
                raise Refusal(f"{passing.name} is part of {passing.situation}, and goes when that ends.")
    key = names.pick("effect called", name, ((each.name, key) for key, each in effects.items()), "See /effect list.")
    if key in GENERAL:
        draft.put(draft.campaign.but(dropped_effects=(*draft.campaign.dropped_effects, key)))
    else:
        draft.put(draft.get(HouseEffect, int(key[1:])).but(removed=True))
    draft.tell(EffectRemoved(name=effects[key].name))


def party_skills(draft: Draft) -> list[str]:
    return [stat.name for hero in objects.party(draft) for stat in hero.stats]
