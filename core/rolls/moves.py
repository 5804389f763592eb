"""The resolution core. Every roll of every game begins, waits for its choices and lands here."""

from dataclasses import replace

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.secrecy import TABLE, sees
from core.engine.draft import Draft
from core.engine.stale import Stale, require_version
from core.games.shape import BY_ID, Answer, Choice, Consequence, Step, Terms
from core.objects import damage
from core.objects import finding as objects
from core.objects.records import Note, Object
from core.objects.tally import Tally
from core.rolls import consequences
from core.rolls.events import Chose, Rolled, RollRevealed
from core.rolls.records import LEAVE, Occasion, Roll
from core.rolls.scenes import roll_scene
from core.rolls.unfinished import SecretRolls
from core.rolls.waiting import choice_of, chooser


def begin(draft: Draft, occasion: Occasion, terms: Terms, private: bool = False) -> Roll:
    """Authority is the caller's business: a task, an attack or a roll of one's own each has its own."""
    draft.dice.secret = occasion.secret
    step = terms.roll(roll_scene(draft, occasion), draft.dice)
    roller = draft.all(Object).get(occasion.object or 0)
    roll = Roll(
        **vars(occasion),
        id=draft.next_id(Roll, occasion.secret),
        terms=terms,
        result=step.result,
        by_gm=bool(roller and not objects.speaks_for(draft, draft.me, roller)),
    )
    for id in filter(None, (roll.object, roll.rival)):
        _use_up(draft, draft.get(Object, id), keep_penalties=private and not draft.is_gm)
    draft.tell(Rolled(roll=roll.id, person=draft.me), roller, roll.audience)
    return _advance(draft, roll, step, drawn=0, was_decided=False)


def seen(draft: Draft, id: int) -> Roll:
    roll = draft.get(Roll, id)
    if not draft.sees(roll.audience):
        raise Refusal(
            "Only the GM can see this roll, until they reveal it." if roll.blind else "There is no such roll."
        )
    return roll


def asking(draft: Draft, id: int, version: int, keys: tuple[str, ...]) -> tuple[Roll, Choice]:
    """The roll and its choice, if the caller may now answer it with these."""
    roll = seen(draft, id)
    require_version(roll, version)
    choice = choice_of(draft, roll)
    if choice is None or not keys or len(set(keys)) < len(keys) or not all(map(choice.option, keys)):
        raise Stale(roll)
    if len(keys) > 1 and not choice.many:
        raise Refusal("Pick just one.")
    if not draft.is_gm and chooser(draft, roll, choice) != draft.me:
        if chooser(draft, roll, choice) == draft.campaign.gm:
            raise Refusal("That choice is the GM's. /todo shows what is waiting for you.")
        raise Refusal("That choice is another player's. /todo shows what is waiting for you.")
    return roll, choice


def choose(draft: Draft, id: int, version: int, answer: Answer) -> Roll:
    roll, choice = asking(draft, id, version, answer.keys)
    answer = replace(answer, details=_details(draft, roll, choice, answer))
    if warning := roll.result.warning(answer, roll_scene(draft, roll)):
        draft.confirm(warning, "Give up the task")
    if roll.context:
        roll.context.answered(draft, roll, choice, answer)
    return _answer(draft, roll, choice, answer)


def settle(draft: Draft, id: int, version: int) -> Roll:
    draft.require_gm()
    roll = draft.get(Roll, id)
    require_version(roll, version)
    choice = choice_of(draft, roll)
    if choice is None:
        raise Stale(roll)
    return finish(draft, _answer(draft, roll, choice, Answer(choice.default)))


def finish(draft: Draft, roll: Roll) -> Roll:
    """Takes the default of every choice that holds the roll up."""
    while (choice := choice_of(draft, roll)) and not choice.optional:
        roll = _answer(draft, roll, choice, Answer(choice.default))
    return roll


def reveal(draft: Draft, id: int) -> Roll:
    roll = seen(draft, id)
    if not roll.secret or roll.void:
        raise Stale(roll, "There is nothing left to reveal.")
    for obj in draft.many(Object, filter(None, (roll.object, roll.rival))):
        if obj.hidden:
            raise Refusal(f"This roll would give {obj.name} away. The GM must /object reveal it first.")
    draft.final = True
    draft.tell(RollRevealed(roll=roll.id, person=roll.person), draft.all(Object).get(roll.object or 0))
    secrets = draft.ask(SecretRolls(roll.person))
    public = roll.but(
        audience=TABLE,
        withheld=(),
        events=tuple(event.but(audience=TABLE) for event in roll.events),
        unseen=(secrets.rolls - 1, secrets.undone),
        needs_leave=not draft.is_gm,
    )
    if roll.result.decided:
        _count(draft, public)
    return _advance(draft, public, Step(roll.result, roll.withheld), len(draft.dice.drawn), roll.result.decided)


def may_hurt(draft: Draft, roll: Roll) -> bool:
    """A failed task can be written up as damage, once."""
    failed = roll.result.success is False and not (roll.void or roll.secret or roll.hurt)
    return failed and roll.task is not None and not roll.context and roll.object in draft.all(Object)


def hurting(draft: Draft, id: int) -> Roll:
    roll = seen(draft, id)
    if not may_hurt(draft, roll):
        raise Stale(roll)
    objects.require_voice(draft, draft.get(Object, roll.object or 0))
    return roll


def hurt(draft: Draft, id: int, note: str) -> Roll:
    roll = hurting(draft, id)
    damage.inflict(draft, draft.get(Object, roll.object or 0), note)
    return draft.put(roll.but(hurt=True, events=(*roll.events, *draft.events)))


def _answer(draft: Draft, roll: Roll, choice: Choice, answer: Answer) -> Roll:
    drawn, draft.dice.secret = len(draft.dice.drawn), roll.secret
    if choice is LEAVE:
        step = Step(roll.result, roll.withheld if answer.keys == ("allow",) else ())
        roll = roll.but(withheld=(), needs_leave=False)
    else:
        step = roll.result.apply(answer, roll_scene(draft, roll), draft.dice)
    for consequence in step.consequences:
        if consequence.does == "fortune":  # the one thing that can be picked for an object that has left play
            objects.living(draft, roll.object or 0)
    labels = text.clip(
        ", ".join(str(option.label) for option in map(choice.option, answer.keys) if option), limits.SENTENCE
    )
    draft.tell(Chose(object=roll.object, name=roll.name, choice=labels, roll=roll.id), None, roll.audience)
    by_gm = roll.by_gm or (draft.is_gm and chooser(draft, roll, choice) != draft.me)
    return _advance(draft, roll.but(by_gm=by_gm), step, drawn, roll.result.decided)


def _advance(draft: Draft, roll: Roll, step: Step, drawn: int, was_decided: bool) -> Roll:
    """Carries out a step, and stores the roll with whatever it now waits for."""
    told, scene = len(draft.events), roll_scene(draft, roll)
    choice = step.result.choice(scene)
    while choice and roll.context and (habit := roll.context.habit(draft, roll, choice)):
        step = step.result.apply(habit, scene, draft.dice)  # nothing has consequences before the dice are thrown
        choice = step.result.choice(scene)
    roll = roll.but(result=step.result, dice=(*roll.dice, *draft.dice.drawn[drawn:]))
    for consequence in step.consequences:
        if _held_back(roll, consequence):
            roll = roll.but(withheld=(*roll.withheld, consequence))
        else:
            consequences.carry_out(draft, roll, consequence)
    if sum(each.does == "modifier" for each in roll.withheld) > limits.MODIFIERS:
        raise Refusal(f"A hidden roll can hold back {limits.MODIFIERS} modifiers. Reveal it, or buy something else.")
    if roll.result.decided and not was_decided:
        _land(draft, roll)
    if roll.context:
        roll.context.stepped(draft, roll, over=choice is None)
    choice = choice or roll.choice(scene)
    draft.roll = roll.id
    return draft.put(
        roll.but(
            waiting=("optional" if choice.optional else "stalled") if choice else None,
            asking={"roller": roll.object, "rival": roll.rival, "gm": None}[choice.by] if choice else None,
            events=(*roll.events, *(event for event in draft.events[told:] if sees(roll.audience, event.audience))),
        )
    )


def _held_back(roll: Roll, consequence: Consequence) -> bool:
    if roll.object is None or consequence.is_cost:
        return False
    return roll.secret or (roll.needs_leave and consequence.is_gain)


def _land(draft: Draft, roll: Roll) -> None:
    if not roll.secret:
        _count(draft, roll)
    if roll.context:
        roll.context.landed(draft, roll)


def _count(draft: Draft, roll: Roll) -> None:
    tally = draft.all(Tally).get(roll.object or 0) or Tally(id=roll.object or 0)
    draft.put(tally.plus(roll.dice, roll.result.luck()))


def _use_up(draft: Draft, obj: Object, keep_penalties: bool) -> None:
    """A roll uses up modifiers for the next roll, and ends the chance to shrug off damage."""
    left = tuple(each for each in obj.modifiers if each.lasting or (keep_penalties and each.value < 0))
    if left != obj.modifiers or obj.fresh_hits or any(note.fresh for note in obj.damage):
        notes = tuple(Note(text=note.text, fresh=False) for note in obj.damage)
        draft.put(obj.but(modifiers=left, damage=notes, fresh_hits=0))


def _details(draft: Draft, roll: Roll, choice: Choice, answer: Answer) -> dict[str, str]:
    """What the picked options asked for, tidied. Objects become their ids."""
    details = {}
    for ask in (ask for option in map(choice.option, answer.keys) if option for ask in option.asks):
        if picked := text.number(answer.details.get(ask.key + BY_ID, "")):
            details[ask.key] = str(objects.living(draft, picked).id)
            continue
        typed = text.sentence(answer.details.get(ask.key, ""))
        details[ask.key] = str(objects.find(draft, typed).id) if ask.kind == "object" else typed
    return details
