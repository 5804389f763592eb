"""A move in the making. It reads like the table with the move's changes already on it, and alters nothing."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol, TypeVar, cast

from core.basics.dice import Dice
from core.basics.questions import Undecided, wording
from core.basics.refusal import Refusal
from core.basics.secrecy import GM, TABLE, narrowest, sees
from core.basics.words import Mention, Message, Words, msg
from core.engine.archive import ById, Question, Unread
from core.engine.campaign import Campaign
from core.engine.events import Event
from core.engine.record import Record
from core.engine.table import Table, language_of
from core.games.house_rules import HouseRules
from core.languages import Language

R = TypeVar("R", bound=Record)
A = TypeVar("A")
Key = tuple[type[Record], int]


class Subject(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def name(self) -> str: ...
    @property
    def audience(self) -> int: ...


class Draft:
    def __init__(
        self,
        table: Table,
        account: int,
        dice: Dice,
        answers: Mapping[Question[Any], Any],
        replies: Mapping[str, str] = {},
    ) -> None:
        self.table, self.dice, self.entry = table, dice, table.entry + 1
        self.accounts, self.channels = table.accounts, table.channels
        self.me = self.person(account)
        self.changes: dict[Key, tuple[Record | None, Record]] = {}  # before, after
        self.events: list[Event] = []
        self.final = False  # it cannot be undone
        self.undoes: int | None = None
        self.reseals = False
        self.named_secret = False  # the caller typed a hidden name
        self.roll: int | None = None  # which roll its dice belong to
        self._live: dict[type[Record], Mapping[int, Any]] = dict(table.live)
        self._spans = dict(table.spans)
        self._answers, self._replies = answers, replies
        self._archived: dict[Key, Record] = {}

    # Who and where

    @property
    def campaign(self) -> Campaign:
        return self.all(Campaign)[0]

    @property
    def rules(self) -> HouseRules:
        return self.campaign.rules

    @property
    def language(self) -> Language:
        """For words that are stored, or that the whole table shares."""
        return language_of(self._live) if self.in_campaign else self.table.language

    @property
    def in_campaign(self) -> bool:
        return self.table.id != 0

    @property
    def is_gm(self) -> bool:
        return self.me == self.campaign.gm

    @property
    def viewer(self) -> int:
        return GM if self.is_gm else self.me

    def sees(self, audience: int) -> bool:
        return sees(self.viewer, audience)

    def require_gm(self) -> None:
        if self.in_campaign and self.account(self.campaign.gm) is None:
            how = "/campaign resume" if self.campaign.ended else "/campaign gm"
            raise Refusal(
                msg(
                    "Only the GM can do that, and there is none. Manage Server can fill the seat with {command}.",
                    command=how,
                )
            )
        if not self.is_gm:
            raise Refusal(msg("Only the GM can do that. Ask them; /campaign show says who they are."))

    def person(self, account: int) -> int:
        if account not in self.accounts:
            self.accounts += (account,)
        return self.accounts.index(account) + 1

    def account(self, person: int) -> int | None:
        return self.accounts[person - 1] if 0 < person <= len(self.accounts) else None

    def mention(self, person: int | None) -> Mention | Message:
        """None is the GM's seat."""
        return msg("the GM") if person is None else Mention(self.account(person))

    def told(self, event: Event) -> Message:
        return event.sentence().naming(self.mention)

    # Reading

    def all(self, kind: type[R]) -> Mapping[int, R]:
        """Those in play, by id."""
        return self._live.get(kind, {})

    def current(self, kind: type[R]) -> R | None:
        """For kinds that a campaign has one of at a time."""
        return next(iter(self.all(kind).values()), None)

    def get(self, kind: type[R], id: int) -> R:
        """In play or not."""
        record = self._known(kind, id) or next(iter(self.many(kind, [id])), None)
        if record is None:
            raise Refusal(msg("This campaign has no such thing."))
        return record

    def many(self, kind: type[R], ids: Iterable[int]) -> list[R]:
        wanted = list(ids)
        if unread := tuple(id for id in wanted if self._known(kind, id) is None and abs(id) < 2**30):
            self.ask(ById(kind, unread))
        return [record for id in wanted if (record := self._known(kind, id))]

    def ask(self, question: Question[A]) -> A:
        if question not in self._answers:
            raise Unread(question)
        answer = self._answers[question]
        if isinstance(answer, list):  # so that a change to one of them knows what it was before
            self.remember(each for each in answer if isinstance(each, Record))
        return cast(A, answer)

    def remember(self, records: Iterable[Record]) -> None:
        self._archived.update(((type(record), record.id), record) for record in records)

    def changed(self, kind: type[R]) -> list[R]:
        return [after for _, after in self.changes.values() if isinstance(after, kind)]

    def _known(self, kind: type[R], id: int) -> R | None:
        change = self.changes.get((kind, id))
        return cast("R | None", change[1] if change else self.all(kind).get(id) or self._archived.get((kind, id)))

    # Asking the caller

    def choose(self, question: Words, options: Mapping[str, Words]) -> str:
        """The key of the option that they pick. They can always cancel instead."""
        reply = self._replies.get(wording(question))
        if reply is None or reply not in options:
            raise Undecided(question, options)
        return reply

    def confirm(self, warning: Words, label: Words) -> None:
        self.choose(warning, {"yes": label})

    # Writing

    def next_id(self, kind: type[Record], secret: bool = False) -> int:
        low, high = self._spans.get(kind, (0, 0))
        return low - 1 if secret else high + 1

    def put(self, record: R) -> R:
        """A record that is not new must have been read from this draft."""
        return self.restore(record.but(version=self.entry))

    def restore(self, record: R) -> R:
        """Like `put`, but the record keeps its version."""
        kind, key = type(record), (type(record), record.id)
        self.changes[key] = (self.changes[key][0] if key in self.changes else self._known(kind, record.id), record)
        low, high = self._spans.get(kind, (0, 0))
        self._spans[kind] = (min(low, record.id), max(high, record.id))
        if record.shelf == "live":
            self._live[kind] = {**self.all(kind), record.id: record}
        elif record.id in self.all(kind):
            self._live[kind] = {id: other for id, other in self.all(kind).items() if id != record.id}
        return record

    def tell(self, event: Event, about: Subject | None = None, audience: int = TABLE) -> None:
        """Adds to history. An event about a hidden object is as hidden as the object."""
        if about:
            event = event.but(object=about.id, name=about.name, audience=narrowest(audience, about.audience))
        elif audience != TABLE:
            event = event.but(audience=audience)
        self.events.append(event)

    def finished(self) -> Table:
        """The table once this move is stored."""
        live = {kind: records for kind, records in self._live.items() if records}
        return Table(self.table.id, live, self._spans, self.entry, self.accounts, self.channels)
