"""Good, Better, Best in words."""

from functools import partial

from bot.chat import charts, words
from bot.chat.card import Card, Picture, Tone
from bot.chat.words import dotted, percent, plain
from bot.rolls.wording import WORDINGS, Wording, worded_verdict
from core.games import gbb
from core.games.gbb import GbbResult, GbbTerms
from core.games.house_rules import HouseRules
from core.games.shape import Scene, Verdict

SPENDING = {
    "before": "Spend karma before a roll, for +1 a point.",
    "after": "When karma would turn a failure into a success, you are offered it, at +1 a point.",
}


class GbbWording(Wording[GbbTerms, GbbResult]):
    def help(self, rules: HouseRules) -> list[str]:
        lines = [
            "Roll two dice and add a modifier. **8 or more succeeds.**",
            "The GM picks the modifier: +1, +2 or +3 is good, better or best for you; -1, -2 or -3 is the same for "
            "the opposition; 0 is challenging.",
        ]
        if rules.criticals:
            lines.append("A natural 12 always succeeds and a natural 2 always fails.")
        if rules.karma:
            lines += ["A natural 2 or 12 earns your object 1 **karma**.", SPENDING[rules.karma_timing]]
        return [*lines, "`/gbb` rolls now · `/task gbb` sets a task · `/odds gbb` shows the chances"]

    def terms(self, terms: GbbTerms, scene: Scene) -> list[str]:
        setup = terms.setup(scene)
        modifier = setup.level
        side = (plain(scene.roller.name) or "you") if modifier > 0 else "the opposition"
        feel = (
            f"{modifier:+}, {('good', 'better', 'best')[abs(modifier) - 1]} for {side}"
            if modifier
            else "0, challenging"
        )
        karma = f"+{setup.karma} karma" if setup.karma else ""
        lines = [dotted(feel, karma, percent(setup.odds))]
        if standing := setup.standing:
            capped = modifier != terms.modifier + sum(each.value for each in standing)
            parts = ", ".join([f"{terms.modifier:+} task", *words.modifiers(standing)])
            lines.append(f"-# From {parts}" + (f", held to {modifier:+}" if capped else ""))
        return lines

    def headline(self, result: GbbResult, verdict: Verdict | None) -> tuple[str, Tone]:
        return worded_verdict(verdict) if verdict else (f"Short by {result.offer}", Tone.WAITING)

    def working(self, result: GbbResult, names: tuple[str, str], for_task: bool) -> list[str]:
        parts = [words.faces(result.dice)]
        if result.modifier:
            parts.append(f"{result.modifier:+} {'task' if for_task else 'modifier'}")
        parts += words.modifiers(result.standing)
        if gbb.held(result.summed) != result.summed:
            parts.append(f"(held to {gbb.held(result.summed):+})")
        if karma := result.karma + result.late_karma:
            parts.append(f"+{karma} karma")
        working = f"{' '.join(parts)} = {result.total} against {gbb.TARGET}"
        if result.critical and result.success != (result.margin >= 0):
            return [f"{working}, but a natural {result.natural} stands whatever is added"]
        return [f"{working}, margin {result.margin:+}"]


def odds_card(terms: GbbTerms, scene: Scene) -> Card:
    # The question is what that much karma would do, whether or not it is at hand.
    rules = scene.rules.but(karma=True, karma_timing="before")
    scene = scene._replace(rules=rules, roller=scene.roller._replace(karma=terms.karma))
    asked = terms.setup(scene).level
    table = {level: gbb.odds(level + terms.karma, scene.rules.criticals) for level in GbbTerms.LEVELS}
    columns = [
        charts.Bar(GbbTerms.LEVELS[level], float(chance), percent(chance), marked=level == asked)
        for level, chance in table.items()
    ]
    key = f"With {terms.karma} karma spent" if terms.karma else "2d6 + modifier, against 8"
    figures = dotted(*(f"{GbbTerms.LEVELS[level]}: {percent(chance)}" for level, chance in table.items()))
    return Card(
        [
            f"### {percent(table[asked])} to succeed",
            *GbbWording().terms(terms, scene),
            Picture(partial(charts.bars, "Chance of success", key, "Modifier", columns), figures),
            f"-# By modifier: {figures}",
        ],
        private=True,
    )


WORDINGS["gbb"] = GbbWording()
