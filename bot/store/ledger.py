"""Reading the ledger, for undo."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import rows
from bot.store.tables import facts, ledger
from core import archive
from core.secrecy import GM, TABLE


async def entry(connection: AsyncConnection, campaign: int, question: archive.Ledger) -> archive.Entry | None:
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
    return archive.Entry(row.number, row.undone, row.undoes, befores, [line.fact for line in lines], actor)
