"""Chances as people read them."""

from fractions import Fraction

from core.basics.words import Words, in_local_marks, msg


def percent(chance: Fraction) -> str:
    """Never 0% or 100% unless it is."""
    tenths = int(chance * 1000 + Fraction(1, 2))
    if chance in (0, 1):
        return in_local_marks(f"{chance * 100}%")
    return in_local_marks("<0.1%" if tenths == 0 else ">99.9%" if tenths == 1000 else f"{tenths // 10}.{tenths % 10}%")


def between(low: Fraction, high: Fraction) -> Words:
    least, most = percent(low), percent(high)
    return least if least == most else msg("{least} to {most}", least=least, most=most)
