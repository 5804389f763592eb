"""The terms of a TASC roll."""

from fractions import Fraction
from typing import ClassVar, Literal, Self

from pydantic import Field

from core.basics import limits, text
from core.basics.dice import Dice
from core.basics.refusal import Refusal
from core.basics.text import Label, Name
from core.basics.words import Message, Words, listed, msg
from core.games.effects import price
from core.games.house_rules import HouseRules
from core.games.rating import Rating
from core.games.shape import Result, Scene, Step, Terms
from core.games.sheet import FIGHTING, Sheet, Stat, as_term
from core.games.situations import Situation, stacked
from core.games.situations.shipped import Situations
from core.games.tasc import views
from core.games.tasc.hand import DICE, SKILL, Hand
from core.games.tasc.offers import way_called, ways_in
from core.games.tasc.pool import CT_FLOOR, ST_FLOOR, Pool, Split
from core.games.tasc.result import TascResult
from core.games.ways import Way, several

ST, CT = msg("ST"), msg("CT")


class TascTerms(Terms):
    """A number left at 0 is the table's default, which `under` fills in."""

    system: Literal["tasc"] = "tasc"
    dice: Name | None = None
    skill: Name | None = None  # a number, or one stat, or several between commas for the player to pick from
    die: int = Field(0, ge=0, le=100)
    st: int = Field(0, ge=0, le=100)
    ct: int = Field(0, ge=0, le=100)
    needs: int = Field(0, ge=0, le=20)
    lower_st: int | None = Field(None, ge=0)
    lower_ct: int | None = Field(None, ge=0)
    way: Label = ""
    situation: Label = ""
    against_dice: Name | None = None
    against_skill: Name | None = None
    last_split: Split | None = None  # used again without asking, for as long as it spends the whole skill
    last_way: Label | None = None  # used again without asking, for as long as it is on offer. Empty for none
    situations: Situations = ()  # those dropped on this task

    TITLE = msg("TASC")
    LEVEL = "needs"
    LEVELS: ClassVar[dict[int, Words]] = {needs: price(needs, "sp") for needs in range(1, 5)}
    SCALE = range(1, 21)
    ASKED = ("dice", "skill")
    FORM: ClassVar[dict[str, Message]] = {
        "dice": msg("Dice: 1 to 20, or a stat"),
        "skill": msg("Skill: a number, or one or more stats"),
        "st": msg("Success target (ST)"),
        "ct": msg("Complication target (CT)"),
        "needs": msg("SP needed"),
    }
    RATINGS: ClassVar[dict[str, Rating]] = {"dice": DICE, "skill": SKILL}
    KINDS = ("talent", "skill")
    OPPOSED = True

    @classmethod
    def template(cls, rules: HouseRules) -> tuple[Stat, ...]:
        talents = [Stat(name=str(name), value=rules.tasc_dice, kind="talent") for name in (msg("Body"), msg("Mind"))]
        skills = (FIGHTING, msg("Agility"), msg("Observation"), msg("Persuasion"))
        return (*talents, *(Stat(name=str(name), value=0, kind="skill") for name in skills))

    def ways(self, scene: Scene) -> list[Way]:
        skills = SKILL.stats(scene.roller)
        return [way for way in self._ways(scene) if any(way.suits(skill.name) for skill in skills)]

    def always(self, way: str, scene: Scene) -> Self:
        skill = SKILL.find(self.skill, scene.roller)
        named = [each for each in self._ways(scene) if each.is_called(way)]
        if way and not (skill and any(each.suits(skill.name) for each in named)):
            raise Refusal(msg("That skill can't be used in the way “{way}”. Pick another skill or way.", way=way))
        return self.but(last_way=way)

    def level_of(self, foe: Sheet, rules: HouseRules) -> int | None:
        talent, skill = DICE.best(foe), SKILL.best(foe, FIGHTING.template)
        if not (talent or skill):
            return None
        usual = self.under(rules)
        pool = Pool(talent.value if talent else rules.tasc_dice, usual.die, usual.st, usual.ct)
        pool = pool.lowered(pool.splits(skill.value if skill else 0)[0])
        return max((sp for sp in self.SCALE if pool.odds(sp).success >= Fraction(1, 2)), default=1)

    def under(self, rules: HouseRules) -> Self:
        die = self.die or rules.tasc_die
        st, ct = self.st or min(rules.tasc_st, die), self.ct or min(rules.tasc_ct, die)
        for title, target, floor in ((ST, st, ST_FLOOR), (CT, ct, CT_FLOOR)):
            if not floor <= target <= die:
                raise Refusal(
                    msg(
                        "On a d{die}, {title} runs from {floor} to {die}, not {target}.",
                        die=die,
                        title=title,
                        floor=floor,
                        target=target,
                    )
                )
        return self.but(
            dice=DICE.tidy(self.dice) or str(rules.tasc_dice),
            skill=SKILL.tidy(self.skill),
            die=die,
            st=st,
            ct=ct,
            needs=self.needs or rules.tasc_needs,
            way=text.maybe(self.way, limits.NAME),
            situation=text.maybe(self.situation, limits.NAME),
            against_dice=DICE.tidy(self.against_dice),
            against_skill=SKILL.tidy(self.against_skill),
        )

    def for_task(self, rules: HouseRules) -> Self:
        return self.under(rules).but(dice=DICE.tidy(self.dice))

    def check(self, scene: Scene) -> None:
        if self.dice is not None:
            DICE.read(self.dice, scene.roller)
        skill = _best(self.skill or "0", scene.roller).value
        st, ct = self.lower_st or 0, self.lower_ct or 0
        if st + ct > skill:
            raise Refusal(
                msg(
                    "That lowers the targets by {lowered} in all, and the skill is only {skill}. Lower them less.",
                    lowered=st + ct,
                    skill=skill,
                )
            )
        for title, target, lower, floor in ((ST, self.st, st, ST_FLOOR), (CT, self.ct, ct, CT_FLOOR)):
            if target - lower < floor:
                raise Refusal(
                    msg(
                        "{title} never goes below {floor}, so it can be lowered by {most} at most.",
                        title=title,
                        floor=floor,
                        most=target - floor,
                    )
                )
        if scene.rival and self.against_dice:
            DICE.read(self.against_dice, scene.rival)
        if scene.rival and self.against_skill:
            _best(self.against_skill, scene.rival)

    def amended(self, **changes: object) -> Self:
        """A proposed split goes when what it was made from changes, and the player is asked again."""
        new = super().amended(**changes)
        for name in ("st", "ct", "needs"):
            if not getattr(new, name):
                raise Refusal(msg("The box “{box}” can't be 0. Type a higher number.", box=self.FORM[name]))
        same = (new.skill, new.st, new.ct) == (self.skill, self.st, self.ct)
        return new if same else new.but(lower_st=None, lower_ct=None, last_split=None, last_way=None)

    def label(self) -> Words:
        pool: Words | None = self.dice
        if self.dice and self.die and text.number(self.dice) is not None:
            pool = f"{self.dice}d{self.die}"
        stats = listed([pool or self.TITLE, None if self.skill == "0" else self.skill], " + ")
        if way := self.way or self.last_way:
            stats = listed([stats, way])
        return msg("{stats} for {needs} SP", stats=stats, needs=self.needs) if self.needs else stats

    def repeated(self, result: Result) -> Self:
        """Without the opponent, since a roll of one's own has none."""
        named = tuple(each for each in self.situations if each.is_called(self.situation))
        terms = self.but(against_dice=None, against_skill=None, situations=named)
        hand = result.hands[0] if isinstance(result, TascResult) else None
        if not (hand and hand.dice and hand.skill):
            return terms
        skill = str(hand.skill.value) if hand.skill.name == hand.lacked else as_term(hand.skill)
        terms = terms.but(dice=as_term(hand.dice), skill=skill, last_way=hand.way.name if hand.way else "")
        if hand.split in hand.but(split=None).splits:
            return terms.but(lower_st=None, lower_ct=None, last_split=hand.split)
        return terms

    def setup(self, scene: Scene) -> object:
        start = self._start(scene).by_habit(scene)
        talents = views.talents_to_pick(start.hands[0], scene)
        return (start, talents) if talents else start

    def outlook(self, scene: Scene) -> views.TascOutlook:
        dice = self.dice or ""
        return views.outlook(self._start(scene).by_habit(scene), scene, dice, self.against_dice or dice)

    def odds(self, scene: Scene) -> views.TascOdds:
        return views.odds(self._start(scene), scene, self.dice or "")

    def hands(self, scene: Scene) -> tuple[Hand, ...]:
        hand = self._as_before(self._hand(self.dice, self.skill, scene.roller, scene), scene)
        if scene.rival is None:
            return (hand,)
        rival = self._hand(self.against_dice or self.dice, self.against_skill or self.skill, scene.rival, scene)
        return hand, rival

    def roll(self, scene: Scene, dice: Dice) -> Step:
        return self._start(scene).thrown(scene, dice)

    def _start(self, scene: Scene) -> TascResult:
        hands = self.hands(scene)
        return TascResult(
            hands=hands,
            needs=hands[0].needing(self.needs),
            usual_needs=self.needs,
            way=self.way,
            situation=self.situation,
            situations=self._in_force(scene),
        )

    def _in_force(self, scene: Scene) -> tuple[Situation, ...]:
        return stacked(self.situations, scene.situations)

    def _ways(self, scene: Scene) -> list[Way]:
        return ways_in(scene, self._in_force(scene), self.situation)

    def _hand(self, dice: str | None, skill: str | None, owner: Sheet, scene: Scene) -> Hand:
        found, missing = _on_the_sheet(skill, owner), next(iter(several(skill or "")), "")
        if not found and (scene.untrained or (skill is None and not SKILL.stats(owner))):
            found = [Stat(name=missing, value=0)]
        hand = Hand(
            sides=self.die,
            st=self.st,
            ct=self.ct,
            dice=DICE.find(dice, owner) if dice else _own_dice(owner, scene.rules),
            skills=tuple(found),
            lacked=missing if not found and text.number(missing) is None else "",
            standing=owner.modifiers,
        )
        situations = self._in_force(scene)
        hand = hand.using(found[0], situations) if len(found) == 1 else hand.under(situations)
        return self._with_ways(hand, owner, scene)

    def _with_ways(self, hand: Hand, owner: Sheet, scene: Scene) -> Hand:
        situations = self._in_force(scene)
        if self.way and not scene.approach:
            fixed = way_called(self.way, self._ways(scene), hand.skill_name)
            return hand.taking(fixed or Way(name=self.way), situations)
        # Where play must keep moving, ways only join a question that is asked anyway.
        if hand.skill and (scene.brisk or scene.approach) and len(hand.splits) == 1:
            return hand
        if hand.skill and scene.offhand and not hand.skill.name:
            return hand
        skills = [hand.skill] if hand.skill else hand.skills or SKILL.stats(owner)
        names = [hand.lacked, *(skill.name for skill in skills)]
        hand = hand.but(ways=tuple(way for way in self._ways(scene) if any(map(way.suits, names))))
        return hand.using(hand.skill, situations) if hand.skill else hand

    def _as_before(self, hand: Hand, scene: Scene) -> Hand:
        """With the answers that its player has given already, as far as they still hold."""
        proposed = self.lower_st is not None or self.lower_ct is not None
        if hand.skill is None or not (proposed or self.last_split or self.last_way is not None):
            return hand
        way = hand.way
        if self.last_way and not way:
            way = way_called(self.last_way, self._ways(scene), hand.skill_name)
            if way is None:
                return hand
        skill, hand = hand.skill, hand.taking(way, self._in_force(scene))
        if not proposed:
            return hand.but(split=self.last_split) if self.last_split in hand.splits else hand
        # A proposed split may have outlived the skill that paid for it, or the room that the targets had.
        split = (self.lower_st or 0, self.lower_ct or 0)
        return hand.but(split=split) if sum(split) <= skill.value and hand.unsplit.has_room_for(split) else hand


def _on_the_sheet(skill: str | None, owner: Sheet) -> list[Stat]:
    """Those of the skills named that the sheet has. A stat's own name may have a comma in it."""
    if found := SKILL.find(skill, owner):
        return [found]
    names = [name for name in several(skill or "") if text.number(name) is None]
    return list(dict.fromkeys(stat for name in names if (stat := SKILL.find(name, owner))))


def _best(skill: str, owner: Sheet) -> Stat:
    """Refuses a sheet that has none of them."""
    return max(_on_the_sheet(skill, owner), key=lambda stat: stat.value, default=None) or SKILL.read(skill, owner)


def _own_dice(owner: Sheet, rules: HouseRules) -> Stat | None:
    """For terms that name none. None if its talents differ, so that its player must be asked."""
    talents = DICE.marked(owner)
    if len(talents) == 1:
        return talents[0]
    values = {talent.value for talent in talents} or {rules.tasc_dice}
    return Stat(name="", value=values.pop()) if len(values) == 1 else None
