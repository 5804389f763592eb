"""Lucky 7 in words."""

from collections.abc import Iterable

from bot.chat.card import Tone
from bot.chat.dice import dice
from bot.chat.words import Markdown, dotted, markdown, percent, plain, say
from bot.rolls.wording import WORDINGS, Wording, worded_verdict
from core.basics.words import listed
from core.games.house_rules import HouseRules
from core.games.lucky7.rules import Lucky7Outlook, Lucky7Result
from core.games.shape import Verdict, worded_chances
from core.games.sheet import Stat, describe


class Lucky7Wording(Wording[Lucky7Outlook, Lucky7Result]):
    def help(self, rules: HouseRules) -> list[str]:
        if rules.lucky7_dice == "quality":
            pool = say("Roll as many d10s as your **Quality** (1 to 4).")
        else:
            pool = say("Roll one d10 more than your **Quality** (1 to 4).")
        return [
            pool,
            say(
                "Keep any two and add your skill. **Reach the difficulty to succeed**; beat it by 7 for "
                "a magnificent success."
            ),
            say("Keep matching 7s or better and you add an extra die, and another for as long as they match."),
            say(
                "Kept dice under 7 are a **blunder**, even on a success. Narrate it well and the GM may award a "
                "**Fortune Token**: another die on a failing roll, or shrugging off fresh damage."
            ),
            say("`/lucky7` rolls now · `/task lucky7` sets a task · `/object stat` stores Qualities and skills"),
        ]

    def outlook(self, outlook: Lucky7Outlook) -> list[str]:
        setup = outlook.setup
        terms = dotted(
            say("Difficulty {difficulty}", difficulty=setup.difficulty),
            _quality(setup.quality, outlook.quality),
            _skill(setup.skill, outlook.skill) if outlook.skill not in (None, "0") else "",
            *(markdown(each.label) for each in setup.standing),
        )
        return [terms, _chances(outlook)]

    def headline(self, result: Lucky7Result, verdict: Verdict | None) -> tuple[str, Tone]:
        if verdict:
            return worded_verdict(verdict)
        if result.kept:
            return say("Short by {amount}", amount=-result.margin), Tone.WAITING
        return say("Pick your dice") if result.pool else say("Ready to roll"), Tone.WAITING

    def working(self, result: Lucky7Result, names: tuple[str, str], for_task: bool) -> list[str]:
        bonuses, difficulty = _bonuses(result), result.difficulty
        if not result.pool:
            return [dotted(say("Difficulty {difficulty}", difficulty=difficulty), _quality(result.quality), *bonuses)]
        if not result.kept:
            return [_pool(result), dotted(say("Difficulty {difficulty}", difficulty=difficulty), *bonuses)]
        extra = say("+ extra {dice}", dice=_d10s(result.extra)) if result.extra else None
        added = listed([_d10s(result.kept), extra, *bonuses], " ")
        return [
            _pool(result),
            say(
                "Kept {sum} = {total} against {difficulty}, margin {margin:+}",
                sum=added,
                total=result.total,
                difficulty=difficulty,
                margin=result.margin,
            ),
        ]

    def story(self, result: Lucky7Result, names: tuple[str, str] = ("", "")) -> list[str]:
        lines: list[str] = []
        if result.success and result.magnificent and result.skill and result.skill.magnificent:
            lines.append(say("Magnificent: {effect}", effect=result.skill.magnificent))
        if result.narration:
            lines.append(f"> {plain(result.narration)}")
        return lines


def _chances(outlook: Lucky7Outlook) -> str:
    setup = outlook.setup
    if setup.quality is None:
        table = listed((percent(odds.success) for odds in outlook.odds.values()), " · ")
        if setup.skill is None:
            return say("With Quality 1 to 4 before skill: {chances}", chances=table)
        return say("With Quality 1 to 4: {chances}", chances=table)
    odds = outlook.odds[setup.quality.value]
    chances = worded_chances([("success", odds.success), ("magnificent", odds.magnificent), ("blunder", odds.blunder)])
    return markdown(chances) if setup.skill else say("{chances}, before skill", chances=chances)


def _quality(stat: Stat | None, typed: str | None = None) -> Markdown:
    """`typed` is the stat that the terms name, for a sheet that lacks it."""
    if stat:
        return plain(describe(stat)) if stat.name else say("Quality {value}", value=stat.value)
    return say("Quality: {stat}", stat=typed) if typed else Markdown()


def _skill(stat: Stat | None, typed: str | None) -> Markdown:
    if stat:
        return plain(describe(stat)) if stat.name else say("skill {value}", value=stat.value)
    return say("skill: {stat}", stat=typed) if typed else Markdown()


def _bonuses(result: Lucky7Result) -> list[Markdown]:
    skill, standing = result.skill, [markdown(each.label) for each in result.standing]
    if skill and skill.name:
        return [Markdown(f"{skill.value:+} {plain(skill.name)}"), *standing]
    return [say("{value:+} skill", value=skill.value), *standing] if skill and skill.value else standing


def _pool(result: Lucky7Result) -> str:
    quality, thrown = _quality(result.quality), _d10s(result.first_throw)
    if not result.tokens:
        return say("{quality}: {dice}", quality=quality, dice=thrown)
    bought = _d10s(result.pool[-result.tokens :])
    return say("{quality}: {dice}, and from Fortune {bought}", quality=quality, dice=thrown, bought=bought)


def _d10s(faces: Iterable[int]) -> Markdown:
    return dice((10, face, "plain") for face in faces)


WORDINGS["lucky7"] = Lucky7Wording()
