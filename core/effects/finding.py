"""The effects that a table has."""

from typing import Literal

from core.basics import limits, text
from core.basics.hooks import Gather
from core.effects.records import BACKDROP, Backdrop, HouseEffect
from core.engine import names
from core.engine.draft import Draft
from core.games.effects import GENERAL, Effect
from core.games.sheet import Sheet
from core.games.situations import Situation
from core.games.tasc.hand import SKILL
from core.objects import players

PASSING = Gather[[Draft], Effect]()  # those that come and go with a situation, which each names
TAGS = Gather[[Draft, str], str]()  # the ways, or the situations, that are in play


def campaign_effects(draft: Draft) -> dict[str, Effect]:
    """The GM's, then the general list."""
    house = {f"h{id}": record.effect for id, record in sorted(draft.all(HouseEffect).items())}
    return house | {key: effect for key, effect in GENERAL.items() if key not in draft.campaign.dropped_effects}


def has_situations(draft: Draft) -> bool:
    return draft.in_campaign and draft.campaign.system == "tasc"


def backdrop(draft: Draft) -> tuple[Situation, ...]:
    """The situations of the whole scene."""
    record = draft.all(Backdrop).get(BACKDROP) if has_situations(draft) else None
    return record.situations if record else ()


def tags(draft: Draft, tag: Literal["way", "situation"]) -> list[str]:
    """Every way, or every situation, that an effect names or that is in play."""
    named = (effect.way if tag == "way" else effect.situation for effect in campaign_effects(draft).values())
    return [*filter(None, named), *TAGS(draft, tag)]


def party_skills(draft: Draft) -> list[str]:
    return [stat.name for hero in players.party(draft) for stat in SKILL.stats(Sheet(stats=hero.stats))]


def meant_tag(draft: Draft, tag: Literal["way", "situation"], typed: str | None) -> str:
    """As it is spelled elsewhere. A slip would quietly match nothing."""
    word = text.maybe(typed, limits.NAME)
    return word and names.meant(draft, word, tags(draft, tag))


def meant_skill(draft: Draft, typed: str | None) -> str:
    word = text.maybe(typed, limits.NAME)
    named = [effect.skill for effect in campaign_effects(draft).values()]
    return word and names.meant(draft, word, named + party_skills(draft))
