"""How an adventure wants the table set: its game, house rules, starting stats, ways and effects."""

from core.adventures.format import Adventure
from core.basics.text import fold
from core.basics.words import Words, first_few, msg
from core.campaign.events import RuleChanged, TemplateSet
from core.campaign.rules import SYSTEM
from core.effects import moves as effects
from core.effects.finding import campaign_effects
from core.engine.campaign import Campaign
from core.engine.draft import Draft
from core.engine.events import Event
from core.games.effects import Effect
from core.games.ways import Way
from core.ways import moves as ways
from core.ways.finding import known_ways


def differences(draft: Draft, adventure: Adventure) -> list[Words]:
    """Whole sentences, for the GM to agree to."""
    new = [way.name for way in _new_ways(draft, adventure)] + [each.name for each in _new_effects(draft, adventure)]
    found: list[Words] = [draft.told(event) for event in _events(draft.campaign, _under(draft.campaign, adventure))]
    if new:
        found.append(msg("These ways and effects are added: {names}.", names=first_few(new)))
    return found


def adopt(draft: Draft, adventure: Adventure) -> None:
    """What the adventure doesn't set stays as it is. A way or an effect takes the place of its namesake."""
    campaign = _under(draft.campaign, adventure)
    for event in _events(draft.campaign, campaign):
        draft.tell(event)
    draft.put(campaign)
    for way in _new_ways(draft, adventure):
        if old := next((each for each in known_ways(draft) if each.way.is_called(way.name)), None):
            ways.change(draft, old.key, way)
        else:
            ways.add(draft, way)
    for effect in _new_effects(draft, adventure):
        if any(fold(each.name) == fold(effect.name) for each in campaign_effects(draft).values()):
            effects.remove_effect(draft, effect.name)
        effects.add_effect(draft, effect)


def _under(campaign: Campaign, adventure: Adventure) -> Campaign:
    rules = campaign.rules.retyped(**adventure.rules.model_dump(exclude_defaults=True))
    template = adventure.template.sheet.all_stats or campaign.template
    return campaign.but(system=adventure.game, rules=rules, template=template)


def _events(old: Campaign, new: Campaign) -> list[Event]:
    events: list[Event] = [RuleChanged(name=SYSTEM, value=new.system)] if new.system != old.system else []
    events += [RuleChanged(name=rule, value=value) for rule, value in new.rules if value != getattr(old.rules, rule)]
    return [*events, TemplateSet()] if set(new.template or ()) != set(old.template or ()) else events


def _new_ways(draft: Draft, adventure: Adventure) -> list[Way]:
    own = [each.way for each in known_ways(draft) if each.source == "own"]
    return [way for way in adventure.ways if way not in own]


def _new_effects(draft: Draft, adventure: Adventure) -> list[Effect]:
    return [effect for effect in adventure.effects if effect not in campaign_effects(draft).values()]
