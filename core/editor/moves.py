"""Changing a prepared challenge. Each move gives the spot to show next. Only the GM finds a draft at all."""

from collections.abc import Sequence
from typing import Any, TypeVar

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.words import listed, msg
from core.challenges import checks
from core.challenges.pieces import ChallengePiece
from core.challenges.plans import Approach, Plan
from core.challenges.terms import terms_of
from core.editor import boxes as typed
from core.editor import links
from core.editor.boxes import Boxes
from core.editor.finding import Found, Spot, find, keys
from core.effects.finding import party_skills
from core.effects.typed import Boxes as EffectBoxes
from core.effects.typed import effect_from
from core.engine import names
from core.engine.draft import Draft
from core.games.effects import Effect
from core.prep import moves as prep
from core.situations.book import entry_at, mark_of

T = TypeVar("T")

NAMES_TOLD = 10


def begin(draft: Draft, plan: Plan) -> Spot:
    return Spot(prep.add(draft, ChallengePiece.of(plan)).id)


def write(draft: Draft, boxes: Boxes) -> Spot:
    draft.require_gm()
    return begin(draft, Plan.typed(**typed.fields(boxes)))


def set_challenge(draft: Draft, id: int, boxes: Boxes) -> Spot:
    found, fields = find(draft, Spot(id)), typed.fields(boxes)
    plan = links.challenge_renamed(found.plan, fields.get("name", found.plan.name)).retyped(**fields)
    notes = text.passage(boxes["notes"], limits.PREP_NOTES) if "notes" in boxes else found.prep.piece.notes
    prep.change(draft, found.prep, ChallengePiece.of(plan, notes))
    return Spot(id)


def set_approach(draft: Draft, spot: Spot, boxes: Boxes) -> Spot:
    """With no approach in the spot, a new one."""
    found = find(draft, spot)
    plan, old = found.plan, found.approach
    fields = typed.fields(boxes) | typed.opening(plan, boxes)
    if "skill" in fields and not (old and old.skill == fields["skill"]):
        known = [*party_skills(draft), *(each.skill for each in plan.approaches if each is not old)]
        fields["skill"] = names.meant(draft, fields["skill"], known)
    approach = old.retyped(**fields) if old else Approach.typed(**fields)
    if not (old and old.name == approach.name):
        _require_new(approach.name, [each.name for each in plan.approaches if each is not old])
    if found.place is not None:
        plan = links.approach_renamed(plan, found.place, approach.name)
        approach = plan.approaches[found.place].retyped(**fields)
    plan = plan.with_approach(approach, found.place)
    place = len(plan.approaches) - 1 if found.place is None else found.place
    if fields.keys() & {"st", "ct"}:
        terms_of(draft.rules, plan, place)
    _keep(draft, found, plan)
    return Spot(spot.id, keys(plan.approaches)[place])


def set_effect(draft: Draft, spot: Spot, boxes: EffectBoxes) -> Spot:
    """With no effect in the spot, a new one."""
    found = find(draft, spot)
    _keep_effect(draft, found, effect_from(boxes, found.effect))
    return spot._replace(effect="")


def set_reach(draft: Draft, spot: Spot, boxes: Boxes) -> Spot:
    found = find(draft, spot)
    if found.effect:
        _keep_effect(draft, found, found.effect.retyped(**typed.reach(boxes)))
    return spot


def add_situation(draft: Draft, spot: Spot, key: str) -> Spot:
    """A copy, which takes the place of any with its name."""
    found, situation = find(draft, spot), entry_at(draft, key).situation
    others = [each for each in found.holder.situations if not each.is_called(situation.name)]
    if len(others) >= limits.SITUATIONS:
        raise Refusal(msg("One place holds at most {most} situations. Remove one first.", most=limits.SITUATIONS))
    _keep_holder(draft, found, situations=(*others, situation))
    return spot


def remove_situation(draft: Draft, spot: Spot, mark: str) -> Spot:
    found = find(draft, spot)
    _keep_holder(draft, found, situations=tuple(each for each in found.holder.situations if mark_of(each) != mark))
    return spot


def move(draft: Draft, spot: Spot, to: int) -> Spot:
    """An effect among its holder's, or else an approach among the challenge's."""
    found = find(draft, spot)
    if found.effect_place is not None:
        effects = _moved(found.holder.effects, found.effect_place, to)
        _keep_holder(draft, found, effects=effects)
    elif found.place is not None:
        _keep(draft, found, found.plan.but(approaches=_moved(found.plan.approaches, found.place, to)))
    return spot._replace(effect="") if spot.effect else Spot(spot.id)


def remove(draft: Draft, spot: Spot) -> Spot:
    """An effect, or else an approach."""
    found = find(draft, spot)
    if found.effect_place is not None:
        effects = found.holder.effects
        _keep_holder(draft, found, effects=effects[: found.effect_place] + effects[found.effect_place + 1 :])
        return spot._replace(effect="")
    if found.place is not None:
        plan, lost = links.without_approach(found.plan, found.place)
        if lost:
            name, effects_lost = found.holder.name, listed(lost[:NAMES_TOLD] + ["…"] * (len(lost) > NAMES_TOLD))
            warning = msg("These effects would go with “{name}”: {effects}.", name=name, effects=effects_lost)
            draft.confirm(warning, msg("Remove them too"))
        _keep(draft, found, plan)
    return Spot(spot.id)


def _keep_effect(draft: Draft, found: Found, effect: Effect) -> None:
    effects, old = list(found.holder.effects), found.effect
    if not (old and old.name == effect.name):
        _require_new(effect.name, [each.name for each in effects if each is not old])
    if found.effect_place is not None:
        effects[found.effect_place] = effect
    elif len(effects) < limits.CHALLENGE_EFFECTS:
        effects.append(effect)
    else:
        raise Refusal(msg("One place holds at most {most} effects. Remove one first.", most=limits.CHALLENGE_EFFECTS))
    _keep_holder(draft, found, effects=tuple(effects))


def _keep_holder(draft: Draft, found: Found, **changes: Any) -> None:
    if found.approach:
        _keep(draft, found, found.plan.with_approach(found.approach.retyped(**changes), found.place))
    else:
        _keep(draft, found, found.plan.retyped(**changes))


def _keep(draft: Draft, found: Found, plan: Plan) -> None:
    """A draft may be unfinished, but no change may tangle it. One that came tangled can be mended bit by bit."""
    if not checks.link_faults(found.plan):
        checks.refuse_any(plan, checks.link_faults(plan))
    prep.change(draft, found.prep, ChallengePiece.of(plan, found.prep.piece.notes))


def _require_new(name: str, others: Sequence[str]) -> None:
    if text.fold(name) in map(text.fold, others):
        raise Refusal(msg("There is already one called “{name}” here. Pick another name.", name=name))


def _moved(items: tuple[T, ...], start: int, to: int) -> tuple[T, ...]:
    others = items[:start] + items[start + 1 :]
    return (*others[:to], items[start], *others[to:])
