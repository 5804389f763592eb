"""The schema. Whatever a query or a constraint needs is a column; the rest of a record is JSON in `data`."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData()


def _key(name: str, kind: Any = Integer) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _of_campaign(name: str, *items: Any) -> Table:
    campaign = Column("campaign", BigInteger, ForeignKey("campaigns.id"), primary_key=True)
    return Table(name, metadata, campaign, *items, sqlite_with_rowid=False)


def _partial(name: str, where: str, *columns: str) -> Index:
    """The migrations make it partial on PostgreSQL too. Saying so here would load that dialect for everyone."""
    return Index(name, *columns, sqlite_where=text(where))


campaigns = Table(
    "campaigns",
    metadata,
    _key("id", BigInteger),  # the interaction that started or imported it
    _required("guild", BigInteger),
    _required("whole", Boolean),  # false while it is being imported or deleted, a little at a time
    Column("imported", BigInteger, nullable=False, server_default="0"),  # bytes that its import stored
    Index("campaigns_by_guild", "guild"),
)

channels = Table(
    "channels",
    metadata,
    _key("id", BigInteger),
    Column("campaign", BigInteger, ForeignKey("campaigns.id"), nullable=False),
    Index("channels_by_campaign", "campaign"),
)

# Records name people by their id here, so this is the only place that links them to Discord accounts.
people = _of_campaign("people", _key("id"), Column("account", BigInteger), Index("people_by_account", "account"))

# A seed draws the dice of every ledger entry after `since`, until the next seed.
seeds = _of_campaign("seeds", _key("since"), _required("seed", LargeBinary), _required("secret", LargeBinary))

objects = _of_campaign(
    "objects",
    _key("id"),
    _required("version", Integer),
    _required("name", Text),
    _required("folded_name", Text),
    _required("state", Text),
    _required("audience", Integer),
    _required("karma", Integer),
    _required("fortune", Integer),
    _required("data", Text),
    CheckConstraint("karma >= 0", name="karma_not_negative"),
    CheckConstraint("fortune >= 0", name="fortune_not_negative"),
    Index("objects_by_state", "campaign", "state"),
    Index("objects_by_name", "campaign", "folded_name"),
)

damage_notes = _of_campaign(
    "damage_notes",
    _key("object"),
    _key("place"),
    _required("text", Text),
    _required("fresh", Boolean),
    ForeignKeyConstraint(["campaign", "object"], ["objects.campaign", "objects.id"]),
)

# Every other kind of record, so that a new game or feature needs no migration.
records = _of_campaign(
    "records",
    _key("kind", Text),
    _key("id"),
    _required("version", Integer),
    Column("shelf", Text),
    Column("asking", Integer),  # the object that a roll waits for. For a roll with no object, minus its person
    _required("data", Text),
    Column("batch", Integer),
    Column("withheld", Integer),  # how many consequences a roll holds back, if any
    _partial("records_by_withheld", "withheld IS NOT NULL", "campaign", "withheld"),
    _partial("records_by_batch", "batch IS NOT NULL", "campaign", "batch"),
    _partial("records_by_shelf", "shelf IS NOT NULL", "campaign", "shelf", "version", "id", "asking"),
)

# One row a move: what undo and the audit file need.
ledger = _of_campaign(
    "ledger",
    _key("number"),
    _required("interaction", BigInteger),
    Column("befores", Text),  # null if it cannot be undone
    Column("dice", Text),
    Column("secret", Boolean, nullable=False, server_default=false()),  # its dice are from the secret seed
    Column("roll", Integer),
    Column("undoes", Integer),
    _required("undone", Boolean),
    Index("ledger_once", "interaction", unique=True),
)

# What history reads.
facts = _of_campaign(
    "facts",
    _key("entry"),
    _key("line"),
    _required("at", BigInteger),
    _required("actor", Integer),
    Column("object", Integer),
    _required("audience", Integer),
    _required("undone", Boolean),
    _required("data", Text),
    _partial("facts_by_object", "object IS NOT NULL", "campaign", "object", "entry", "line"),
)


# From a backup to its restoring, in Unix time. Cards from then show moves that are gone.
lost_times = Table("lost_times", metadata, _key("until", BigInteger), _required("since", BigInteger))

# Servers that have campaigns, and that the bot has left. `at` is when that was first seen, in Unix time.
departures = Table("departures", metadata, _key("guild", BigInteger), _required("at", BigInteger))

# Erasures that one process asks of another. The account is blanked within seconds, answered or not.
errands = Table(
    "errands",
    metadata,
    _key("batch", BigInteger),
    _key("campaign", BigInteger),
    _required("guild", BigInteger),
    Column("account", BigInteger),
)


# One row: the form that all the JSON is in. See `core.engine.upgrades`.
stored_form = Table("stored_form", metadata, _key("version"))


# A row for each record that a public card was drawn from.
cards = _of_campaign(
    "cards",
    _key("kind", Text),
    _key("id"),
    _key("message", BigInteger),
    _required("channel", BigInteger),
    _required("drawing", Text),
    _required("subject", Integer),
    _required("digest", BigInteger),
    Index("cards_by_message", "campaign", "message"),
)

# Records that have changed, until their cards have been drawn again.
redraws = _of_campaign("redraws", _key("kind", Text), _key("id"), _required("entry", Integer))


# What each person keeps, across campaigns and servers. An item is never changed: another takes its place.
library_items = Table(
    "library_items",
    metadata,
    _key("account", BigInteger),
    _key("id", BigInteger),  # random, so that an old button never reaches another item
    _required("kind", Text),
    _required("name", Text),
    _required("size", Integer),
    _required("form", Integer),  # that its data is in
    _required("data", Text),
)

# One row for each change to a library. Of two processes that start from the same number, only one can commit.
library_changes = Table(
    "library_changes",
    metadata,
    _key("account", BigInteger),
    _key("number", BigInteger),
    _required("interaction", BigInteger),
    Index("library_changes_once", "interaction", unique=True),
    sqlite_with_rowid=False,
)

# When a campaign's waits must next be looked at, in Unix time, and the last entry that asked for that.
reminders = _of_campaign(
    "reminders", _required("due", BigInteger), _required("entry", Integer), Index("reminders_by_due", "due")
)

# The waits that have had their one ping.
reminded = _of_campaign("reminded", _key("wait", Text))
