"""Lucky 7 in words."""

from bot.chat import charts, words
from bot.chat.card import Card, Picture, Tone
from bot.chat.words import dotted, percent, plain
from bot.rolls.wording import WORDINGS, Wording, worded_verdict
from core.games.house_rules import HouseRules
from core.games.lucky7.odds import Odds
from core.games.lucky7.rules import QUALITIES, QUALITY, Lucky7Result, Lucky7Terms
from core.games.shape import Scene, Verdict
from core.games.sheet import Stat

POOLS = {
    "quality": "Roll as many d10s as your **Quality** (1 to 4).",
    "quality+1": "Roll one d10 more than your **Quality** (1 to 4).",
}


class Lucky7Wording(Wording[Lucky7Terms, Lucky7Result]):
    def help(self, rules: HouseRules) -> list[str]:
        return [
            POOLS[rules.lucky7_dice],
            "Keep any two and add your skill. **Reach the difficulty to succeed**; beat it by 7 for "
            "a magnificent success.",
            "Keep matching 7s or better and you add an extra die, and another for as long as they match.",
            "Kept dice under 7 are a **blunder**, even on a success. Narrate it well and the GM may award a **Fortune "
            "Token**: another die on a failing roll, or shrugging off fresh damage.",
            "`/lucky7` rolls now · `/task lucky7` sets a task · `/object stat` stores Qualities and skills",
        ]

    def terms(self, terms: Lucky7Terms, scene: Scene) -> list[str]:
        setup = terms.setup(scene)
        quality, skill = setup.quality, setup.skill
        line = dotted(
            f"Difficulty {terms.difficulty}",
            _term("Quality", quality, terms.quality),
            _term("skill", skill, terms.skill) if terms.skill not in (None, "0") else "",
            *words.modifiers(setup.standing),
        )
        unskilled = " before skill" if skill is None else ""
        if quality:
            return [line, _chances(setup.odds(quality.value)) + (f",{unskilled}" if unskilled else "")]
        table = dotted(*(percent(setup.odds(each).success) for each in QUALITIES))
        return [line, f"With Quality 1 to 4{unskilled}: {table}"]

    def headline(self, result: Lucky7Result, verdict: Verdict | None) -> tuple[str, Tone]:
        if verdict is None:
            waiting = "Pick your dice" if result.pool else "Ready to roll"
            return f"Short by {result.difficulty - result.total}" if result.kept else waiting, Tone.WAITING
        return worded_verdict(verdict)

    def working(self, result: Lucky7Result, names: tuple[str, str], for_task: bool) -> list[str]:
        skill = result.skill
        bonuses = [f"{skill.value:+} {plain(skill.name) or 'skill'}"] if skill and (skill.value or skill.name) else []
        bonuses += words.modifiers(result.standing)
        if not result.pool:
            return [dotted(f"Difficulty {result.difficulty}", _term("Quality", result.quality, None), *bonuses)]
        first = len(result.pool) - result.tokens
        pool = f"{_term('Quality', result.quality, None)}: {words.faces(result.pool[:first])}"
        if result.tokens:
            pool += f", and from Fortune {words.faces(result.pool[first:])}"
        if not result.kept:
            return [
                pool,
                " ".join([*bonuses, f"against {result.difficulty}" if bonuses else f"Against {result.difficulty}"]),
            ]
        extra = [f"+ extra {words.faces(result.extra)}"] if result.extra else []
        parts = " ".join([f"Kept {words.faces(result.kept)}", *extra, *bonuses])
        return [
            pool,
            f"{parts} = {result.total} against {result.difficulty}, margin {result.total - result.difficulty:+}",
        ]

    def story(self, result: Lucky7Result, names: tuple[str, str] = ("", "")) -> list[str]:
        effect = result.skill.magnificent if result.skill and result.success and result.magnificent else ""
        return [f"Magnificent: {plain(effect)}"] * bool(effect) + [f"> {plain(result.narration)}"] * bool(
            result.narration
        )


def odds_card(terms: Lucky7Terms, scene: Scene) -> Card:
    quality = QUALITY.read(terms.quality or "", scene.roller).value
    asked, start = terms.setup(scene).odds(quality), max(1, terms.difficulty - 8)
    # Odd or even as the asked one is, so that it is among them.
    difficulties = range(start + (terms.difficulty - start) % 2, start + 18, 2)

    def draw() -> bytes:
        table = {each: terms.but(difficulty=each).setup(scene).odds(quality) for each in difficulties}
        columns = [
            charts.Bar(
                str(each), float(odds.success), percent(odds.success), float(odds.magnificent), each == terms.difficulty
            )
            for each, odds in table.items()
        ]
        return charts.bars("Chance of success", "Below the white line, it is magnificent", "Difficulty", columns)

    described = f"Chance of success at difficulties {difficulties[0]} to {difficulties[-1]}"
    return Card(
        [
            f"### {percent(asked.success)} to succeed",
            *Lucky7Wording().terms(terms, scene),
            Picture(draw, described),
            "-# Keeping the pair most likely to succeed, and spending no Fortune Tokens",
        ],
        private=True,
    )


def _chances(odds: Odds) -> str:
    return words.chances(zip(Odds._fields, odds, strict=True))


def _term(title: str, stat: Stat | None, typed: str | None) -> str:
    if stat:
        return f"{plain(stat.name) or title} {stat.value}"
    return f"{title}: {plain(typed)}" if typed else ""


WORDINGS["lucky7"] = Lucky7Wording()
