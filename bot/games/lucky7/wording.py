"""Lucky 7 in words."""

from collections.abc import Iterable

from bot.chat.card import Tone
from bot.chat.dice import dice
from bot.chat.words import Markdown, dotted, markdown, percent, plain, say
from bot.rolls.wording import WORDINGS, Wording, signed, small, worded_verdict
from core.basics.chance import between
from core.basics.text import clip
from core.basics.words import Listed, listed, plural
from core.games.house_rules import HouseRules
from core.games.lucky7.odds import Odds
from core.games.lucky7.result import Lucky7Result
from core.games.lucky7.rules import Lucky7Outlook
from core.games.shape import Verdict, worded_chances
from core.games.sheet import Stat, describe

MOST_BESIDE_THE_SUM = 4  # dice, on a phone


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
        return [_chance(outlook), *terms_lines(outlook)]

    def headline(self, result: Lucky7Result, verdict: Verdict | None) -> tuple[str, Tone]:
        if verdict:
            return worded_verdict(verdict)
        if result.kept:
            return say("Short by {amount}", amount=-result.margin), Tone.WAITING
        return say("Pick your dice") if result.pool else say("Ready to roll"), Tone.WAITING

    def working(self, result: Lucky7Result, names: tuple[str, str], for_task: bool) -> list[str]:
        terms = small(_quality(result.quality), *_bonuses(result))
        difficulty = say("Difficulty **{difficulty}**", difficulty=result.difficulty)
        if not result.pool:
            return [difficulty, *terms]
        if not result.kept:
            return [dotted(_d10s(result.pool), difficulty), *terms, *_more_dice(result)]
        return [
            *_sum(result),
            *small(_quality(result.quality), *_bonuses(result), say("margin {margin:+}", margin=result.margin)),
            *_more_dice(result),
        ]

    def story(self, result: Lucky7Result, names: tuple[str, str] = ("", "")) -> list[str]:
        lines: list[str] = []
        if result.success and result.magnificent and result.skill and result.skill.magnificent:
            lines.append(say("Magnificent: {effect}", effect=result.skill.magnificent))
        if result.narration:
            lines.append(f"> {plain(result.narration)}")
        return lines


def terms_lines(outlook: Lucky7Outlook) -> list[str]:
    setup = outlook.setup
    terms = small(
        say("Difficulty {difficulty}", difficulty=setup.difficulty),
        _quality(setup.quality, outlook.quality),
        _skill(setup.skill, outlook.skill) if outlook.skill not in (None, "0") else "",
        *(markdown(each.label) for each in setup.standing),
    )
    if setup.quality is None:
        table = listed((_chance_with(setup.qualities, *each) for each in outlook.odds.items()), " · ")
        return terms + small(say("By Quality: {chances}", chances=table))
    odds = outlook.odds[setup.quality.value]
    return terms + small(markdown(worded_chances([("magnificent", odds.magnificent), ("blunder", odds.blunder)])))


def _chance_with(qualities: Iterable[Stat], value: int, odds: Odds) -> Listed:
    names = clip(", ".join(stat.name for stat in qualities if stat.value == value), 40)
    return listed([names, percent(odds.success)], " ")


def _chance(outlook: Lucky7Outlook) -> str:
    chances = [odds.success for odds in outlook.odds.values()]
    chance = between(chances[0], chances[-1])
    if outlook.setup.skill is None:
        return say("**{chance}** before skill", chance=chance)
    return say("**{chance}** to succeed", chance=chance)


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


def _sum(result: Lucky7Result) -> list[str]:
    thrown = Markdown(f"{_pool(result)} + {_d10s(result.extra)}") if result.extra else _pool(result)
    crowded = len(result.pool + result.extra) > MOST_BESIDE_THE_SUM
    bonus = signed(result.bonus, _bonuses(result))
    added = listed([result.total - result.bonus if crowded else thrown, bonus], " ")
    if crowded and not bonus:
        return [thrown, say("**{total}** against {target}", total=result.total, target=result.difficulty)]
    line = say("{sum} = **{total}** against {target}", sum=added, total=result.total, target=result.difficulty)
    return [thrown, line] if crowded else [line]


def _pool(result: Lucky7Result) -> Markdown:
    """In the order thrown, with the dice that weren't kept struck out."""
    places = zip(result.pool, result.were_kept, strict=True)
    return dice((10, face, "plain" if kept else "dropped") for face, kept in places)


def _more_dice(result: Lucky7Result) -> list[str]:
    bought = plural("{count} die from Fortune", "{count} dice from Fortune", result.tokens)
    earned = plural("{count} extra die for the match", "{count} extra dice for the match", len(result.extra))
    return small(markdown(bought) if result.tokens else "", markdown(earned) if result.extra else "")


def _d10s(faces: Iterable[int]) -> Markdown:
    return dice((10, face, "plain") for face in faces)


WORDINGS["lucky7"] = Lucky7Wording()
