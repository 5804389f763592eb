"""The two figures that a GM is told, within the time that there is."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import product
from math import sqrt
from typing import NamedTuple

from core.basics.dice import Dice, SealedDice, Seeds
from core.challenges.standing import Standing
from core.editor.solver.exact import Exact
from core.editor.solver.game import Game, Player
from core.editor.solver.players import AtRandom, ByThumb
from core.editor.solver.turns import TooLarge

GAMES = 2500  # enough for a margin of 2 points
TRIAL_GAMES = 150  # for each rule of thumb, to pick the best
LONGEST_GAME = 300  # rolls, after which a simulated game counts as lost
SEEDS = Seeds(b"win rates", b"")  # so that the same draft gets the same games
Z = 1.96  # for a margin that holds 19 times in 20

Clock = Callable[[], float]  # the share of the time that has gone


class Rate(NamedTuple):
    share: float  # of games won, those at a cost included
    games: int | None = None  # that were simulated, if it is not exact. With 0 there was no time to finish one

    @property
    def margin(self) -> float:
        """To the further end of Wilson's interval, which stays honest near 0 and 1."""
        if not self.games:
            return 0.0 if self.games is None else 1.0
        share, pull = self.share, Z * Z / self.games
        middle = (share + pull / 2) / (1 + pull)
        return abs(middle - share) + sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)


class Rates(NamedTuple):
    careful: Rate
    random: Rate


def win_rates(game: Game, clock: Clock = float) -> Rates:
    """Each stage leaves time for those after it. Without a clock there is no hurry."""
    careful = _exact(game, True, lambda: clock() > 0.5)
    random = careful and _exact(game, False, lambda: clock() > 0.8)
    return Rates(careful or _by_thumb(game, clock), random or at_random(game, lambda: clock() > 1))


def at_random(game: Game, out_of_time: Callable[[], bool] = bool) -> Rate:
    return simulated(game, lambda dice: AtRandom(game, dice), range(GAMES), out_of_time)


def simulated(
    game: Game, player: Callable[[Dice], Player], seeds: Iterable[int], out_of_time: Callable[[], bool] = bool
) -> Rate:
    results = []
    for seed in seeds:
        dice = SealedDice(SEEDS, seed)
        if (won := _wins(game, player(dice), dice, out_of_time)) is None:
            break
        results.append(won)
    return Rate(sum(results) / max(1, len(results)), len(results))


def best_thumb(game: Game, out_of_time: Callable[[], bool] = bool) -> ByThumb:
    """The rules of thumb all play the same few games, and the one that wins most is kept."""
    wins = {ByThumb(game, foresight, daring): 0 for foresight, daring in product((0.4, 0.15), (1.5, 0.5, 5))}
    for seed, player in product(range(-TRIAL_GAMES, 0), wins):
        if (won := _wins(game, player, SealedDice(SEEDS, seed), out_of_time)) is None:
            break
        wins[player] += won
    return max(wins, key=wins.__getitem__)


def _exact(game: Game, careful: bool, out_of_time: Callable[[], bool]) -> Rate | None:
    with suppress(TooLarge):
        return Rate(min(1.0, Exact(game, careful, out_of_time).chance))
    return None


def _by_thumb(game: Game, clock: Clock) -> Rate:
    """Measured on other games than those that it was picked by, which would flatter it."""
    begun = clock()
    player = best_thumb(game, lambda: clock() > begun + (1 - begun) * 0.25)
    return simulated(game, lambda _: player, range(GAMES), lambda: clock() > begun + (1 - begun) * 0.7)


def _wins(game: Game, player: Player, dice: Dice, out_of_time: Callable[[], bool]) -> bool | None:
    """None if the time ran out first."""
    standing = Standing.at_start(game.plan)
    for _ in range(LONGEST_GAME):
        if out_of_time():
            return None
        move = player.move(standing)
        if move is None:
            break
        place = move.place
        pool = game.pools(place, standing.eased[place])[move]
        sp, cp = pool.points(dice.pool(pool.dice, pool.sides))
        standing = standing.taking(place)
        standing = game.spending(standing, place, player.basket(standing, place, sp, cp))
        standing, _ = game.complicated(standing, place, cp)
        if outcome := standing.outcome(game.plan):
            return outcome != "lost"
    return False
