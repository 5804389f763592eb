"""TASC in words."""

from functools import partial

from bot.chat import charts, words
from bot.chat.card import Card, Picture, Tone
from bot.chat.words import dotted, percent, plain
from bot.rolls.wording import WORDINGS, Wording, worded_verdict
from core.games.house_rules import HouseRules
from core.games.shape import Scene, Verdict
from core.games.tasc import chances
from core.games.tasc.hand import Hand
from core.games.tasc.pool import Split
from core.games.tasc.result import TASK, TascResult
from core.games.tasc.terms import TascTerms

MARKS = {(0, 0): "", (1, 0): "→SP", (0, 1): "→CP", (1, 1): "→SP+CP"}


class TascWording(Wording[TascTerms, TascResult]):
    def help(self, rules: HouseRules) -> list[str]:
        return [
            "Roll a pool of dice. Each one at or above the success target gives a **success point** "
            "(SP); each one at or "
            "below the complication target gives a **complication point** (CP).",
            f"Unless the GM says otherwise that is {rules.tasc_dice}d{rules.tasc_die}, with SP on "
            f"{min(rules.tasc_st, rules.tasc_die)} or more and CP on {min(rules.tasc_ct, rules.tasc_die)} or less.",
            "Your skill lowers those two targets, split as you like: more success, or fewer complications.",
            "You spend SP, on the task itself and on extras. Then the GM spends your CP against you.",
            "`/tasc` rolls now · `/task tasc` sets a task · `/challenge start` runs a whole scene",
        ]

    def terms(self, terms: TascTerms, scene: Scene) -> list[str]:
        hand, *rivals = terms.setup(scene).hands
        targets = dotted(f"ST {hand.st}", f"CT {hand.ct}", f"needs {terms.needs} SP")
        if scene.rival is None:
            lines = [dotted(_holding(hand, terms.dice), targets)]
            odds = partial(chances.alone, needs=terms.needs)
        elif not scene.rival.name:
            return [dotted(_holding(hand, terms.dice), targets), "-# The odds are secret, as the opponent is"]
        else:
            lines = [
                dotted(plain(scene.roller.name), _holding(hand, terms.dice), targets),
                dotted(plain(scene.rival.name), _holding(rivals[0], terms.against_dice or terms.dice)),
            ]
            odds = partial(chances.to_win, needs=terms.needs, rival=rivals[0], rivals_sheet=scene.rival)
        if hand.dice:
            ends = dict.fromkeys((hand.splits[0], hand.splits[-1]))
            lines += [_at(hand, split) + odds(hand.but(split=split).pool) for split in ends]
            lines += [] if hand.skill else ["-# Odds before skill"]
        return lines

    def headline(self, result: TascResult, verdict: Verdict | None) -> tuple[str, Tone]:
        hand = result.hands[0]
        if not hand.faces:
            return "Ready to roll", Tone.WAITING
        outcome, tone = worded_verdict(verdict) if verdict else ("", Tone.WAITING)
        if result.opposed:
            return dotted(outcome, f"{hand.sp} SP against {result.hands[1].sp} SP"), tone
        return dotted(outcome, f"{hand.sp} SP", f"{hand.cp} CP"), tone

    def working(self, result: TascResult, names: tuple[str, str], for_task: bool) -> list[str]:
        lines = []
        for hand, name in zip(result.hands, names, strict=False):
            pool, owner = hand.pool, f"{plain(name)}: " if result.opposed else ""
            if hand.faces:
                faces = " ".join(f"[{face}{MARKS[pool.gives(face)]}]" for face in hand.faces)
                lines.append(f"{owner}{faces} = {hand.sp} SP, {hand.cp} CP" if result.opposed else faces)
            needs = f"needs {result.needs} SP" if hand is result.hands[0] else ""
            terms = dotted(_pool(hand) if hand.dice else "", _skill(hand), f"ST {pool.st}", f"CT {pool.ct}", needs)
            lines.append(f"-# {terms}" if hand.faces else owner + terms)
        if result.opposed and result.hands[0].faces:
            lead = result.hands[0].sp - result.hands[1].sp
            winner = plain(names[0] if lead > 0 else names[1])
            lines.append(f"{winner} is ahead by {abs(lead)} SP." if lead else "A tie: nothing is accomplished.")
        return lines

    def story(self, result: TascResult, names: tuple[str, str] = ("", "")) -> list[str]:
        lines = []
        for each in result.bought:
            whose = f" of {plain(names[each.hand])}'s" if result.opposed and names[each.hand] else ""
            lines += [] if each.key == TASK else [f"{each.cost} {each.points.upper()}{whose}: {plain(each.name)}"]
        return lines


def odds_card(terms: TascTerms, scene: Scene) -> Card:
    hand = terms.hands(scene)[0]
    pools = [hand.but(split=split).pool for split in hand.splits]
    shown = hand.splits if len(pools) <= 12 else hand.splits[:: len(pools) // 12 + 1]
    title = f"{pools[0].dice}d{hand.sides} at ST {pools[0].st}, CT {pools[0].ct}"

    def draw() -> bytes:
        cells = {cell: float(chance) for cell, chance in pools[0].joint().items()}
        return charts.grid(title, "Chance in % of each result. Gold is enough SP", "SP", cells, terms.needs)

    return Card(
        [
            f"### {percent(pools[0].odds(terms.needs).success)} for enough SP",
            dotted(_pool(hand), _skill(hand), f"ST {pools[0].st}", f"CT {pools[0].ct}", f"needs {terms.needs} SP"),
            *(_at(hand, split) + chances.alone(hand.but(split=split).pool, terms.needs) for split in shown),
            Picture(draw, f"The chance of each count of SP and CP, for {title}"),
        ],
        private=True,
    )


def _at(hand: Hand, split: Split) -> str:
    pool = hand.but(split=split).pool
    return f"At ST {pool.st}, CT {pool.ct}: " if any(split) else ""


def _holding(hand: Hand, dice: str | None) -> str:
    """Its pool and skill, or the stats that it lacks and will be asked about."""
    skill = f"skill: {plain(hand.lacked)}" if hand.lacked and not hand.skill else _skill(hand)
    return dotted(_pool(hand) if hand.dice else f"Dice: {plain(dice or '')}", skill)


def _pool(hand: Hand) -> str:
    talent = [f"{plain(hand.dice.name)} {hand.dice.value}"] if hand.dice and hand.dice.name else []
    sources = ", ".join([*talent, *words.modifiers(hand.standing)])
    return f"{hand.pool.dice}d{hand.sides}" + (f" ({sources})" if sources else "")


def _skill(hand: Hand) -> str:
    skill = hand.skill
    return f"{plain(skill.name) or 'skill'} {skill.value}" if skill and (skill.name or skill.value) else ""


WORDINGS["tasc"] = TascWording()
