"""Where battles join in what the features below them do."""

from collections.abc import Iterator

from core.basics.words import msg
from core.battles import moves as battles
from core.battles.attacks import announce
from core.battles.events import BattleLeft
from core.battles.records import Battle
from core.battles.standing import battle_mover, victor
from core.engine.archive import Shelved
from core.engine.consistency import CONTRADICTIONS, Contradiction
from core.engine.draft import Draft
from core.objects.finding import acting_for, player_of
from core.objects.hooks import LEAVING
from core.objects.records import Object
from core.rolls.records import Roll
from core.tasks.records import Task
from core.todo.waits import SOURCES, Urgency, Wait, whose


@LEAVING.add
def _leave_battle(draft: Draft, obj: Object) -> list[str]:
    battle = draft.current(Battle)
    if not (battle and battle.fighter(obj.id)):
        return []
    battles.withdraw(draft, obj)
    announce(draft, BattleLeft(), obj)
    return [f"{obj.name} will leave the battle."]


@SOURCES[Urgency.SCENE].add
def _waiting(draft: Draft, own: bool) -> Iterator[Wait]:
    battle = draft.current(Battle)
    if battle is None:
        return
    if mover := battle_mover(draft, battle):
        yield from whose(draft, own, [Wait(battle, acting_for(draft, mover, player_of(draft, mover)))])
    elif not battle.task:  # for its fighters, or for its end
        yield from whose(draft, own, [Wait(battle, draft.campaign.gm)])
    yield from _fates(draft, own, battle)


@SOURCES[Urgency.STORY].add
def _unwritten_fates(draft: Draft, own: bool) -> Iterator[Wait]:
    for battle in draft.ask(Shelved(Battle, "fates")):
        yield from _fates(draft, own, battle)


def _fates(draft: Draft, own: bool, battle: Battle) -> Iterator[Wait]:
    return whose(draft, own, (Wait(battle, victor(draft, fallen), fallen.object) for fallen in battle.at_mercy))


@CONTRADICTIONS.add
def _contradictions(draft: Draft) -> Iterator[Contradiction]:
    for battle in draft.all(Battle).values():
        if battle.task and not (task := draft.get(Task, battle.task)).shelf:
            roll = draft.get(Roll, task.roll) if task.roll else None
            if roll is None or roll.result.decided:
                yield Contradiction(msg("the battle would wait for a roll that is over"), [roll or task])
