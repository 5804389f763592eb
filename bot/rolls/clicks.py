"""What the controls on a roll's card do."""

from collections.abc import Mapping
from dataclasses import replace

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked, submitted
from bot.rolls import forms
from bot.rolls.controls import Choose, Hurt, Injury, Reveal
from bot.rolls.showing import rolled
from core.engine.draft import Draft
from core.games.shape import Answer
from core.rolls import moves
from core.rolls.views import details_view, outcome_of


@clicked
def choose(draft: Draft, control: Choose, click: Click) -> Reply:
    keys = click.picked or tuple(control.keys.split(","))
    roll, choice = moves.asking(draft, control.roll, control.version, keys)
    if details := details_view(draft, roll, choice, keys):
        return forms.details(details, replace(control, keys=",".join(keys)))
    return rolled(draft, moves.choose(draft, control.roll, control.version, Answer(keys)), Place.HERE)


@submitted
def choose_with_details(draft: Draft, control: Choose, details: Mapping[str, str]) -> Reply:
    answer = Answer(tuple(control.keys.split(",")), details)
    return rolled(draft, moves.choose(draft, control.roll, control.version, answer), Place.HERE)


@clicked
def reveal(draft: Draft, control: Reveal, click: Click) -> Reply:
    return rolled(draft, moves.reveal(draft, control.roll), Place.HERE)


@clicked
def ask_for_damage(draft: Draft, control: Hurt, click: Click) -> Reply:
    roll, _ = moves.hurting(draft, control.roll)
    return forms.damage(outcome_of(roll), control)


@submitted
def hurt(draft: Draft, control: Hurt, injury: Injury) -> Reply:
    return rolled(draft, moves.hurt(draft, control.roll, injury.note), Place.HERE)
