"""Revealing the seed, with the file of every die that it drew."""

from bot.cards.card import Attachment, Reply
from bot.cards.luck import audit_cards
from bot.replies.call import Call
from bot.store import scanning
from core.archive import Seals
from core.dice import seal_of
from core.draft import Draft
from core.moves import campaign
from core.refusal import Refusal

MARGIN = 10_000  # bytes of a file that are not draws


async def reveal(call: Call, seal: str = "") -> Reply:
    """`seal` is the start of the one that the GM was warned about, so that a double click reveals only once."""

    def move(draft: Draft) -> None:
        if not draft.ask(Seals())[0].public.startswith(seal):
            raise Refusal("That seed is already revealed. /fair show has its audit file.")
        campaign.reveal_seed(draft)

    await call.play(move)
    return await last_audit(call, private=False)


async def last_audit(call: Call, private: bool) -> Reply:
    """A file too large for Discord is split into several, each of which can be checked alone."""
    id = await call.play(lambda draft: draft.table.id)
    parts, room = [bytearray()], call.largest_file - MARGIN
    async with call.keeper.store.database.reading(snapshot=True) as connection:
        (until, current), *earlier = await scanning.last_seeds(connection, id)
        if not earlier:
            raise Refusal("No seed has been revealed yet. The GM can with /fair reveal.")
        after, seed = earlier[0]
        async for draws in scanning.draws_json(connection, id, after, until):
            for draw in draws:
                if len(parts[-1]) + len(draw) > room:
                    parts.append(bytearray())
                parts[-1] += (b",\n" if parts[-1] else b"") + draw
    head = f'{{"seal": "{seal_of(seed)}", "seed": "{seed.hex()}", "draws": [\n'.encode()
    files = [
        Attachment(f"audit-{number}.json" if len(parts) > 1 else "audit.json", head + part + b"\n]}\n")
        for number, part in enumerate(parts, 1)
    ]
    return audit_cards(seal_of(seed), seed.hex(), seal_of(current), files, private)
