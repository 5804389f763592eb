"""The one shape that every game has: terms are rolled into a result, which may wait for choices."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import ClassVar, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from core.basics import limits
from core.basics.chance import percent
from core.basics.dice import Dice
from core.basics.frozen import Frozen
from core.basics.refusal import Refusal
from core.basics.text import Sentence, fold
from core.basics.words import Listed, Message, Words, listed, msg
from core.games.causes import Cause, why
from core.games.effects import Effect
from core.games.house_rules import HouseRules
from core.games.rating import Rating
from core.games.sheet import Kind, Modifier, Sheet, Stat
from core.games.situations import Situation
from core.games.ways import Way

Party = Literal["roller", "rival", "gm"]
Outcome = Literal["success", "magnificent", "blunder"]
BY_ID = "#"  # after an `Ask`'s key, when an object was picked from a menu and not typed


class Scene(NamedTuple):
    """Everything around a roll that its rules may look at."""

    rules: HouseRules = HouseRules()
    roller: Sheet = Sheet()
    rival: Sheet | None = None
    effects: Callable[[], Mapping[str, Effect]] = dict  # by key; worked out only if a game asks
    has_gm: bool = True
    brisk: bool = False  # play moves on at once, so success is taken without asking
    untrained: bool = False  # anyone may try a skill that they lack, at 0
    auto_trouble: bool = False  # every CP becomes trouble, and the GM is not asked
    situations: tuple[Situation, ...] = ()  # those in force, besides any in the terms
    ways: Callable[[], Iterable[Way]] = tuple  # the table's; worked out only if a game asks
    approach: bool = False  # the terms' way names a challenge's approach, which takes the place of the table's ways
    offhand: bool = False  # a roll on terms of one's own
    habits: Mapping[str, str] = {}  # what will be answered unasked, by each choice's key. The odds must allow for it


class Ask(NamedTuple):
    """A detail that an option needs before it can be taken."""

    key: str
    label: Words
    kind: Literal["sentence", "number", "object"] = "sentence"
    default: str = ""
    ally: bool = False  # the object is another than the one whose choice this is


class Option(NamedTuple):
    key: str
    label: Words
    detail: Words = ""
    chances: tuple[tuple[Outcome, Fraction], ...] = ()
    asks: tuple[Ask, ...] = ()
    typed: str = ""  # the label, when a person wrote it. History keeps this, and words any other from its key
    alias: str = ""  # a second key, which still finds it after its value has changed
    stands_for: tuple[str, ...] = ()  # the options that it picks in one tap, which history names in its place

    @property
    def odds(self) -> Words:
        return worded_chances(self.chances) if self.chances else ""


def worded_chances(chances: Iterable[tuple[Outcome, Fraction]]) -> Listed:
    return listed((_worded_chance(outcome, percent(chance)) for outcome, chance in chances), " · ")


def _worded_chance(outcome: Outcome, chance: str) -> Message:
    match outcome:
        case "success":
            return msg("{chance} success", chance=chance)
        case "magnificent":
            return msg("{chance} magnificent", chance=chance)
        case "blunder":
            return msg("{chance} blunder", chance=chance)


@dataclass(frozen=True, slots=True)
class Answer:
    keys: tuple[str, ...]
    details: Mapping[str, str] = field(default_factory=dict)


class Note(NamedTuple):
    """What a card says of some options, where a menu has no room for it."""

    name: Words
    terms: Words
    effects: Words


@dataclass(frozen=True, slots=True)
class Choice:
    key: str
    prompt: Words
    default: tuple[str, ...]  # what settling picks
    menu: tuple[Option, ...] = ()
    buttons: tuple[Option, ...] = ()
    by: Party = "roller"
    many: bool = False
    before: bool = False  # asked before any die is thrown
    optional: bool = False  # nothing else waits for it
    notes: tuple[Note, ...] = ()
    unlisted: Callable[[str], Option | None] | None = field(default=None, compare=False)  # finds others by key

    def option(self, key: str) -> Option | None:
        for option in self.menu + self.buttons:
            if key in (option.key, option.alias or option.key):
                return option
        return self.unlisted(key) if self.unlisted else None


class Consequence(Frozen):
    """Something that a roll does to the table."""

    does: Literal[
        "karma",
        "fortune",
        "damage",
        "modifier",
        "progress",
        "trouble",
        "lower_trouble",
        "bar",
        "unlock",
        "close",
        "ease",
    ]
    amount: int = Field(0, ge=-limits.POINTS, le=limits.POINTS)
    text: Sentence = ""  # a person's words: a damage note, or the name of their effect
    cause: Cause | None = None
    on: Literal["roller", "rival"] | int = "roller"

    @model_validator(mode="after")
    def _can_be_carried_out(self) -> Self:
        if self.does == "modifier":
            self.as_modifier()
        if self.does == "damage" and not fold(self.text):
            raise ValueError(msg("a damage note is empty"))
        return self

    def as_modifier(self) -> Modifier:
        return Modifier(value=self.amount, reason=self.text, cause=self.cause)

    @property
    def why(self) -> Words:
        return why(self.cause, self.text)

    @property
    def is_cost(self) -> bool:
        return self.does in ("karma", "fortune") and self.amount < 0

    @property
    def is_gain(self) -> bool:
        """Worth rolling again and again in secret for."""
        aimed = isinstance(self.on, int)
        return aimed or (self.does in ("karma", "modifier") and self.amount > 0)


class Step(NamedTuple):
    result: "Result"
    consequences: tuple[Consequence, ...] = ()


class Verdict(Frozen):
    """How a roll came out. It is stored with the roll, so that changing a rule never rewrites history."""

    success: bool
    grade: Literal["critical", "magnificent"] | None = None
    blunder: bool = False  # it can come with any success, even a magnificent one


class Result(Frozen):
    system: str

    OUTCOMES: ClassVar[dict[str, Message]] = {}  # the name of each code that `luck` counts

    @property
    @abstractmethod
    def success(self) -> bool | None:
        """None until the verdict has landed."""

    @property
    def decided(self) -> bool:
        return self.success is not None

    def verdict(self) -> Verdict | None:
        return None if self.success is None else Verdict(success=self.success)

    @classmethod
    def said(cls, choice: str, option: str) -> Message | None:
        """One of our own options, worded for history from its keys alone."""
        return None

    def brought(self) -> dict[str, Effect]:
        """Effects that came with the roll itself, by key."""
        return {}

    def choice(self, scene: Scene) -> Choice | None:
        """What the roll waits for now."""
        return None

    def apply(self, answer: Answer, scene: Scene, dice: Dice) -> Step:
        """Takes an answer whose keys are among the current choice's options."""
        return Step(self)

    def warning(self, answer: Answer, scene: Scene) -> Words | None:
        """What this answer would throw away, if none of its options said so."""
        return None

    def luck(self) -> dict[str, tuple[bool, Fraction]]:
        """For each outcome worth counting: whether the dice alone brought it, and how likely that was."""
        return {}


@dataclass(frozen=True)
class Outlook:
    """Terms as one sheet would roll them, with the odds worked out. Each game adds what its cards show."""

    system: str


class Terms(Frozen):
    system: str

    TITLE: ClassVar[Message]
    LEVEL: ClassVar[str]  # the one term that says how hard a task is
    LEVELS: ClassVar[dict[int, Words]]  # its usual values, for one tap
    PURSES: ClassVar[tuple[Literal["karma", "fortune"], ...]] = ("karma", "fortune")  # in the order that sheets show
    SCALE: ClassVar[range]  # all its values
    FORM: ClassVar[dict[str, Message]]  # the terms that the GM may edit, five at most
    ASKED: ClassVar[tuple[str, ...]] = ()  # those that may be left for the player to answer
    RATINGS: ClassVar[dict[str, Rating]] = {}  # those that a stat can give
    KINDS: ClassVar[tuple[Kind, ...]] = ()  # of the stats that it rolls
    OPPOSED: ClassVar[bool] = False  # two objects can roll against each other
    TAKES_AID: ClassVar[bool] = False  # a competence or a piece of gear can help

    @classmethod
    def template(cls, rules: HouseRules) -> tuple[Stat, ...]:
        """The stats that a new character fills in, until the GM sets others."""
        return ()

    @property
    def needs_sheet(self) -> bool:
        """Whether it matters who rolls."""
        return True

    @property
    def pointed_to(self) -> str:
        """The competence or piece of gear that the player says helps."""
        return ""

    def pointing_to(self, aid: str, sheet: Sheet) -> Self:
        """With that competence or piece of gear, or with none if `aid` is empty."""
        if aid:
            raise Refusal(msg("Competences and gear add nothing in {game}. Leave it out.", game=self.TITLE))
        return self

    def ways(self, scene: Scene) -> list[Way]:
        """Those that the roller could use its skills in."""
        return []

    def always(self, way: str, scene: Scene) -> Self:
        """To be rolled in that one of its `ways` without being asked, or plainly if `way` is empty."""
        return self

    def level_of(self, foe: Sheet, rules: HouseRules) -> int | None:
        """The hardest level that this opponent would itself meet half the time, if its stats say."""
        return None

    def facing(self, foe: Sheet, rules: HouseRules, level: int | None = None) -> Self:
        """To attack this opponent or defend against it. Without a level that was set, its stats give one."""
        return self.at_level(self.level_of(foe, rules) if level is None else level).for_task(rules)

    def under(self, rules: HouseRules) -> Self:
        """With the table's defaults filled in. Refuses terms that no sheet could roll."""
        return self

    def for_task(self, rules: HouseRules) -> Self:
        """As `under`, but what a sheet could give is left open for whoever rolls."""
        return self.under(rules)

    def check(self, scene: Scene) -> None:
        """Refuses terms that don't suit this sheet."""

    def setup(self, scene: Scene) -> object:
        """Everything that decides the chances. The odds on a card and the roll itself are both made from this."""
        return self

    def outlook(self, scene: Scene) -> Outlook:
        return Outlook(self.system)

    def unaided(self) -> Self:
        """Without the points that the player offered to spend."""
        return self

    def label(self) -> Words:
        """Short enough for a button or a list."""
        return self.TITLE

    def repeated(self, result: Result) -> Self:
        """To roll as that was rolled: with what its player picked, and spending nothing."""
        return self.unaided()

    def amended(self, **changes: object) -> Self:
        """With what the GM typed into the form."""
        for name, typed in changes.items():
            if typed is None and name not in self.ASKED:
                raise Refusal(
                    msg(
                        "The box “{box}” is empty. It was {value}; type a value.",
                        box=self.FORM[name],
                        value=getattr(self, name),
                    )
                )
        return self.retyped(**changes)

    def boosts(self, scene: Scene) -> Choice | None:
        """Ways to roll a task besides a plain Roll."""
        return None

    def boosted(self, key: str, scene: Scene) -> Self:
        return self

    @abstractmethod
    def roll(self, scene: Scene, dice: Dice) -> Step: ...

    def at_level(self, level: int | None) -> Self:
        return self if level is None else self.retyped(**{self.LEVEL: level})
