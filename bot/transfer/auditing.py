"""Revealing the seed, with the file of every die that it drew."""

from bot.cards.card import Attachment, Reply
from bot.cards.luck import audit_cards
from bot.replies.call import Call
from bot.store import draws
from core.archive import Seals
from core.dice import seal_of
from core.draft import Draft
from core.moves import campaign
from core.refusal import Refusal
from core.unfinished import Unseen

MARGIN = 10_000  # bytes of a file that are not draws


async def reveal(call: Call, seal: str = "") -> Reply:
    """`seal` is the start of the one that the GM was warned about, so that a double click reveals only once."""

    def move(draft: Draft) -> None:
        if not draft.ask(Seals())[0].public.startswith(seal):
            raise Refusal("That seed is already revealed. /fair show has its audit file.")
        campaign.reveal_seed(draft)

    await call.play(move)
    return await last_audit(call, private=False)


async def exposes_secrets(call: Call) -> bool:
    """Rolls made by 1.0.0 all came from the table's seed, hidden ones too."""
    id = await call.play(lambda draft: draft.table.id)
    async with call.keeper.store.database.reading(snapshot=True) as connection:
        era = (await draws.last_eras(connection, id))[0]
        return any([True async for draw in draws.draws(connection, id, era) if draw.hidden and not draw.secret])


async def last_audit(call: Call, private: bool) -> Reply:
    """The secret seed comes out only once every roll from it has. Until then, its rolls are only counted."""
    id, room = await call.play(lambda draft: draft.table.id), call.largest_file - MARGIN
    public, secret, hidden = Files(room), Files(room), dict[int | None, bool]()
    sealed = False
    async with call.keeper.store.database.reading(snapshot=True) as connection:
        now, *earlier = await draws.last_eras(connection, id)
        if not earlier:
            raise Refusal("No seed has been revealed yet. The GM can with /fair reveal.")
        async for draw in draws.draws(connection, id, earlier[0]):
            if draw.hidden:
                hidden[draw.roll] = draw.undone
                sealed |= draw.secret
            else:
                (secret if draw.secret else public).add(draw)
    seeds, unseen = earlier[0].seeds, Unseen(len(hidden), sum(hidden.values()))
    files = public.attachments("audit", seeds.public, unseen)
    if not sealed and any(secret.parts):
        files += secret.attachments("secret-audit", seeds.secret, unseen)
    return audit_cards(seeds, now.seeds.seal, unseen, files, private)


class Files:
    """A file too large for Discord is split into several, each of which can be checked alone."""

    def __init__(self, room: int) -> None:
        self._room, self.parts = room, [bytearray()]

    def add(self, draw: draws.Draw) -> None:
        roll = "null" if draw.roll is None else draw.roll
        line = f'{{"roll": {roll}, "interaction": "{draw.interaction}", "dice": {draw.dice}}}'.encode()
        if len(self.parts[-1]) + len(line) > self._room:
            self.parts.append(bytearray())
        self.parts[-1] += (b",\n" if self.parts[-1] else b"") + line

    def attachments(self, stem: str, seed: bytes, unseen: Unseen) -> list[Attachment]:
        counts = f'"hidden": {unseen.rolls}, "undone": {unseen.undone}'
        head = f'{{"seal": "{seal_of(seed)}", "seed": "{seed.hex()}", {counts}, "draws": [\n'.encode()
        return [
            Attachment(f"{stem}-{number}.json" if len(self.parts) > 1 else f"{stem}.json", head + part + b"\n]}\n")
            for number, part in enumerate(self.parts, 1)
        ]
