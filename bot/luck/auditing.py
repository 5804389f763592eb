"""Revealing the seed, with the file of every die that it drew."""

from functools import partial

from bot.chat.call import Call
from bot.chat.card import Card, Reply
from bot.jobs.queue import HEAVY, Job, attached
from bot.luck import audit_files, seal_cards
from core.basics.words import msg
from core.engine.draft import Draft
from core.languages import LANGUAGE, speaking
from core.luck import moves

WRITING = msg("Writing the audit file…")


async def reveal(call: Call, seal: str = "") -> Reply:
    def move(draft: Draft) -> int:
        moves.unseal(draft, seal)
        return draft.table.id

    async with HEAVY.job(call, WRITING) as job:  # first, so that a bot too busy for the file reveals nothing
        await _send(job, await call.play(move), private=False)
    return []


async def exposes_secrets(call: Call) -> bool:
    id = await call.play(lambda draft: draft.table.id)
    async with HEAVY.job(call, msg("Looking through the rolls…")) as job:
        return await job.read_database(partial(audit_files.exposes_secrets, id))


async def last_audit(call: Call, private: bool) -> Reply:
    id = await call.play(lambda draft: draft.table.id)
    async with HEAVY.job(call, WRITING) as job:
        await _send(job, id, private)
    return []


async def _send(job: Job, id: int, private: bool) -> None:
    write = partial(audit_files.write, id, job.folder, job.call.largest_file)
    revealed, seal, unseen, (first, *rest) = await job.read_database(write)
    shared = None if private else await job.call.keeper.read(id, lambda draft: draft.language)
    with speaking(shared or LANGUAGE.get()):
        await job.send(seal_cards.revealed(revealed, seal, unseen, await attached(first), private))
    for part in rest:
        await job.send(Card([await attached(part)], private=private))
