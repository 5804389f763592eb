"""Ordinary dice in words."""

from bot.chat.card import Tone
from bot.chat.dice import MOST_PICTURES, as_text, die
from bot.chat.words import Markdown, dotted, markdown, plain, say
from bot.rolls.wording import WORDINGS, Wording, small
from core.basics.words import plural
from core.games.house_rules import HouseRules
from core.games.notation import Face, Group, Throw
from core.games.plain import PlainResult
from core.games.shape import Outlook, Verdict
from core.games.sheet import describe


class PlainWording(Wording[Outlook, PlainResult]):
    def help(self, rules: HouseRules) -> list[str]:
        return [
            say("`/roll` takes ordinary notation: `d20`, `2d6+1`, `d%`, `4dF`."),
            say("`2d6+Fencing` adds a stat from your character's sheet, and their standing modifiers."),
            say(
                "`4d6kh3` keeps the highest three and `4d6dl1` drops the lowest. `3d6!` explodes. "
                "`4d6ro1` rerolls 1s once, and `rr1` until they go. `6d10>=7` counts successes."
            ),
            say(
                "In a campaign, dice come from a sealed seed that anyone can check later: "
                "see `/fair show` and `/stats`."
            ),
        ]

    def headline(self, result: PlainResult, verdict: Verdict | None) -> tuple[str, Tone]:
        first, totals = result.throws[0], plain(", ".join(str(throw.total) for throw in result.throws))
        if not first.counts:
            return totals, Tone.PLAIN
        if len(result.throws) > 1:
            return say("{totals} successes", totals=totals), Tone.PLAIN
        return markdown(plural("{count} success", "{count} successes", first.total)), Tone.PLAIN

    def working(self, result: PlainResult, names: tuple[str, str], for_task: bool) -> list[str]:
        read, times = Markdown(f"`{result.read}`"), len(result.throws)
        faces = [face for throw in result.throws for group in throw.groups for face in group.dice]
        if times == 1:
            lines, rolled = [_parts(result.throws[0])], read
        else:
            lines = [f"**{throw.total}**: {_parts(throw)}" for throw in result.throws]
            rolled = markdown(plural("{dice}, {count} time", "{dice}, {count} times", times, dice=read))
        if len(faces) > MOST_PICTURES:
            lines = [as_text(line) for line in lines]
        capped = say("stopped at the limit of extra dice") if any(throw.capped for throw in result.throws) else ""
        sources = [
            *(plain(describe(stat)) for stat in result.stats),
            *(markdown(each.label) for each in result.standing),
        ]
        return lines + small(rolled, *sources, capped) + small(_key(faces))


def _key(faces: list[Face]) -> str:
    """The meaning of each mark that these dice bear."""
    return dotted(
        say("struck out: dropped") if any(face.dropped for face in faces) else "",
        say("r: rerolled") if any(face.rerolled for face in faces) else "",
        say("!: exploded") if any(face.exploded for face in faces) else "",
        say("✓: success") if any(face.hit for face in faces) else "",
    )


def _parts(throw: Throw) -> str:
    line = " ".join(part.replace("*", "×") if isinstance(part, str) else _group(part) for part in throw.parts)
    return f"\\{line}" if line.startswith("-") else line  # or it would start a list


def _group(group: Group) -> str:
    return " ".join(_die(group.sides, face) for face in group.dice)


def _die(sides: int, face: Face) -> str:
    marks = "".join(mark for mark, borne in (("r", face.rerolled), ("!", face.exploded), ("✓", face.hit)) if borne)
    return die(sides, face.value, "dropped" if face.dropped or face.rerolled else "plain") + marks


WORDINGS["dice"] = PlainWording()
