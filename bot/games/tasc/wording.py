"""TASC in words."""

from collections import Counter

from bot.chat.card import Tone
from bot.chat.dice import Mark, dice
from bot.chat.words import Markdown, dotted, markdown, plain, say
from bot.rolls.wording import WORDINGS, Wording, small, worded_verdict
from core.basics.chance import between
from core.basics.text import clip
from core.basics.words import listed
from core.games.effects import price
from core.games.house_rules import HouseRules
from core.games.shape import Verdict
from core.games.sheet import describe
from core.games.situations import Situation, shift
from core.games.tasc.hand import Hand
from core.games.tasc.questions import LONGEST
from core.games.tasc.result import TascResult
from core.games.tasc.spending import TASK
from core.games.tasc.views import Side, TascOutlook
from core.games.ways import Way

MOST_WAYS_NAMED = 4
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
            say("A **way** of using a skill changes the odds, and gives the points more to buy. You pick as you roll."),
            say("You spend SP, on the task itself and on extras. Then the GM spends your CP against you."),
            say("`/tasc` rolls now · `/task tasc` sets a task · `/effect list` shows what points buy"),
        ]

    def outlook(self, outlook: TascOutlook) -> list[str]:
        roller, rival = outlook.roller, outlook.rival
        lines: list[str] = [
            say("{talent}: **{chance}** for enough SP", talent=describe(talent), chance=between(*chance))
            for talent, chance in outlook.by_talent
        ] or [_chance(outlook)]
        if rival:
            lines += small(plain(roller.name), holding(roller)) + small(plain(rival.name), holding(rival))
            lines += small(targets_of(roller.hand), _lead_needed(outlook.needs))
        else:
            lines += small(holding(roller), targets_of(roller.hand), needs(outlook.needs))
        lines += circumstances(outlook.situations, roller.hand)
        if outlook.complication:
            lines += small(say("{chance} for any CP", chance=between(*outlook.complication)))
        return lines + small(_caveat(outlook))

    def asides(self, outlook: TascOutlook) -> list[str]:
        return circumstances(outlook.situations, outlook.roller.hand) + small(_caveat(outlook))

    def headline(self, result: TascResult, verdict: Verdict | None) -> tuple[str, Tone]:
        hand = result.hands[0]
        if not hand.faces:
            return say("Ready to roll"), Tone.WAITING
        outcome, tone = worded_verdict(verdict) if verdict else ("", Tone.WAITING)
        if result.opposed:
            return outcome or say("{sp} SP against {theirs} SP", sp=hand.sp, theirs=result.hands[1].sp), tone
        return dotted(outcome, _points(hand)), tone

    def working(self, result: TascResult, names: tuple[str, str], for_task: bool) -> list[str]:
        return [*self._dice(result, names), *circumstances(result.situations, *result.hands, names=names)]

    def _dice(self, result: TascResult, names: tuple[str, str]) -> list[str]:
        hand = result.hands[0]
        terms = dotted(_terms(hand), needs(result.needs))
        if not result.opposed:
            return [_thrown(hand), *small(terms)] if hand.faces else small(terms)
        rival = result.hands[1]
        if not hand.faces:
            return small(plain(names[0]), terms) + small(plain(names[1]), _terms(rival))
        return [
            _lead(hand.sp - rival.sp, names),
            _scored(names[0], hand),
            *small(_points(hand), _terms(hand)),
            _scored(names[1], rival),
            *small(_points(rival), _terms(rival)),
            *small(_lead_needed(result.needs)),
        ]

    def story(self, result: TascResult, names: tuple[str, str] = ("", "")) -> list[str]:
        lines: list[str] = []
        for each, times in Counter(result.bought).items():
            if each.key == TASK:
                continue
            cost, owner = price(each.cost * times, each.points), names[each.hand]
            if result.opposed and owner:
                lines.append(say("{cost} of {name}'s: {effect}", cost=cost, name=owner, effect=each.label))
            else:
                lines.append(say("{cost}: {effect}", cost=cost, effect=each.label))
        return lines


def targets(st: int, ct: int) -> str:
    return say("ST {st} · CT {ct}", st=st, ct=ct)


def targets_of(hand: Hand) -> str:
    return targets(hand.unsplit.st, hand.unsplit.ct)


def circumstances(situations: tuple[Situation, ...], *hands: Hand, names: tuple[str, str] = ("", "")) -> list[str]:
    """The way that each side takes and the situations in force, with what they do to the terms."""
    lines: list[str] = []
    for hand, name in zip(hands, names, strict=False):
        if hand.way and len(hands) > 1:
            lines += small(say("{name}'s way: {way}", name=name, way=hand.way.name), _changes(hand.way))
        elif hand.way:
            lines += small(say("Way: {way}", way=hand.way.name), _changes(hand.way))
    changes = {shift(situations, hand.skill_name) for hand in hands}
    alike = markdown(changes.pop().label) if len(changes) == 1 and hands[0].skill else ""
    return lines + small(markdown(listed(clip(str(each.label), LONGEST) for each in situations)), alike)


def _changes(way: Way) -> str:
    return markdown(way.shift.label)


def _ways_open(hand: Hand) -> str:
    names = list(dict.fromkeys(clip(way.name, LONGEST) for way in hand.ways))
    more = ["…"] if len(names) > MOST_WAYS_NAMED else []
    return say("Odds for plain use. Other ways: {ways}", ways=listed([*names[:MOST_WAYS_NAMED], *more]))


def needs(sp: int) -> str:
    return say("needs {sp} SP", sp=sp)


def holding(side: Side) -> str:
    """Its pool and skill, or the stats that it lacks and will be asked about."""
    hand = side.hand
    asked = say("Dice: {stat}", stat=side.dice) if side.dice else say("A talent gives the dice")
    pool = _pool(hand) if hand.dice else asked
    if hand.skills:
        return dotted(pool, say("one of {skills}", skills=listed(map(describe, hand.skills))))
    return dotted(pool, say("skill: {stat}", stat=hand.lacked) if hand.lacked and not hand.skill else _skill(hand))


def _chance(outlook: TascOutlook) -> str:
    if outlook.success is None:
        return say("Needs **{sp} SP**", sp=outlook.needs)
    if outlook.rival:
        return say("**{chance}** to win", chance=between(*outlook.success))
    return say("**{chance}** for enough SP", chance=between(*outlook.success))


def _caveat(outlook: TascOutlook) -> str:
    if outlook.secret:
        return say("The odds are secret, as the opponent is")
    if (outlook.success or outlook.by_talent) and not (outlook.roller.hand.skill or outlook.roller.hand.skills):
        return say("Odds before skill")
    if outlook.roller.hand.ways:
        return _ways_open(outlook.roller.hand)
    if outlook.success and outlook.success.low != outlook.success.high:
        return say("It depends on how skill is used")
    return ""


def _thrown(hand: Hand) -> Markdown:
    pool = hand.pool
    return dice((hand.sides, face, MARKS[pool.gives(face)]) for face in hand.faces)


def _points(hand: Hand) -> str:
    return say("{sp} SP · {cp} CP", sp=hand.sp, cp=hand.cp)


def _scored(name: str, hand: Hand) -> str:
    return say("{name}: {dice}", name=name, dice=_thrown(hand))


def _lead_needed(sp: int) -> str:
    return say("needs a lead of {sp} SP", sp=sp)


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
