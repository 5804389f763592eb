"""Controls on roll cards."""

from bot.cards import news
from bot.cards.card import Field, Form, Place, Reply, action
from bot.cards.challenges import challenge_card
from bot.cards.choices import details_form
from bot.cards.packing import unpack, what_of
from bot.cards.rolls import roll_card
from bot.controls.routing import Click, control
from core.draft import Draft
from core.moves import alone as alone_moves
from core.moves import challenges, rolls, tasks
from core.records import Challenge
from core.refusal import Refusal
from core.systems import GAMES
from core.systems.shape import Answer
from core.views import objects


@control()
def choose(draft: Draft, click: Click, id: int, version: int, keys: str) -> Reply:
    picked = click.picked or tuple(keys.split(","))
    if click.fields is None:
        roll, choice = rolls.asking(draft, id, version, picked)
        options = [option for option in map(choice.option, picked) if option]
        if form := details_form(draft, options, action(draft, "choose", id, version, ",".join(picked)), roll.name):
            return form
    return news.played(draft, rolls.choose(draft, id, version, Answer(picked, click.fields or {})), Place.HERE)


@control()
def alone(draft: Draft, click: Click, account: int, terms: str, faces: str, key: str) -> Reply:
    if account != draft.account(draft.me):
        raise Refusal("That choice is for whoever rolled. You can make a roll of your own.")
    thrown, answer = [int(face) for face in faces.split(".") if face], Answer(click.picked or (key,))
    replay, roll = alone_moves.choose(
        account, unpack(terms), what_of(click.text), click.private, thrown, answer, draft.dice
    )
    return roll_card(replay, roll).at(Place.REFRESH)


@control()
def again(draft: Draft, click: Click, terms: str, private: int) -> Reply:
    same = unpack(terms)
    obj = objects.active(draft, draft.me) if same.system in GAMES else None
    return news.played(draft, tasks.roll_own(draft, same, what_of(click.text), obj, bool(private)))


@control()
def reveal(draft: Draft, click: Click, id: int) -> Reply:
    return news.played(draft, rolls.reveal(draft, id), Place.HERE)


@control()
def hurt(draft: Draft, click: Click, id: int) -> Reply:
    if click.fields is None:
        roll = rolls.hurting(draft, id)
        note = Field("note", "The damage, in one sentence", roll.stakes.failure)
        return Form(f"Damage to {roll.name}", action(draft, "hurt", id), [note])
    return news.played(draft, rolls.hurt(draft, id, click.fields["note"]), Place.HERE)


@control()
def challenge(draft: Draft, click: Click) -> Reply:
    """Its card has scrolled away by now."""
    return challenge_card(draft, challenges.running(draft))


@control()
def approach(draft: Draft, click: Click, id: int) -> Reply:
    """The challenge's card stays where it is, so that others can take their turn meanwhile."""
    index, _, stamp = click.picked[0].partition(".")
    cards = news.played(draft, challenges.take(draft, id, int(index), stamp=stamp))
    board = challenge_card(draft, draft.get(Challenge, id))
    board = board if board.board else board.brief()
    return [board.at(Place.REFRESH), *(card for card in cards if card.place is not Place.BOARD)]
