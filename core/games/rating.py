"""A term that is typed as a number or as the name of a stat."""

from collections.abc import Iterable
from dataclasses import dataclass

from core.basics import text
from core.basics.refusal import Refusal
from core.basics.translations import means
from core.basics.words import Message, listed, msg
from core.games.sheet import KINDS, Kind, Sheet, Stat


@dataclass(frozen=True, slots=True)
class Rating:
    title: Message
    low: int
    high: int
    kinds: tuple[Kind, ...]  # of the stats that can give it
    usual: range  # the numbers that a menu offers

    def find(self, typed: str | None, sheet: Sheet) -> Stat | None:
        """None when the term is missing or doesn't suit this sheet, so that its player must be asked."""
        try:
            return None if typed is None else self.read(typed, sheet)
        except Refusal:
            return None

    def read(self, typed: str, sheet: Sheet) -> Stat:
        value = text.number(typed)
        if value is None:
            return self._stat(typed, sheet)
        if not self.suits(value):
            raise Refusal(
                msg(
                    "{term} runs from {low} to {high}, not {value}.",
                    term=self.title,
                    low=self.low,
                    high=self.high,
                    value=value,
                )
            )
        return Stat(name="", value=value)

    def suits(self, value: int) -> bool:
        return self.low <= value <= self.high

    def tidy(self, typed: str | None) -> str | None:
        """The term as it is stored. A number is checked now; a stat's name waits for a sheet."""
        if typed is None or not text.tidy(typed):
            return None
        if text.number(typed) is None:
            return text.name(typed)
        return str(self.read(typed, Sheet()).value)

    def stats(self, sheet: Sheet) -> list[Stat]:
        """Those of the right kind, whatever their values."""
        return [stat for stat in sheet.stats if stat.kind is None or stat.kind in self.kinds]

    def offers(self, sheet: Sheet, numbers: Iterable[int] | None = None) -> list[Stat]:
        """What a player may answer when asked: the stats that suit, then plain numbers."""
        suited = [stat for stat in self.stats(sheet) if self.suits(stat.value)]
        return suited + [Stat(name="", value=number) for number in (self.usual if numbers is None else numbers)]

    def marked(self, sheet: Sheet) -> list[Stat]:
        """Those that suit, and are marked as this kind."""
        return [stat for stat in self.stats(sheet) if stat.kind and self.suits(stat.value)]

    def best(self, sheet: Sheet, preferred: str = "") -> Stat | None:
        """Of the stats that are marked as this kind: the one of that name, or else the highest."""
        marked = self.marked(sheet)
        return max(marked, key=lambda stat: (means(stat.name, preferred), stat.value), default=None)

    def _stat(self, name: str, sheet: Sheet) -> Stat:
        stat = sheet.stat(name)
        if stat is None:
            raise Refusal(_no_such_stat(name, sheet, self.stats(sheet)))
        if stat.kind and stat.kind not in self.kinds:
            raise Refusal(
                msg(
                    "{stat} is listed under {kind}, and this takes one that is listed under {wanted}. "
                    "Pick another, or type a number.",
                    stat=stat.name,
                    kind=KINDS[stat.kind].heading,
                    wanted=KINDS[self.kinds[0]].heading,
                )
            )
        if not self.suits(stat.value):
            raise Refusal(
                msg(
                    "{term} runs from {low} to {high}, and {stat} is {value}.",
                    term=self.title,
                    low=self.low,
                    high=self.high,
                    stat=stat.name,
                    value=stat.value,
                )
            )
        return stat


def _no_such_stat(stat: str, sheet: Sheet, suited: list[Stat]) -> Message:
    if not sheet.name:
        return msg("No object is rolling, so there is no stat called “{stat}”. Type a number.", stat=stat)
    if not suited:
        return msg(
            "{name} has no stat called “{stat}”. Add it with /object stat, or type a number.",
            name=sheet.name,
            stat=stat,
        )
    return msg(
        "{name} has no stat called “{stat}”. Its stats include {known}. Pick one, or type a number.",
        name=sheet.name,
        stat=stat,
        known=listed(each.name for each in suited[:8]),
    )
