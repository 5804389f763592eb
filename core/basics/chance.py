"""Chances as people read them."""

from fractions import Fraction


def percent(chance: Fraction) -> str:
    """Never 0% or 100% unless it is."""
    tenths = int(chance * 1000 + Fraction(1, 2))
    if chance in (0, 1):
        return f"{chance * 100}%"
    return "<0.1%" if tenths == 0 else ">99.9%" if tenths == 1000 else f"{tenths // 10}.{tenths % 10}%"


def between(low: Fraction, high: Fraction) -> str:
    return percent(low) if percent(low) == percent(high) else f"{percent(low)} to {percent(high)}"
