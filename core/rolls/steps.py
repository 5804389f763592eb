"""Moving a roll on by one step: what it does to the table, when it lands, and what it waits for next."""

from collections.abc import Sequence

from core.basics import limits, text
from core.basics.dice import Die
from core.basics.refusal import Refusal
from core.basics.secrecy import sees
from core.basics.words import msg
from core.engine.draft import Draft
from core.engine.events import condensed
from core.games.shape import Answer, Choice, Consequence, Scene, Step
from core.objects.finding import living_by_id
from core.objects.records import Object
from core.objects.tally import Tally
from core.rolls.consequences import carry_out
from core.rolls.events import Chose
from core.rolls.records import LEAVE, Roll, Waiting
from core.rolls.scenes import roll_scene
from core.rolls.waiting import chooser

NO_OBJECT = 0  # the id of the tally for rolls without one


def take(draft: Draft, roll: Roll, choice: Choice, answer: Answer) -> Roll:
    """Takes an answer that has been checked."""
    first_die = len(draft.dice.drawn)
    draft.dice.secret = roll.secret
    if choice is LEAVE:
        step = Step(roll.result, roll.withheld if answer.keys == ("allow",) else ())
        roll = roll.but(withheld=(), needs_leave=False)
    else:
        step = roll.result.apply(answer, roll_scene(draft, roll), draft.dice)
    if roll.object is not None and any(each.does == "fortune" for each in step.consequences):
        living_by_id(draft, roll.object)  # a token can still be picked for an object that has left play
    draft.tell(_chose(roll, choice, answer, draft.dice.drawn[first_die:]), audience=roll.audience)
    if draft.is_gm and chooser(draft, roll, choice) != draft.me:
        roll = roll.but(by_gm=True)
    return advance(draft, roll, step, first_die, had_landed=roll.result.decided)


def advance(draft: Draft, roll: Roll, step: Step, first_die: int, had_landed: bool = False) -> Roll:
    """Carries out a step, and stores the roll with whatever it now waits for.

    `first_die` is where the step's dice begin, among those that this move has drawn.
    """
    told, scene = len(draft.events), roll_scene(draft, roll)
    step, choice = _follow_habits(draft, roll, step, scene)
    dice = (*roll.dice, *draft.dice.drawn[first_die:])
    roll = roll.but(result=step.result, verdict=roll.verdict or step.result.verdict(), dice=dice)
    roll = _carry_out(draft, roll, step.consequences)
    if roll.result.decided and not had_landed:
        _land(draft, roll)
    if roll.context:
        roll.context.stepped(draft, roll, over=choice is None)
    choice = choice or roll.leave
    draft.roll = roll.id
    draft.events[told:] = condensed(draft.events[told:])
    news = (event for event in draft.events[told:] if sees(roll.audience, event.audience))
    events = condensed([*roll.events, *news])
    if choice is None:
        return draft.put(roll.but(waiting=None, asking=None, events=events))
    waiting: Waiting = "optional" if choice.optional else "stalled"
    return draft.put(roll.but(waiting=waiting, asking=roll.party(choice.by), events=events))


def count(draft: Draft, roll: Roll) -> None:
    """Adds it to the running totals behind /stats."""
    id = NO_OBJECT if roll.object is None else roll.object
    in_play = id == NO_OBJECT or id in draft.all(Object)
    tally = draft.all(Tally).get(id) if in_play else next(iter(draft.many(Tally, [id])), None)
    tally = tally or Tally(id=id, retired=not in_play)
    draft.put(tally.plus(roll.dice, roll.result.luck()))


def _chose(roll: Roll, choice: Choice, answer: Answer, thrown: Sequence[Die]) -> Chose:
    first = choice.option(answer.keys[0])
    keys = tuple(dict.fromkeys(first.stands_for)) if first and first.stands_for else answer.keys
    names = tuple(text.clip(option.typed, limits.SENTENCE) for option in map(choice.option, keys) if option)
    return Chose(
        object=roll.object,
        name=roll.name,
        roll=roll.id,
        system=roll.result.system,
        choice=choice.key,
        options=keys,
        names=names if any(names) else (),
        faces=tuple(face for _, face in thrown),
    )


def _follow_habits(draft: Draft, roll: Roll, step: Step, scene: Scene) -> tuple[Step, Choice | None]:
    """Goes on for as long as the context answers unasked. That is before any die, so no consequence is lost."""
    choice = step.result.choice(scene)
    while choice and roll.context and (habit := roll.context.habit(draft, roll, choice)):
        step = step.result.apply(habit, scene, draft.dice)
        choice = step.result.choice(scene)
    return step, choice


def _carry_out(draft: Draft, roll: Roll, consequences: Sequence[Consequence]) -> Roll:
    for consequence in consequences:
        if _is_held_back(roll, consequence):
            roll = roll.but(withheld=(*roll.withheld, consequence))
        else:
            carry_out(draft, roll, consequence)
    if sum(each.does == "modifier" for each in roll.withheld) > limits.MODIFIERS:
        most = limits.MODIFIERS
        raise Refusal(msg("A hidden roll can hold back {most} modifiers. Reveal it, or buy something else.", most=most))
    return roll


def _is_held_back(roll: Roll, consequence: Consequence) -> bool:
    if roll.object is None or consequence.is_cost:
        return False
    return roll.secret or (roll.needs_leave and consequence.is_gain)


def _land(draft: Draft, roll: Roll) -> None:
    if not roll.secret:
        count(draft, roll)
    if roll.context:
        roll.context.landed(draft, roll)
