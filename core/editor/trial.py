"""Playing a draft through alone. Nothing is stored: the whole of a trial rides in its card's controls."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple, Self
from zlib import crc32

from core.basics.dice import Dice
from core.challenges.standing import Standing
from core.editor.solver.game import Basket, Game, Move, Offer
from core.editor.views import Setting
from core.games.tasc.pool import Pool

MOST_OFFERS = 24  # as many as a menu holds, and three bytes mark
MOST_COUNTED = 255


class Spending(NamedTuple):
    place: int
    sp: int  # that are left
    cp: int
    bought: int = 0  # a bit for each of the approach's offers


class Trial(NamedTuple):
    standing: Standing
    spending: Spending | None = None

    @property
    def packed(self) -> str:
        now, roll = self.standing, self.spending
        counts = [now.progress, now.trouble]
        for place, (tried, eased) in enumerate(zip(now.tried, now.eased, strict=True)):
            marks = (place in now.accomplished) << 2 | (place in now.unlocked) << 3 | (place in now.closed) << 4
            counts += [tried, eased | marks]
        counts += [roll.place, roll.sp, roll.cp, *roll.bought.to_bytes(3)] if roll else []
        return urlsafe_b64encode(bytes(min(count, MOST_COUNTED) for count in counts)).decode()

    @classmethod
    def unpacked(cls, packed: str, approaches: int) -> Self:
        progress, trouble, *rest = urlsafe_b64decode(packed)
        tried, marks, roll = rest[: 2 * approaches : 2], rest[1 : 2 * approaches : 2], rest[2 * approaches :]
        marked = [frozenset(place for place, each in enumerate(marks) if each >> bit & 1) for bit in (2, 3, 4)]
        standing = Standing(tuple(tried), tuple(each & 3 for each in marks), progress, trouble, *marked)
        return cls(standing, Spending(roll[0], roll[1], roll[2], int.from_bytes(roll[3:])) if roll else None)


class Told(NamedTuple):
    """A trial, and what the last tap did to it."""

    trial: Trial
    place: int | None = None
    thrown: tuple[Pool, tuple[int, ...]] | None = None
    bought: Offer | None = None
    complications: Basket = ()
    trouble: int = 0


def stamp_of(setting: Setting) -> str:
    """A trial makes sense only for as long as none of this changes."""
    return f"{crc32(repr(setting).encode()):x}"


def begin(game: Game) -> Told:
    return Told(Trial(Standing.at_start(game.plan)))


def throw(game: Game, trial: Trial, move: Move, dice: Dice) -> Told:
    pool = game.moves(trial.standing)[move.place][move]
    faces = dice.pool(pool.dice, pool.sides)
    sp, cp = pool.points(faces)
    thrown = Trial(trial.standing.taking(move.place), Spending(move.place, sp, cp))
    return _on(game, thrown)._replace(place=move.place, thrown=(pool, faces))


def on_offer(game: Game, trial: Trial) -> dict[int, Offer]:
    """What the SP that are left can buy, of all that would change how the challenge stands."""
    standing, roll = trial
    return {
        index: offer
        for index, offer in enumerate(game.offers[roll.place][:MOST_OFFERS] if roll else ())
        if roll and offer.cost <= roll.sp and (offer.repeatable or not roll.bought >> index & 1)
        if offer.effect is None or game.buying(standing, roll.place, offer) != standing
    }


def buy(game: Game, trial: Trial, index: int) -> Told:
    roll, offer = trial.spending, on_offer(game, trial).get(index)
    if not (roll and offer):
        return Told(trial)
    paid = roll._replace(sp=roll.sp - offer.cost, bought=roll.bought | 1 << index)
    bought = Trial(game.buying(trial.standing, roll.place, offer), paid)
    return _on(game, bought)._replace(place=roll.place, bought=offer)


def finish(game: Game, trial: Trial) -> Told:
    """The CP are spent as the win rates suppose."""
    if not (roll := trial.spending):
        return Told(trial)
    after, complications = game.complicated(trial.standing, roll.place, roll.cp)
    return Told(Trial(after), roll.place, complications=complications, trouble=after.trouble - trial.standing.trouble)


def _on(game: Game, trial: Trial) -> Told:
    return Told(trial) if on_offer(game, trial) else finish(game, trial)
