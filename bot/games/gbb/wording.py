"""Good, Better, Best in words."""

from bot.chat.card import Tone
from bot.chat.dice import dice
from bot.chat.words import markdown, percent, say
from bot.rolls.wording import WORDINGS, Wording, signed, small, worded_verdict
from core.basics.words import listed
from core.games.gbb import TARGET, GbbOutlook, GbbResult, held
from core.games.house_rules import HouseRules
from core.games.shape import Verdict


class GbbWording(Wording[GbbOutlook, GbbResult]):
    def help(self, rules: HouseRules) -> list[str]:
        lines: list[str] = [
            say("Roll two dice and add a modifier. **8 or more succeeds.**"),
            say(
                "The GM picks the modifier: +1, +2 or +3 is good, better or best for you; -1, -2 or -3 is the same for "
                "the opposition; 0 is challenging."
            ),
        ]
        if rules.criticals:
            lines.append(say("A natural 12 always succeeds and a natural 2 always fails."))
        if rules.karma:
            lines.append(say("A natural 2 or 12 earns your object 1 **karma**."))
            if rules.karma_timing == "before":
                lines.append(say("Spend karma before a roll, for +1 a point."))
            else:
                lines.append(say("When karma would turn a failure into a success, you are offered it, at +1 a point."))
        return [*lines, say("`/gbb` rolls now · `/task gbb` sets a task · `/odds gbb` shows the chances")]

    def outlook(self, outlook: GbbOutlook) -> list[str]:
        return [say("**{chance}** to succeed", chance=percent(outlook.odds)), *terms_lines(outlook)]

    def headline(self, result: GbbResult, verdict: Verdict | None) -> tuple[str, Tone]:
        return worded_verdict(verdict) if verdict else (say("Short by {amount}", amount=result.offer), Tone.WAITING)

    def working(self, result: GbbResult, names: tuple[str, str], for_task: bool) -> list[str]:
        bonuses = _bonuses(result, for_task)
        added = listed([dice((6, face, "plain") for face in result.dice), signed(result.bonus, bonuses)], " ")
        line = say("{sum} = **{total}** against {target}", sum=added, total=result.total, target=TARGET)
        if result.overruled:
            stands = say("A natural {natural} stands whatever is added", natural=result.natural)
            return [line, *small(*bonuses), *small(stands)]
        return [line, *small(*bonuses, say("margin {margin:+}", margin=result.margin))]


def terms_lines(outlook: GbbOutlook) -> list[str]:
    setup = outlook.setup
    lines = small(_feel(setup.level, outlook.name), say("{karma:+} karma", karma=setup.karma) if setup.karma else "")
    if not setup.standing:
        return lines
    task = [say("{value:+} task", value=setup.modifier)] if setup.modifier else []
    sources = listed([*task, *(each.label for each in setup.standing)])
    if setup.capped:
        return lines + small(say("From {sources}, held to {level:+}", sources=sources, level=setup.level))
    return lines + small(say("From {sources}", sources=sources))


def _feel(level: int, name: str) -> str:
    if level > 0 and name:
        return {
            1: say("+1, good for {name}", name=name),
            2: say("+2, better for {name}", name=name),
            3: say("+3, best for {name}", name=name),
        }[level]
    return {
        -3: say("-3, best for the opposition"),
        -2: say("-2, better for the opposition"),
        -1: say("-1, good for the opposition"),
        0: say("Challenging (modifier 0)"),
        1: say("+1, good for the roller"),
        2: say("+2, better for the roller"),
        3: say("+3, best for the roller"),
    }[level]


def _bonuses(result: GbbResult, for_task: bool) -> list[str]:
    bonuses: list[str] = []
    if value := result.modifier:
        bonuses.append(say("{value:+} task", value=value) if for_task else say("{value:+} modifier", value=value))
    bonuses += [markdown(each.label) for each in result.standing]
    if held(result.summed) != result.summed:
        bonuses.append(say("held to {level:+}", level=held(result.summed)))
    if karma := result.karma + result.late_karma:
        bonuses.append(say("{karma:+} karma", karma=karma))
    return bonuses


WORDINGS["gbb"] = GbbWording()
