"""A roll, from its first question to its last spent point."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, SerializeAsAny

from core.basics.dice import Die
from core.basics.frozen import Frozen, Tagged
from core.basics.secrecy import TABLE
from core.basics.text import ONE_LINE, Label, Sentence
from core.basics.words import Message, Words, msg
from core.engine.draft import Draft
from core.engine.events import AnyEvent
from core.engine.record import KINDS, Id, Record, Reference, Shelf
from core.games import AnyResult, AnyTerms
from core.games.effects import Effect
from core.games.shape import Answer, Choice, Consequence, Option, Party, Scene, Verdict
from core.games.sheet import Modifier
from core.objects.records import LONGEST_EMOJI, Object

LEAVE = Choice(
    "leave",
    msg("It was rolled in secret. Does what it earns count?"),
    default=("refuse",),
    buttons=(Option("allow", msg("It counts")), Option("refuse", msg("It doesn't"))),
    by="gm",
    optional=True,
)


Setter = Literal["gm", "player", "context"]
Waiting = Literal["stalled", "optional"]  # a stalled roll can't go on until it is answered


class Stakes(Frozen):
    what: Sentence = ""
    success: Sentence = ""
    failure: Sentence = ""


class Context(Tagged):
    """What a roll is part of. Through it, a feature shapes the roll and learns how it went."""

    KINDS: ClassVar[dict[str, Any]] = {}
    ORDERED: ClassVar[bool] = False  # its unfinished rolls bear on each other, so they have a shelf of their own

    def what(self) -> Message | None:
        """What is attempted, if the context words that itself. It reads only its own stored fields."""
        return None

    def label(self) -> Message:
        """What its task is called, in place of a number."""
        return msg("Turn")

    def scene(self, draft: Draft, scene: Scene) -> Scene:
        return scene

    def effects(self, draft: Draft, effects: Mapping[str, Effect], possible: set[str]) -> Mapping[str, Effect]:
        """Those on offer, given the table's effects and what could be carried out on any roll."""
        return {key: effect for key, effect in effects.items() if effect.does in possible}

    def habit(self, draft: Draft, roll: "Roll", choice: Choice) -> Answer | None:
        """An answer to give without asking."""
        return None

    def answered(self, draft: Draft, roll: "Roll", choice: Choice, answer: Answer) -> None:
        """Someone made this choice by hand."""

    def carries_out(self, draft: Draft, roll: "Roll", consequence: Consequence) -> bool:
        """True if it has dealt with this consequence itself."""
        return False

    def landed(self, draft: Draft, roll: "Roll") -> None:
        """The verdict is in."""

    def stepped(self, draft: Draft, roll: "Roll", over: bool) -> None:
        """After every step of the roll."""

    def closed(self, draft: Draft, task: int) -> None:
        """Its task was closed without a roll."""

    def references(self) -> list[Reference]:
        return []


AnyContext = Annotated[SerializeAsAny[Context], BeforeValidator(Context.of_its_kind)]


class Occasion(Frozen):
    """Who rolls, and what for."""

    person: Id  # who began it
    object: Id | None = None
    rival: Id | None = None
    # The names as the roll's audience knew them, so that its card outlives the objects.
    name: Label = ""
    rival_name: Label = ""
    stakes: Stakes = Stakes()
    set_by: Setter = "player"
    task: Id | None = None
    context: AnyContext | None = None
    audience: Id = TABLE
    blind: bool = False

    @property
    def secret(self) -> bool:
        return self.audience != TABLE

    @property
    def what(self) -> Words:
        return (self.context and self.context.what()) or self.stakes.what

    @property
    def parties(self) -> list[int]:
        """The objects that roll."""
        return [id for id in (self.object, self.rival) if id is not None]

    def party(self, which: Party) -> int | None:
        """The object in that part, if there is one."""
        return {"roller": self.object, "rival": self.rival, "gm": None}[which]


class Roll(Record, Occasion):
    KIND = "roll"
    SECTION = "rolls"
    SINCE = 1

    emoji: str = Field("", max_length=LONGEST_EMOJI, pattern=ONE_LINE)  # its object's, at the time
    terms: AnyTerms
    result: AnyResult
    verdict: Verdict | None = None  # as it was when it landed, whatever the rules have become
    waiting: Waiting | None = None
    asking: Id | None = None  # the object whose player has the choice
    dice: tuple[Die, ...] = ()
    events: tuple[AnyEvent, ...] = ()  # what it has done to the table
    withheld: tuple[Consequence, ...] = Field((), max_length=1000)  # what it will do once revealed
    veiled: tuple[Modifier, ...] = ()  # those of its modifiers whose reasons must not be revealed
    by_gm: bool = False  # the GM made one of a player's moves
    hurt: bool = False  # its failure has been written up as damage
    void: bool = False
    called_off: bool = False  # it is void because play moved on, and not by an undo
    discarded: int = Field(0, ge=0, lt=2**30)  # throws that were undone while it was secret
    unseen: tuple[int, int] = (0, 0)  # when revealed: the secret throws around it, and how many were undone
    needs_leave: bool = False  # a player revealed it, so what it gains waits for the GM

    @property
    def success(self) -> bool | None:
        return self.verdict.success if self.verdict else None

    @property
    def may_hurt(self) -> bool:
        """A failed task can be written up as damage, once."""
        failed = self.success is False and not (self.void or self.secret or self.hurt)
        return failed and self.task is not None and self.object is not None and not self.context

    @property
    def stands_alone(self) -> bool:
        """Whether it would make sense to roll it again, on its own."""
        return not (self.void or self.blind or self.context or self.rival)

    @property
    def leave(self) -> Choice | None:
        """The GM's say on what a revealed roll still holds back."""
        return LEAVE if self.withheld and not self.secret else None

    def choice(self, scene: Scene) -> Choice | None:
        return self.result.choice(scene) or self.leave

    @property
    def shelf(self) -> Shelf | None:
        if self.void:
            return None
        if self.secret:
            return "secret stalled" if self.waiting == "stalled" else "secret"
        if self.waiting and self.context and self.context.ORDERED:
            return "ordered"
        return "stalled" if self.waiting and self.leave and self.asking is None else self.waiting  # a player waits

    def unmade(self) -> Self:
        return self.but(void=True, waiting=None, asking=None, events=(), withheld=())

    def back_to(self, earlier: Self) -> Self:
        """What an undo leaves. It counts a throw that the table never saw, so that none can be made again unnoticed."""
        lost_a_throw = self.secret and len(self.dice) > len(earlier.dice)
        return earlier.but(discarded=self.discarded + 1 if lost_a_throw else self.discarded)

    def references(self) -> list[Reference]:
        named: list[Reference] = [("person", self.person), (Object, self.object), (Object, self.rival)]
        return [*named, (KINDS["task"], self.task), *(self.context.references() if self.context else ())]
