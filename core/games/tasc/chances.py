"""What a pool's chances are, alone or against a rival whose skill or split may not be known yet."""

from core.basics.chance import between, percent
from core.basics.words import Listed, Message, listed, msg
from core.games.sheet import Sheet
from core.games.tasc.hand import Hand
from core.games.tasc.pool import Pool


def alone(pool: Pool, needs: int) -> Listed:
    odds = pool.odds(needs)
    enough = msg("{chance} enough SP", chance=percent(odds.success))
    return _with_any_cp(pool, enough, msg("{chance} enough SP and no CP", chance=percent(odds.clean)))


def to_win(pool: Pool, needs: int, rival: Hand, rivals_sheet: Sheet) -> Listed:
    if rival.dice is None:
        return _with_any_cp(pool)
    weakest, strongest = rival.extremes(rivals_sheet)
    chance = between(pool.beats(strongest, needs), pool.beats(weakest, needs))
    return _with_any_cp(pool, msg("{chance} to win", chance=chance))


def to_hold(pool: Pool, needs: int, roller: Pool) -> Listed:
    """The rival splits last, so it knows what it is up against."""
    return _with_any_cp(pool, msg("{chance} to stop them", chance=percent(1 - roller.beats(pool, needs))))


def _with_any_cp(pool: Pool, *chances: Message) -> Listed:
    return listed([*chances, msg("{chance} any CP", chance=percent(pool.odds(1).complication))], " · ")
