"""What people do with a roll. Every roll of every game begins, is answered and is revealed here."""

from dataclasses import replace

from core.basics import text
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft
from core.engine.stale import Stale, require_version
from core.games.shape import BY_ID, Answer, Choice, Step, Terms
from core.objects import damage
from core.objects.finding import living_by_id, living_by_name
from core.objects.players import require_voice, speaks_for
from core.objects.records import Object
from core.rolls import steps
from core.rolls.events import Rolled, RollRevealed
from core.rolls.records import Occasion, Roll
from core.rolls.scenes import in_play, roll_scene
from core.rolls.unfinished import SecretThrows
from core.rolls.unveiling import hidden_modifiers, unveiled
from core.rolls.waiting import choice_of, chooser


def begin(draft: Draft, occasion: Occasion, terms: Terms, private: bool = False) -> Roll:
    """Whoever calls this checks authority, since each kind of occasion has its own."""
    draft.dice.secret = occasion.secret
    step = terms.roll(roll_scene(draft, occasion), draft.dice)
    roller = in_play(draft, occasion.object)
    roll = Roll(
        **vars(occasion),
        id=draft.next_id(Roll, occasion.secret),
        emoji=roller.emoji if roller else "",
        terms=terms,
        result=step.result,
        veiled=hidden_modifiers(draft, occasion),
        by_gm=roller is not None and not speaks_for(draft, draft.me, roller),
    )
    if terms.needs_sheet:  # plain dice take no modifiers, so they use none up
        for id in roll.parties:
            _use_up(draft, draft.get(Object, id), keep_penalties=private and not draft.is_gm)
    draft.tell(Rolled(roll=roll.id, person=draft.me), roller, roll.audience)
    return steps.advance(draft, roll, step, first_die=0)


def seen(draft: Draft, id: int) -> Roll:
    """The roll, if the caller may see it."""
    roll = draft.get(Roll, id)
    require_sight(draft, roll)
    return roll


def require_sight(draft: Draft, roll: Roll) -> None:
    if draft.sees(roll.audience):
        return
    if roll.blind:
        raise Refusal(msg("Only the GM can see this roll, until they reveal it."))
    raise Refusal(msg("There is no such roll."))


def asking(draft: Draft, id: int, version: int, keys: tuple[str, ...]) -> tuple[Roll, Choice]:
    """The roll and its choice, if the caller may now answer it with these."""
    roll = seen(draft, id)
    require_version(roll, version)
    choice = choice_of(draft, roll)
    if choice is None or not keys or len(set(keys)) < len(keys) or not all(map(choice.option, keys)):
        raise Stale(roll)
    if len(keys) > 1 and not choice.many:
        raise Refusal(msg("Pick just one."))
    person = chooser(draft, roll, choice)
    if draft.is_gm or person == draft.me:
        return roll, choice
    if person == draft.campaign.gm:
        raise Refusal(msg("That choice is the GM's. /todo shows what is waiting for you."))
    raise Refusal(msg("That choice is another player's. /todo shows what is waiting for you."))


def choose(draft: Draft, id: int, version: int, answer: Answer) -> Roll:
    roll, choice = asking(draft, id, version, answer.keys)
    answer = replace(answer, details=_details(draft, choice, answer))
    if warning := roll.result.warning(answer, roll_scene(draft, roll)):
        draft.confirm(warning, msg("Give up the task"))
    if roll.context:
        roll.context.answered(draft, roll, choice, answer)
    return steps.take(draft, roll, choice, answer)


def settle(draft: Draft, id: int, version: int) -> Roll:
    """The GM takes the default for someone who isn't there."""
    draft.require_gm()
    roll = draft.get(Roll, id)
    require_version(roll, version)
    choice = choice_of(draft, roll)
    if choice is None:
        raise Stale(roll)
    return finish(draft, steps.take(draft, roll, choice, Answer(choice.default)))


def finish(draft: Draft, roll: Roll) -> Roll:
    """Takes the default of every choice that holds the roll up."""
    while (choice := choice_of(draft, roll)) and not choice.optional:
        roll = steps.take(draft, roll, choice, Answer(choice.default))
    return roll


def reveal(draft: Draft, id: int) -> Roll:
    roll = seen(draft, id)
    if not roll.secret or roll.void:
        raise Stale(roll, msg("There is nothing left to reveal."))
    if roll.blind and roll.waiting and not roll.dice:
        raise Refusal(msg("No dice have been thrown yet, so it stays blind. Make its choice first: Peek shows it."))
    public = unveiled(draft, roll)
    draft.final = True
    draft.tell(RollRevealed(roll=roll.id, person=roll.person), in_play(draft, roll.object))
    throws, undone = draft.ask(SecretThrows(roll.person, roll.task))
    others = throws - 1 if roll.dice else throws
    public = public.but(withheld=(), unseen=(others, undone), needs_leave=not draft.is_gm)
    if roll.result.decided:
        steps.count(draft, public)
    step = Step(public.result, roll.withheld)
    return steps.advance(draft, public, step, len(draft.dice.drawn), had_landed=roll.result.decided)


def hurting(draft: Draft, id: int) -> tuple[Roll, Object]:
    """The roll and its object, if the caller may write its failure up as damage."""
    roll = seen(draft, id)
    if not roll.may_hurt or roll.object is None:
        raise Stale(roll)
    obj = living_by_id(draft, roll.object)
    require_voice(draft, obj)
    return roll, obj


def hurt(draft: Draft, id: int, note: str) -> Roll:
    roll, obj = hurting(draft, id)
    damage.inflict(draft, obj, note)
    return draft.put(roll.but(hurt=True, events=(*roll.events, *draft.events)))


def _use_up(draft: Draft, obj: Object, keep_penalties: bool) -> None:
    """A roll uses up modifiers for the next roll, and ends the chance to shrug off damage."""
    left = tuple(each for each in obj.modifiers if each.lasting or (keep_penalties and each.value < 0))
    if left != obj.modifiers or obj.fresh_hits or any(note.fresh for note in obj.damage):
        notes = tuple(note.but(fresh=False) for note in obj.damage)
        draft.put(obj.but(modifiers=left, damage=notes, fresh_hits=0))


def _details(draft: Draft, choice: Choice, answer: Answer) -> dict[str, str]:
    """What the picked options asked for, tidied. Objects become their ids."""
    details = {}
    for ask in (ask for option in map(choice.option, answer.keys) if option for ask in option.asks):
        if picked := text.number(answer.details.get(ask.key + BY_ID, "")):
            details[ask.key] = str(living_by_id(draft, picked).id)
            continue
        typed = text.sentence(answer.details.get(ask.key, ""))
        details[ask.key] = str(living_by_name(draft, typed).id) if ask.kind == "object" else typed
    return details
