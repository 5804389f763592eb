"""TASC in words."""

from functools import partial

from bot.cards import charts, words
from bot.cards.card import Card, Picture, Tone
from bot.cards.games.face import Face
from bot.cards.words import dotted, percent, plain
from core.records import Roll
from core.systems.shape import Scene
from core.systems.tasc.hand import Hand
from core.systems.tasc.pool import Pool
from core.systems.tasc.result import TASK, TascResult
from core.systems.tasc.terms import TascTerms

MARKS = {(0, 0): "", (1, 0): "→SP", (0, 1): "→CP", (1, 1): "→SP+CP"}


class TascFace(Face[TascTerms, TascResult]):
    HELP = (
        "Roll a pool of dice. Each one at or above the success target gives a **success point** (SP); each one at or "
        "below the complication target gives a **complication point** (CP).",
        "Your skill lowers those two targets, split as you like: more success, or fewer complications.",
        "You spend SP, on the task itself and on extras. Then the GM spends your CP against you.",
        "`/tasc` rolls now · `/task tasc` sets a task · `/challenge start` runs a whole scene",
    )

    def terms(self, terms: TascTerms, scene: Scene) -> list[str]:
        hand = terms.hands(scene)[0]
        dice = _pool(hand) if hand.dice else f"Dice: {plain(terms.dice or '')}"
        skill = f"skill: {plain(terms.skill)}" if terms.skill and not hand.skill else _skill(hand)
        lines = [dotted(dice, skill, f"ST {hand.st}", f"CT {hand.ct}", f"needs {terms.needs} SP")]
        if hand.dice:
            pools = [hand.but(split=split).pool for split in hand.splits]
            lines += [
                _chances(pool, terms.needs, hand.splits != [(0, 0)]) for pool in dict.fromkeys((pools[0], pools[-1]))
            ]
            if scene.rival:
                lines.append("-# Odds before the opponent's SP cancel any")
            elif hand.skill is None:
                lines.append("-# Odds before skill")
        return lines

    def verdict(self, result: TascResult) -> tuple[str, Tone]:
        hand = result.hands[0]
        if not hand.faces:
            return "Ready to roll", Tone.WAITING
        verdict, tone = {None: ("", Tone.WAITING), True: ("Success", Tone.GOOD), False: ("Failure", Tone.BAD)}[
            result.success
        ]
        against = f" against {result.hands[1].sp} SP" if result.opposed else ""
        return dotted(verdict, f"{hand.sp} SP{against}", f"{hand.cp} CP"), tone

    def working(self, result: TascResult, roll: Roll) -> list[str]:
        lines = []
        for hand, name in zip(result.hands, (roll.name, roll.rival_name), strict=False):
            pool, owner = hand.pool, f"{plain(name)}: " if result.opposed else ""
            if hand.faces:
                lines.append(owner + " ".join(f"[{face}{MARKS[pool.gives(face)]}]" for face in hand.faces))
            needs = f"needs {result.needs} SP" if hand is result.hands[0] else ""
            terms = dotted(_pool(hand) if hand.dice else "", _skill(hand), f"ST {pool.st}", f"CT {pool.ct}", needs)
            lines.append(f"-# {terms}" if hand.faces else owner + terms)
        if result.opposed and result.hands[0].faces:
            lead = result.hands[0].sp - result.hands[1].sp
            winner = plain(roll.name if lead > 0 else roll.rival_name)
            lines.append(f"{winner} is ahead by {abs(lead)} SP." if lead else "A tie: nothing is accomplished.")
        return lines

    def story(self, result: TascResult) -> list[str]:
        return [f"{each.cost} {each.points.upper()}: {plain(each.name)}" for each in result.bought if each.key != TASK]


def odds_card(terms: TascTerms, scene: Scene) -> Card:
    hand = terms.hands(scene)[0]
    pools = [hand.but(split=split).pool for split in hand.splits]
    shown = pools if len(pools) <= 12 else pools[:: len(pools) // 12 + 1]
    title = f"{pools[0].dice}d{hand.sides} at ST {pools[0].st}, CT {pools[0].ct}"

    def draw() -> bytes:
        cells = {cell: float(chance) for cell, chance in pools[0].joint().items()}
        return charts.grid(title, "Chance in % of each result. Gold is enough SP", "SP", cells, terms.needs)

    return Card(
        [
            f"### {percent(pools[0].odds(terms.needs).success)} for enough SP",
            dotted(_pool(hand), _skill(hand), f"ST {hand.st}", f"CT {hand.ct}", f"needs {terms.needs} SP"),
            *map(partial(_chances, needs=terms.needs, with_targets=hand.splits != [(0, 0)]), shown),
            Picture(draw, f"The chance of each count of SP and CP, for {title}"),
        ],
        private=True,
    )


def _chances(pool: Pool, needs: int, with_targets: bool) -> str:
    odds = words.chances(zip(("enough SP", "with no CP", "any CP"), pool.odds(needs), strict=True))
    return f"At ST {pool.st}, CT {pool.ct}: {odds}" if with_targets else odds


def _pool(hand: Hand) -> str:
    talent = [f"{plain(hand.dice.name)} {hand.dice.value}"] if hand.dice and hand.dice.name else []
    sources = ", ".join([*talent, *words.modifiers(hand.standing)])
    return f"{hand.pool.dice}d{hand.sides}" + (f" ({sources})" if sources else "")


def _skill(hand: Hand) -> str:
    skill = hand.skill
    return f"{plain(skill.name) or 'skill'} {skill.value}" if skill and (skill.name or skill.value) else ""
