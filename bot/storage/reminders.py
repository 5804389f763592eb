"""Which campaigns may have a reminder due, and what is known of their waits."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic_core import from_json
from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.rows import Values
from bot.storage.tables import campaigns, cards, facts, ledger, reminded, reminders
from core.engine.draft import Draft
from core.engine.watching import Source

HOUR = 3600
KEYS_A_QUERY = 500


class Due(NamedTuple):
    campaign: int
    guild: int
    entry: int


def scheduled_by(draft: Draft, at: int) -> list[Values]:
    """A move doesn't work out what waits. It only notes the soonest that anything new could be due."""
    return [{"campaign": draft.table.id, "due": at + draft.rules.remind_after * HOUR, "entry": draft.entry}]


async def due(connection: AsyncConnection, now: int) -> list[Due]:
    query = select(reminders.c.campaign, campaigns.c.guild, reminders.c.entry).join(campaigns)
    found = await connection.execute(query.where(reminders.c.due <= now, campaigns.c.whole).order_by(reminders.c.due))
    return [*map(Due._make, found)]


async def sent(connection: AsyncConnection, campaign: int, keys: Sequence[str]) -> set[str]:
    query, found = select(reminded.c.wait).where(reminded.c.campaign == campaign), set[str]()
    for start in range(0, len(keys), KEYS_A_QUERY):
        found.update(await connection.scalars(query.where(reminded.c.wait.in_(keys[start : start + KEYS_A_QUERY]))))
    return found


async def put_back(connection: AsyncConnection, campaign: int, after: int) -> dict[Source, int]:
    """Each record that an undo has changed since that entry, with the latest such undo."""
    undos = ledger.c.campaign == campaign, ledger.c.number > after, ledger.c.undoes.is_not(None)
    found = await connection.execute(select(ledger.c.number, ledger.c.befores).where(*undos).order_by(ledger.c.number))
    return {(kind, id): number for number, befores in found for kind, id, _ in from_json(befores or "[]")}


async def time_of(connection: AsyncConnection, campaign: int, entry: int) -> int:
    query = select(facts.c.at).where(facts.c.campaign == campaign, facts.c.entry <= entry)
    return await connection.scalar(query.order_by(facts.c.entry.desc()).limit(1)) or 0


async def shown_in(connection: AsyncConnection, campaign: int, source: Source) -> int | None:
    """The channel or thread of the latest public card that shows this record."""
    kind, id = source
    query = select(cards.c.channel).where(cards.c.campaign == campaign, cards.c.kind == kind, cards.c.id == id)
    channel: int | None = await connection.scalar(query.order_by(cards.c.message.desc()).limit(1))
    return channel
