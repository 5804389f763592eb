"""Ordinary dice in words."""

from bot.chat.card import Tone
from bot.chat.words import plain
from bot.rolls.wording import WORDINGS, Wording
from core.games.house_rules import HouseRules
from core.games.notation import Face, Throw
from core.games.plain import PlainResult, PlainTerms
from core.games.shape import Verdict


class PlainWording(Wording[PlainTerms, PlainResult]):
    def help(self, rules: HouseRules) -> list[str]:
        return [
            "`/roll` takes ordinary notation: `d20`, `2d6+1`, `d%`, `4dF`.",
            "`4d6kh3` keeps the highest three and `4d6dl1` drops the lowest. `3d6!` explodes. "
            "`4d6ro1` rerolls 1s once, "
            "and `rr1` until they go. `6d10>=7` counts successes.",
            "In a campaign, dice come from a sealed seed that anyone can check later: see `/fair show` and `/stats`.",
        ]

    def headline(self, result: PlainResult, verdict: Verdict | None) -> tuple[str, Tone]:
        totals = ", ".join(str(throw.total) for throw in result.throws)
        unit = "" if not result.throws[0].counts else " success" if totals == "1" else " successes"
        return plain(totals) + unit, Tone.PLAIN

    def working(self, result: PlainResult, names: tuple[str, str], for_task: bool) -> list[str]:
        if len(result.throws) == 1:
            lines = [f"`{result.read}`: {_parts(result.throws[0])}"]
        else:
            lines = [f"`{result.read}`, {len(result.throws)} times"]
            lines += [f"**{throw.total}**: {_parts(throw)}" for throw in result.throws]
        dice = [
            die for throw in result.throws for part in throw.parts if not isinstance(part, str) for die in part.dice
        ]
        key = {
            "struck out: dropped": any(die.dropped for die in dice),
            "r: rerolled": any(die.rerolled for die in dice),
            "!: exploded": any(die.exploded for die in dice),
            "✓: success": any(die.hit for die in dice),
            "stopped at the limit of extra dice": any(throw.capped for throw in result.throws),
        }
        used = " · ".join(meaning for meaning, shown in key.items() if shown)
        return [*lines, f"-# {used}"] if used else lines


def _parts(throw: Throw) -> str:
    return " ".join(
        part.replace("*", "×") if isinstance(part, str) else " ".join(map(_die, part.dice)) for part in throw.parts
    )


def _die(die: Face) -> str:
    shown = f"[{die.value}{'r' * die.rerolled}{'!' * die.exploded}{'✓' * die.hit}]"
    return f"~~{shown}~~" if die.dropped or die.rerolled else shown


WORDINGS["dice"] = PlainWording()
