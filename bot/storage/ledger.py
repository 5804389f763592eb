"""Reading the ledger, for undo."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import rows
from bot.storage.tables import facts, ledger
from core.basics.secrecy import GM, TABLE
from core.history.ledger import Entry, Ledger


async def entry(connection: AsyncConnection, campaign: int, question: Ledger) -> Entry | None:
    wanted = [ledger.c.number == question.number]
    if question.number is None:
        known = facts.c.audience.in_((TABLE, GM)) | (facts.c.actor == question.gm)
        seen = select(facts.c.line).where(facts.c.campaign == campaign, facts.c.entry == ledger.c.number, known)
        wanted = [~ledger.c.undone, ledger.c.undoes.is_(None), seen.exists()]
    query = select(ledger).where(ledger.c.campaign == campaign, *wanted).order_by(ledger.c.number.desc()).limit(1)
    row = (await connection.execute(query)).first()
    if row is None:
        return None
    told = select(facts).where(facts.c.campaign == campaign, facts.c.entry == row.number).order_by(facts.c.line)
    lines = [*map(rows.to_line, await connection.execute(told))]
    befores = None if row.befores is None else rows.to_befores(row.befores)
    actor = lines[0].actor if lines else None
    return Entry(row.number, row.undone, row.undoes, befores, [line.event for line in lines], actor)
