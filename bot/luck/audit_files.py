"""A worker's part of an audit: every die that a revealed seed drew."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.jobs.packing import Part
from bot.storage import draws
from core.basics.dice import Seal, Seeds, seal_of
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.rolls.unfinished import Unseen

MARGIN = 10_000  # bytes of a file that are not draws


class Written(NamedTuple):
    revealed: Seeds
    seal: Seal  # the one now in force
    unseen: Unseen
    parts: list[Part]


async def exposes_secrets(id: int, connection: AsyncConnection) -> bool:
    """Rolls made by 1.0.0 all came from the table's seed, hidden ones too."""
    era = (await draws.last_eras(connection, id))[0]
    return any([True async for draw in draws.draws(connection, id, era) if draw.hidden and not draw.secret])


async def write(id: int, folder: Path, limit: int, connection: AsyncConnection) -> Written:
    """The secret seed comes out only once every roll from it has. Until then, its rolls are only counted."""
    public, secret = Files(folder / "audit", limit), Files(folder / "secret-audit", limit)
    hidden, undone, sealed = set[int | None](), 0, False
    eras = await draws.last_eras(connection, id)
    if len(eras) < 2:
        raise Refusal(msg("No seed has been revealed yet. The GM can with /fair reveal."))
    now, earlier = eras
    async for draw in draws.draws(connection, id, earlier):
        if draw.undone and (draw.hidden or draw.secret):  # revealing its roll doesn't show it
            undone += 1
        elif draw.hidden:
            hidden.add(draw.roll)
        if draw.hidden:
            sealed |= draw.secret
        else:
            (secret if draw.secret else public).add(draw)
    unseen = Unseen(len(hidden) + undone, undone)
    parts = [*public.parts(earlier.seeds.public, unseen)]
    if secret.used and not sealed:
        parts += secret.parts(earlier.seeds.secret, unseen)
    return Written(earlier.seeds, now.seeds.seal, unseen, parts)


class Files:
    """A file too large for Discord is split into several, each of which can be checked alone."""

    def __init__(self, stem: Path, limit: int) -> None:
        self._stem, self._limit = stem, limit
        self._full, self._draws = list[Path](), bytearray()
        self.used = False

    def add(self, draw: draws.Draw) -> None:
        roll = "null" if draw.roll is None else draw.roll
        line = f'{{"roll": {roll}, "interaction": "{draw.interaction}", "dice": {draw.dice}}}'.encode()
        if len(self._draws) + len(line) > self._limit - MARGIN:
            self._set_aside()
        self._draws += (b",\n" if self._draws else b"") + line
        self.used = True

    def parts(self, seed: bytes, unseen: Unseen) -> Iterator[Part]:
        self._set_aside()
        counts = f'"hidden": {unseen.throws}, "undone": {unseen.undone}'
        head = f'{{"seal": "{seal_of(seed)}", "seed": "{seed.hex()}", {counts}, "draws": [\n'.encode()
        for path in self._full:
            path.write_bytes(head + path.read_bytes() + b"\n]}\n")
            yield Part(path.name if len(self._full) > 1 else f"{self._stem.name}.json", path, 0, self._limit)

    def _set_aside(self) -> None:
        path = self._stem.with_name(f"{self._stem.name}-{len(self._full) + 1}.json")
        path.write_bytes(self._draws)
        self._full.append(path)
        self._draws.clear()
