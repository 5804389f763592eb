"""Something to attempt, and the terms of its one roll."""

from typing import Literal, Self

from pydantic import Field

from core.basics import limits
from core.basics.secrecy import TABLE
from core.basics.text import Label
from core.basics.words import Words, msg
from core.engine.record import Id, Record, Reference, Shelf
from core.games import AnyTerms
from core.games.shape import Terms
from core.games.sheet import Sheet
from core.objects.records import MOST_AIDS, Object
from core.rolls.records import AnyContext, Context, Roll, Stakes

State = Literal["proposed", "open", "rolled", "closed", "declined"]
NOBODY = 0  # in place of an object
MOST_REFUSED = 2 * MOST_AIDS


def attempted(typed: str, context: Context | None) -> Words:
    """What a task is called. One that is part of something takes its words from that."""
    return (context and context.what()) or typed or msg("A roll")


class Task(Record):
    KIND = "task"
    SECTION = "tasks"
    SINCE = 1
    MOST_IN_PLAY = limits.OPEN_TASKS

    object: Id
    stakes: Stakes
    terms: AnyTerms
    state: State = "open"
    suggested: bool = False  # the proposal came with the player's own terms
    against: Id | None = None
    batch: Id | None = None  # a task for several is one share each, and they all go by the first one's number
    chosen: bool = False  # the GM named who is in the batch, so newcomers get no share
    others_terms: AnyTerms | None = None  # the rest of the batch's, if this share has terms of its own
    refused: tuple[Label, ...] = Field((), max_length=MOST_REFUSED)  # competences and gear that the GM ruled out
    blind: bool = False
    private_to: Id = TABLE
    context: AnyContext | None = None
    roll: Id | None = None
    # Whose it was when it ended, so that its card needs no other record from then on.
    name: Label = ""
    player: Id | None = None
    undone: bool = False

    @property
    def number(self) -> int:
        return self.batch or self.id

    @property
    def vacant(self) -> bool:
        """A share that nobody rolls. It keeps a task that was set at an empty table open for all who join."""
        return self.object == NOBODY

    @property
    def what(self) -> Words:
        return attempted(self.stakes.what, self.context)

    @property
    def common_terms(self) -> Terms:
        """The competence or gear that one player points to is no part of the others' terms."""
        return self.others_terms or (self.terms.pointing_to("", Sheet()) if self.batch else self.terms)

    def aids(self, sheet: Sheet) -> tuple[str, ...]:
        """The competences and gear that its player could point to. A battle has its own way to do that."""
        if self.state != "open" or self.context or not self.terms.TAKES_AID:
            return ()
        return tuple(aid for aid in dict.fromkeys(sheet.aids) if aid not in self.refused)

    @property
    def shelf(self) -> Shelf | None:
        return "live" if self.state in ("proposed", "open") else None

    def unmade(self) -> Self:
        return self.but(state="closed", roll=None, undone=True)

    def references(self) -> list[Reference]:
        own: list[Reference] = [(Roll, self.roll), (Task, self.batch), ("person", self.player), *self.needs_in_play()]
        return own + self.context.references() if self.context else own

    def needs_in_play(self) -> list[Reference]:
        return [(Object, None if self.vacant else self.object), (Object, self.against)]
