"""Win rates in words, and whom they are for."""

from fractions import Fraction
from math import ceil

from bot.chat.words import bold, dotted, markdown, percent, say
from core.basics.text import clip
from core.basics.words import Words, listed, msg, plural
from core.editor.solver.rates import Rate, Rates
from core.editor.views import TYPICAL_SKILL, Best, Setting

NAME_SHOWN = 24


def rate_lines(rates: Rates, setting: Setting) -> list[str]:
    careful, random = rates
    if 0 in (careful.games, random.games):
        return [say("There was no time to play even one game of it. Make it shorter, or try again later.")]
    lines = _sourced(say("Careful play wins {share}", share=_share(careful)), careful)
    if careful.games:
        lines.append("-# " + say("It follows a rule of thumb, so the best play may win more."))
    lines += _sourced(say("Random play wins {share}", share=_share(random)), random)
    return [*lines, for_whom(setting), "-# " + say("Effects on dice, damage and bars are not counted.")]


def for_whom(setting: Setting) -> str:
    if setting.typical:
        return "-# " + say("For a typical character, with {value} in every skill.", value=TYPICAL_SKILL)
    return "-# " + say("For the party's best at each skill: {skills}.", skills=listed(map(_best, setting.party)))


def _share(rate: Rate) -> str:
    if rate.games:
        return bold(msg("about {share:.0%}", share=rate.share))
    return bold(percent(Fraction(rate.share)))


def _sourced(line: str, rate: Rate) -> list[str]:
    if not rate.games:
        return [dotted(line, say("exact"))]
    games = plural(
        "Simulated: {count:,} game, ±{margin}%",
        "Simulated: {count:,} games, ±{margin}%",
        rate.games,
        margin=ceil(rate.margin * 100),
    )
    return [line, f"-# {markdown(games)}"]


def _best(best: Best) -> Words:
    skill = clip(best.skill, NAME_SHOWN)
    if best.name:
        return msg("{skill} {value} ({name})", skill=skill, value=best.value, name=clip(best.name, NAME_SHOWN))
    return msg("{skill} 0 (nobody has it)", skill=skill) if best.value == 0 else skill
