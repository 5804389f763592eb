"""What a game's rules are shown of the table."""

from collections.abc import Mapping
from functools import partial

from core.effects.finding import backdrop, campaign_effects
from core.engine.draft import Draft
from core.games.effects import Effect
from core.games.shape import Scene
from core.games.sheet import Sheet
from core.objects.players import player_of
from core.objects.records import Object, Player
from core.rolls.records import Context, Occasion, Roll
from core.ways.finding import table_ways

NO_CONTEXT = Context()


def in_play(draft: Draft, id: int | None) -> Object | None:
    return None if id is None else draft.all(Object).get(id)


def sheet_of(draft: Draft, obj: Object | None, name: str = "") -> Sheet:
    """`name` stands in for an object that has left play."""
    if obj is None:
        return Sheet(name)
    player = draft.all(Player).get(player_of(draft, obj))
    offers = not player or player.offer_fortune
    return Sheet(obj.name, obj.stats, obj.karma, obj.fortune, obj.modifiers, offers, aids=obj.aids)


def scene_for(draft: Draft, roller: Object | None, rival: Object | None = None) -> Scene:
    """Enough to check terms and work out odds."""
    opponent = sheet_of(draft, rival) if rival else None
    return Scene(
        draft.rules,
        sheet_of(draft, roller),
        opponent,
        effects=partial(campaign_effects, draft),
        ways=partial(table_ways, draft),
        has_gm=draft.in_campaign,
        situations=backdrop(draft),
    )


def roll_scene(draft: Draft, roll: Occasion) -> Scene:
    scene = Scene(
        draft.rules,
        sheet_of(draft, in_play(draft, roll.object), roll.name),
        sheet_of(draft, in_play(draft, roll.rival), roll.rival_name) if roll.rival else None,
        effects=partial(effects_for, draft, roll),
        ways=partial(table_ways, draft),
        has_gm=draft.in_campaign,
        situations=backdrop(draft),
        offhand=roll.task is None and roll.context is None,
    )
    return roll.context.scene(draft, scene) if roll.context else scene


def effects_for(draft: Draft, roll: Occasion) -> Mapping[str, Effect]:
    """Those that could be carried out for this roll, the most particular first."""
    possible = {"narrate"}
    if roll.object in draft.all(Object):
        possible |= {"more_dice", "fewer_dice", "damage"}
        if roll.stakes.what and not roll.context:
            possible.add("bar")
    brought = roll.result.brought() if isinstance(roll, Roll) else {}
    return (roll.context or NO_CONTEXT).effects(draft, brought | campaign_effects(draft), possible)
