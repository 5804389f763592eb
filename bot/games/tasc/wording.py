"""TASC in words."""

from bot.chat.card import Tone
from bot.chat.dice import Mark, dice
from bot.chat.words import Markdown, dotted, markdown, plain, say
from bot.rolls.wording import WORDINGS, Wording, worded_verdict
from core.basics.words import listed
from core.games.effects import price
from core.games.house_rules import HouseRules
from core.games.shape import Verdict
from core.games.sheet import describe
from core.games.tasc.hand import Hand
from core.games.tasc.result import TascResult
from core.games.tasc.spending import TASK
from core.games.tasc.views import Side, SplitOdds, TascOutlook

MARKS: dict[tuple[int, int], Mark] = {(0, 0): "plain", (1, 0): "sp", (0, 1): "cp", (1, 1): "both"}


class TascWording(Wording[TascOutlook, TascResult]):
    def help(self, rules: HouseRules) -> list[str]:
        return [
            say(
                "Roll a pool of dice. Each one at or above the success target gives a **success point** (SP); "
                "each one at or below the complication target gives a **complication point** (CP)."
            ),
            say(
                "Unless the GM says otherwise that is {dice}d{sides}, with SP on {st} or more and CP on {ct} or less.",
                dice=rules.tasc_dice,
                sides=rules.tasc_die,
                st=min(rules.tasc_st, rules.tasc_die),
                ct=min(rules.tasc_ct, rules.tasc_die),
            ),
            say("Your skill lowers those two targets, split as you like: more success, or fewer complications."),
            say("You spend SP, on the task itself and on extras. Then the GM spends your CP against you."),
            say("`/tasc` rolls now · `/task tasc` sets a task · `/effect list` shows what points buy"),
        ]

    def outlook(self, outlook: TascOutlook) -> list[str]:
        roller, rival = outlook.roller, outlook.rival
        terms = dotted(holding(roller), targets(roller.hand.st, roller.hand.ct), needs(outlook.needs))
        lines = [dotted(plain(roller.name), terms), dotted(plain(rival.name), holding(rival))] if rival else [terms]
        lines += map(split_line, outlook.splits)
        if outlook.secret:
            lines.append("-# " + say("The odds are secret, as the opponent is"))
        elif outlook.splits and not roller.hand.skill:
            lines.append("-# " + say("Odds before skill"))
        return lines

    def headline(self, result: TascResult, verdict: Verdict | None) -> tuple[str, Tone]:
        hand = result.hands[0]
        if not hand.faces:
            return say("Ready to roll"), Tone.WAITING
        outcome, tone = worded_verdict(verdict) if verdict else ("", Tone.WAITING)
        if result.opposed:
            return dotted(outcome, say("{sp} SP against {theirs} SP", sp=hand.sp, theirs=result.hands[1].sp)), tone
        return dotted(outcome, say("{sp} SP · {cp} CP", sp=hand.sp, cp=hand.cp)), tone

    def working(self, result: TascResult, names: tuple[str, str], for_task: bool) -> list[str]:
        hand = result.hands[0]
        terms = dotted(_terms(hand), needs(result.needs))
        if not result.opposed:
            return [_thrown(hand), f"-# {terms}"] if hand.faces else [terms]
        rival = result.hands[1]
        if not hand.faces:
            return [f"{plain(names[0])}: {terms}", f"{plain(names[1])}: {_terms(rival)}"]
        return [
            _scored(names[0], hand),
            f"-# {terms}",
            _scored(names[1], rival),
            f"-# {_terms(rival)}",
            _lead(hand.sp - rival.sp, names),
        ]

    def story(self, result: TascResult, names: tuple[str, str] = ("", "")) -> list[str]:
        lines: list[str] = []
        for each in result.bought:
            if each.key == TASK:
                continue
            cost, owner = price(each.cost, each.points), names[each.hand]
            if result.opposed and owner:
                lines.append(say("{cost} of {name}'s: {effect}", cost=cost, name=owner, effect=each.label))
            else:
                lines.append(say("{cost}: {effect}", cost=cost, effect=each.label))
        return lines


def targets(st: int, ct: int) -> str:
    return say("ST {st} · CT {ct}", st=st, ct=ct)


def needs(sp: int) -> str:
    return say("needs {sp} SP", sp=sp)


def holding(side: Side) -> str:
    """Its pool and skill, or the stats that it lacks and will be asked about."""
    hand = side.hand
    pool = _pool(hand) if hand.dice else say("Dice: {stat}", stat=side.dice)
    return dotted(pool, say("skill: {stat}", stat=hand.lacked) if hand.lacked and not hand.skill else _skill(hand))


def split_line(odds: SplitOdds) -> str:
    if any(odds.split):
        return say("At ST {st}, CT {ct}: {chances}", st=odds.pool.st, ct=odds.pool.ct, chances=odds.chances)
    return markdown(odds.chances)


def _thrown(hand: Hand) -> Markdown:
    pool = hand.pool
    return dice((hand.sides, face, MARKS[pool.gives(face)]) for face in hand.faces)


def _scored(name: str, hand: Hand) -> str:
    return say("{name}: {dice} = {sp} SP, {cp} CP", name=name, dice=_thrown(hand), sp=hand.sp, cp=hand.cp)


def _lead(lead: int, names: tuple[str, str]) -> str:
    if not lead:
        return say("A tie: nothing is accomplished.")
    return say("{name} is ahead by {sp} SP.", name=names[0] if lead > 0 else names[1], sp=abs(lead))


def _terms(hand: Hand) -> str:
    return dotted(_pool(hand) if hand.dice else "", _skill(hand), targets(hand.pool.st, hand.pool.ct))


def _pool(hand: Hand) -> str:
    talent = describe(hand.dice) if hand.dice and hand.dice.name else None
    sources = markdown(listed([talent, *(each.label for each in hand.standing)]))
    pool = f"{hand.pool.dice}d{hand.sides}"
    return f"{pool} ({sources})" if sources else pool


def _skill(hand: Hand) -> str:
    skill = hand.skill
    if skill and skill.name:
        return plain(describe(skill))
    return say("skill {value}", value=skill.value) if skill and skill.value else ""


WORDINGS["tasc"] = TascWording()
