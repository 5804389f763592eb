"""What a game's rules are shown of the table."""

from collections.abc import Mapping
from functools import partial

from core.draft import Draft
from core.effects import GENERAL, Effect
from core.records import Challenge, HouseEffect, Object, Occasion, Player, Task
from core.sheet import Sheet
from core.systems.shape import Scene
from core.views.objects import player_of


def sheet_of(draft: Draft, obj: Object | None, name: str = "") -> Sheet:
    """`name` stands in for an object that has left play."""
    if obj is None:
        return Sheet(name)
    player = draft.all(Player).get(player_of(draft, obj))
    return Sheet(obj.name, obj.stats, obj.karma, obj.fortune, obj.modifiers, not player or player.offer_fortune)


def scene_for(draft: Draft, roller: Object | None, rival: Object | None = None) -> Scene:
    """Enough to check terms and work out odds."""
    opponent = sheet_of(draft, rival) if rival else None
    return Scene(draft.rules, sheet_of(draft, roller), opponent, has_gm=draft.in_campaign)


def task_scene(draft: Draft, task: Task) -> Scene:
    living = draft.all(Object)
    return scene_for(draft, living.get(task.object), living.get(task.against or 0))


def roll_scene(draft: Draft, roll: Occasion) -> Scene:
    living, challenge = draft.all(Object), challenge_of(draft, roll)
    return Scene(
        draft.rules,
        sheet_of(draft, living.get(roll.object or 0), roll.name),
        sheet_of(draft, living.get(roll.rival), roll.rival_name) if roll.rival else None,
        effects=partial(effects_for, draft, roll),
        has_gm=draft.in_campaign,
        brisk=roll.bout is not None,
        untrained=roll.approach is not None,
        auto_trouble=bool(challenge and challenge.plan.auto_trouble),
    )


def challenge_of(draft: Draft, roll: Occasion) -> Challenge | None:
    """The challenge that this roll is part of, while it still runs."""
    return draft.all(Challenge).get(roll.approach[0]) if roll.approach else None


def campaign_effects(draft: Draft) -> dict[str, Effect]:
    """The GM's, then the general list."""
    house = {f"h{id}": record.effect for id, record in sorted(draft.all(HouseEffect).items())}
    return house | {key: effect for key, effect in GENERAL.items() if key not in draft.campaign.dropped_effects}


def effects_for(draft: Draft, roll: Occasion) -> Mapping[str, Effect]:
    """Those that could be carried out for this roll, the most particular first."""
    effects: dict[str, Effect] = {}
    challenge = challenge_of(draft, roll)
    if challenge and roll.approach:
        effects |= {f"a{n}": each for n, each in enumerate(challenge.plan.approaches[roll.approach[1]].effects)}
        effects |= {f"c{n}": each for n, each in enumerate(challenge.plan.effects)}
    possible = {"narrate"}
    if challenge:
        possible |= {"progress", "trouble"}
    if roll.object in draft.all(Object):
        possible |= {"more_dice", "fewer_dice", "damage"}
        if challenge or (roll.stakes.what and not roll.bout and not roll.approach):
            possible.add("bar")
    return {key: effect for key, effect in (effects | campaign_effects(draft)).items() if effect.does in possible}
