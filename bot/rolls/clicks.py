"""Controls on roll cards."""

from bot.chat.card import Field, Form, Place, Reply, action
from bot.chat.routing import Click, control
from bot.rolls.choices import details_form
from bot.rolls.showing import rolled
from core.engine.draft import Draft
from core.games.shape import Answer
from core.rolls import moves as rolls


@control()
def choose(draft: Draft, click: Click, id: int, version: int, keys: str) -> Reply:
    picked = click.picked or tuple(keys.split(","))
    if click.fields is None:
        roll, choice = rolls.asking(draft, id, version, picked)
        options = [option for option in map(choice.option, picked) if option]
        if form := details_form(draft, options, action(draft, "choose", id, version, ",".join(picked)), roll.name):
            return form
    return rolled(draft, rolls.choose(draft, id, version, Answer(picked, click.fields or {})), Place.HERE)


@control()
def reveal(draft: Draft, click: Click, id: int) -> Reply:
    return rolled(draft, rolls.reveal(draft, id), Place.HERE)


@control()
def hurt(draft: Draft, click: Click, id: int) -> Reply:
    if click.fields is None:
        roll = rolls.hurting(draft, id)
        note = Field("note", "The damage, in one sentence", roll.stakes.failure)
        return Form(f"Damage to {roll.name}", action(draft, "hurt", id), [note])
    return rolled(draft, rolls.hurt(draft, id, click.fields["note"]), Place.HERE)
