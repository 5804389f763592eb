"""Where battles join in what the features below them do."""

from collections.abc import Iterator
from functools import partial

from core.basics.words import Message, msg
from core.battles.moves import withdraw
from core.battles.records import Battle
from core.battles.standing import battle_mover, victor
from core.battles.turns import shruggable_hit, take_back_hit
from core.engine.archive import Shelved
from core.engine.consistency import CONTRADICTIONS, Contradiction
from core.engine.draft import Draft
from core.games.situations import Situation
from core.objects.hooks import FRESH_HITS, LEAVING, FreshHit
from core.objects.players import acting_for, player_of
from core.objects.records import Object
from core.rolls.records import Roll
from core.rolls.waiting import choice_of, chooser
from core.situations.events import Where
from core.situations.places import PLACES, Place
from core.tasks.records import Task
from core.tasks.waiting import task_audience, task_wait
from core.todo.waits import SOURCES, Urgency, Wait, whose


@LEAVING.add
def _leave_battle(draft: Draft, obj: Object) -> list[Message]:
    battle = draft.current(Battle)
    if not (battle and battle.fighter(obj.id)):
        return []
    withdraw(draft, obj)
    if battle.fighter(obj.id) in battle.at_mercy:
        return [msg("{name} will leave the battle with its fate unwritten.", name=obj.name)]
    return [msg("{name} will leave the battle.", name=obj.name)]


@FRESH_HITS.add
def _fresh_hit(draft: Draft, obj: Object) -> Iterator[FreshHit]:
    if fighter := shruggable_hit(draft, obj):
        yield partial(take_back_hit, draft, fighter)


@SOURCES[Urgency.TURN].add
def _waiting(draft: Draft, own: bool) -> Iterator[Wait]:
    battle = draft.current(Battle)
    if battle is None:
        return
    if mover := battle_mover(draft, battle):
        yield from whose(draft, own, [Wait(battle, acting_for(draft, mover, player_of(draft, mover)))])
    elif battle.task:
        yield from whose(draft, own, _attack(draft, draft.get(Task, battle.task)))
    else:  # for its fighters, or for its end
        yield from whose(draft, own, [Wait(battle, draft.campaign.gm)])


def _attack(draft: Draft, task: Task) -> list[Wait]:
    """Its task or, once that is begun, its roll."""
    if task.roll:
        roll = draft.get(Roll, task.roll)
        choice = choice_of(draft, roll)
        return [Wait(roll, chooser(draft, roll, choice))] if choice and draft.sees(roll.audience) else []
    return [task_wait(draft, task)] if draft.sees(task_audience(draft, task)) else []


@SOURCES[Urgency.SCENE].add
def _fresh_fates(draft: Draft, own: bool) -> Iterator[Wait]:
    if battle := draft.current(Battle):
        yield from _fates(draft, own, battle)


@SOURCES[Urgency.STORY].add
def _unwritten_fates(draft: Draft, own: bool) -> Iterator[Wait]:
    for battle in draft.ask(Shelved(Battle, "fates")):
        yield from _fates(draft, own, battle)


def _fates(draft: Draft, own: bool, battle: Battle) -> Iterator[Wait]:
    return whose(draft, own, (Wait(battle, victor(draft, fallen), fallen.object) for fallen in battle.at_mercy))


@PLACES.add
def _place(draft: Draft) -> Iterator[Place]:
    for battle in draft.all(Battle).values():
        if battle.system == "tasc":
            yield Place(f"battle{battle.id}", Where(on="battle"), battle.situations, partial(_hold, draft, battle))


def _hold(draft: Draft, battle: Battle, situations: tuple[Situation, ...]) -> None:
    draft.put(battle.but(situations=situations))


@CONTRADICTIONS.add
def _contradictions(draft: Draft) -> Iterator[Contradiction]:
    for battle in draft.all(Battle).values():
        if battle.task and not (task := draft.get(Task, battle.task)).shelf:
            roll = draft.get(Roll, task.roll) if task.roll else None
            if roll is None or roll.result.decided:
                yield Contradiction(msg("the battle would wait for a roll that is over"), [roll or task])
