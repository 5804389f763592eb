"""Reading the ledger, for undo."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import rows
from bot.store.tables import facts, ledger
from core import archive


async def entry(connection: AsyncConnection, campaign: int, question: archive.Ledger) -> archive.Entry | None:
    number = question.number
    wanted = (~ledger.c.undone, ledger.c.undoes.is_(None)) if number is None else (ledger.c.number == number,)
    query = select(ledger).where(ledger.c.campaign == campaign, *wanted).order_by(ledger.c.number.desc()).limit(1)
    row = (await connection.execute(query)).first()
    if row is None:
        return None
    told = select(facts).where(facts.c.campaign == campaign, facts.c.entry == row.number).order_by(facts.c.line)
    lines = map(rows.to_line, await connection.execute(told))
    befores = None if row.befores is None else rows.to_befores(row.befores)
    return archive.Entry(row.number, row.undone, befores, [line.fact for line in lines])
