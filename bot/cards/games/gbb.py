"""Good, Better, Best in words."""

from functools import partial

from bot.cards import charts, words
from bot.cards.card import Card, Picture, Tone
from bot.cards.games.face import Face
from bot.cards.words import dotted, percent, plain
from core.records import Roll
from core.systems import gbb
from core.systems.gbb import GbbResult, GbbTerms
from core.systems.shape import Scene


class GbbFace(Face[GbbTerms, GbbResult]):
    HELP = (
        "Roll two dice and add a modifier. **8 or more succeeds.**",
        "The GM picks the modifier: +1, +2 or +3 is good, better or best for you; -1, -2 or -3 is the same for the "
        "opposition; 0 is challenging.",
        "A natural 12 always succeeds and a natural 2 always fails. Either earns your object 1 **karma**, which you "
        "can spend later for +1.",
        "`/gbb` rolls now · `/task gbb` sets a task · `/odds gbb` shows the chances",
    )

    def terms(self, terms: GbbTerms, scene: Scene) -> list[str]:
        modifier = terms.bonus(scene) - terms.karma
        side = (plain(scene.roller.name) or "the roller") if modifier > 0 else "the opposition"
        feel = (
            f"{modifier:+}, {('good', 'better', 'best')[abs(modifier) - 1]} for {side}"
            if modifier
            else "0, challenging"
        )
        karma = f"+{terms.karma} karma" if terms.karma else ""
        lines = [dotted(feel, karma, percent(terms.odds(scene)))]
        if standing := scene.roller.modifiers:
            capped = modifier != terms.modifier + sum(each.value for each in standing)
            parts = ", ".join([f"{terms.modifier:+} task", *words.modifiers(standing)])
            lines.append(f"-# From {parts}" + (f", held to {modifier:+}" if capped else ""))
        return lines

    def verdict(self, result: GbbResult) -> tuple[str, Tone]:
        if result.success is None:
            return f"Short by {result.offer}", Tone.WAITING
        if result.critical:
            return ("Critical success", Tone.GREAT) if result.success else ("Critical failure", Tone.AWFUL)
        return ("Success", Tone.GOOD) if result.success else ("Failure", Tone.BAD)

    def working(self, result: GbbResult, roll: Roll) -> list[str]:
        parts = [words.faces(result.dice)]
        if result.modifier:
            parts.append(f"{result.modifier:+} {'task' if roll.task else 'modifier'}")
        parts += words.modifiers(result.standing)
        if gbb.held(result.summed) != result.summed:
            parts.append(f"(held to {gbb.held(result.summed):+})")
        if karma := result.karma + result.late_karma:
            parts.append(f"+{karma} karma")
        return [f"{' '.join(parts)} = {result.total} against {gbb.TARGET}, margin {result.margin:+}"]


def odds_card(terms: GbbTerms, scene: Scene) -> Card:
    asked = terms.bonus(scene) - terms.karma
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
            *GbbFace().terms(terms, scene),
            Picture(partial(charts.bars, "Chance of success", key, "Modifier", columns), figures),
            f"-# By modifier: {figures}",
        ],
        private=True,
    )
