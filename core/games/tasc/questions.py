"""What one side of a TASC roll is asked before it throws, with the odds and the effects of each answer."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from core.basics.text import clip
from core.basics.words import Listed, Words, listed, msg, plural
from core.games.asking import BACK, answered, ask_for
from core.games.effects import Effect, price
from core.games.shape import Answer, Choice, Note, Option, Party
from core.games.sheet import Stat, describe
from core.games.tasc.chances import Chances
from core.games.tasc.hand import DICE, Hand
from core.games.tasc.how import ANOTHER, How, Path

MOST_NOTES = 5  # with more, the menu alone names the effects
MOST_NAMED = 4  # effects in one note
LONGEST = 36  # of a name among others
PLAINLY = msg("Plainly")
ANOTHER_SKILL = msg("Another skill…")


def is_open(how: How) -> bool:
    return how.hand.dice is None or not how.settled


def told(how: How, answer: Answer, usual_dice: int) -> Hand:
    if how.hand.dice is None:
        return how.hand.but(dice=answered(answer, _pools(how, usual_dice)))
    if answer.keys == (BACK.key,):
        return how.hand.reopened(how.situations)
    path = how.follow(answer.keys[0])
    assert path is not None  # the key is among the choice's
    return path.hand.but(offered=None) if path.whole else path.hand.narrowed_from(how.hand)


def which_dice(how: How, by: Party, usual: int) -> Choice:
    """With talents to pick from, a bare number is only for settling."""
    anything = ask_for("dice", msg("How many dice?"), _pools(how, usual), default=usual, by=by)
    if not DICE.marked(how.owner):
        return anything
    talents = ask_for("dice", msg("Which talent?"), DICE.offers(how.owner, ()), default=usual, by=by)
    return replace(talents, unlisted=anything.option)


@dataclass(frozen=True)
class Question:
    how: How
    chances: Chances
    unlocks: Callable[[Hand], Sequence[Effect]]  # those that its skill or its way brings within reach

    def choice(self, by: Party) -> Choice:
        hand, paths = self.how.hand, self.how.menu()
        return Choice(
            "skill" if hand.skill is None else "way" if hand.ways else "split",
            msg("How do you use your skill?") if hand.skill else msg("Which skill, and how?"),
            default=(self.how.default,),
            menu=tuple(map(self._option, paths)),
            buttons=(BACK,) if hand.offered else (),
            by=by,
            before=True,
            notes=self._notes(paths),
            unlisted=self._unlisted,
        )

    def _unlisted(self, key: str) -> Option | None:
        path = self.how.follow(key)
        return self._option(path) if path else None

    def _option(self, path: Path) -> Option:
        hand, pool = path.hand, path.hand.pool
        if path.key == ANOTHER:
            return Option(ANOTHER, ANOTHER_SKILL)
        if not Path(self.how.hand).before_split:
            label = msg("SP on {st}+, CP on {ct} or less", st=pool.st, ct=pool.ct)
            return Option(path.key, label, self.chances.in_full(hand))
        manner = self._manner(hand)
        if not path.whole:
            rest = msg("Pick its way and split") if hand.ways else msg("Pick its split")
            detail = listed([rest, None if hand.ways else self.chances.in_brief(hand)], " · ")
            return Option(path.key, msg("{manner}…", manner=manner), detail, typed=self._typed(hand), alias=path.alias)
        targets = msg("ST {st}, CT {ct}", st=pool.st, ct=pool.ct) if hand.split else None
        detail = listed([self.chances.in_brief(hand), *_by_points(self.unlocks(hand))], " · ")
        return Option(path.key, listed([manner, targets], " · "), detail, typed=self._typed(hand), alias=path.alias)

    def _manner(self, hand: Hand) -> Listed:
        """What it has picked, of the skill and the way."""
        way = clip(hand.way.name, LONGEST) if hand.way and not self.how.hand.way else None
        if self.how.hand.skill or hand.skill is None:
            return listed([way or PLAINLY])
        return listed([_skill(hand.skill), way], " · ")

    def _typed(self, hand: Hand) -> str:
        """The same for history, in people's words alone."""
        skill = describe(hand.skill) if hand.skill and not self.how.hand.skill else ""
        return " · ".join(filter(None, (skill, hand.way.name if hand.way else "")))

    def _notes(self, paths: list[Path]) -> tuple[Note, ...]:
        if not Path(self.how.hand).before_split:
            return ()
        hands = {str(self._manner(path.hand)): path.hand for path in paths if not path.before_split}.values()
        notes = [self._note(hand) for hand in hands if (hand.way and any(hand.way.shift)) or self.unlocks(hand)]
        return tuple(notes) if len(notes) <= MOST_NOTES else ()

    def _note(self, hand: Hand) -> Note:
        effects = self.unlocks(hand)
        named: list[Words] = [
            msg("{cost}: {effect}", cost=price(each.cost, each.points), effect=clip(str(each.label), LONGEST))
            for each in effects[:MOST_NAMED]
        ]
        if len(effects) > MOST_NAMED:
            named.append(plural("{count} more effect", "{count} more effects", len(effects) - MOST_NAMED))
        return Note(self._manner(hand), hand.way.shift.label if hand.way else "", listed(named, " · "))


def _by_points(effects: Sequence[Effect]) -> Iterator[Words]:
    if benefits := [effect.label for effect in effects if effect.points == "sp"]:
        yield msg("SP: {effects}", effects=listed(benefits))
    if complications := [effect.label for effect in effects if effect.points == "cp"]:
        yield msg("CP: {effects}", effects=listed(complications))


def _skill(skill: Stat) -> Words:
    if skill.name:
        return describe(skill.but(name=clip(skill.name, LONGEST)))
    return msg("Another skill, at {value}", value=skill.value) if skill.value else msg("No skill")


def _pools(how: How, usual: int) -> list[Stat]:
    return DICE.offers(how.owner, sorted({*DICE.usual, usual}))
