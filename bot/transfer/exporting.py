"""A whole campaign as JSON and as a journal, from one snapshot."""

import asyncio
import re
import zlib

import orjson
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.cards import journal
from bot.cards.card import Attachment, Card, Reply
from bot.replies.call import Call
from bot.store import scanning
from core.draft import Draft
from core.export import FORMAT, SECTIONS, VERSION
from core.records import Campaign, Object

GZIP = 31  # zlib's way of asking for a gzip header


class Packed:
    """A file that is compressed as it is written, so that a long history takes little memory."""

    def __init__(self, name: str) -> None:
        self._name, self._size = name, 0
        self._zip, self._data = zlib.compressobj(3, wbits=GZIP), bytearray()

    def write(self, text: str) -> None:
        data = text.encode()
        self._size += len(data)
        self._data += self._zip.compress(data)

    def attachments(self, limit: int) -> list[Attachment]:
        """Plain if that fits, else compressed, else cut into parts that join up again."""
        data = bytes(self._data + self._zip.flush())
        if self._size <= limit:
            return [Attachment(self._name, zlib.decompress(data, GZIP))]
        if len(data) <= limit:
            return [Attachment(f"{self._name}.gz", data)]
        starts = enumerate(range(0, len(data), limit), 1)
        return [Attachment(f"{self._name}.gz.part{number}", data[start : start + limit]) for number, start in starts]


async def export(call: Call) -> Reply:
    def allowed(draft: Draft) -> tuple[int, str]:
        draft.require_gm("export the campaign")
        return draft.table.id, draft.campaign.name

    id, name = await call.play(allowed)
    stem = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:40] or "campaign"
    data, diary = Packed(f"{stem}.json"), Packed(f"{stem}.md")
    diary.write(journal.title(name))
    async with call.keeper.store.database.reading(snapshot=True) as connection:
        await _write(connection, id, data, diary)
    limit = call.largest_file
    files = await asyncio.to_thread(lambda: data.attachments(limit) + diary.attachments(limit))
    lines = [
        "### Your campaign",
        "`/campaign import` reads the .json file, and the .md file is for reading. Both hold secrets.",
    ]
    return [Card([*lines, *files[:2]], private=True), *(Card([file], private=True) for file in files[2:])]


async def _write(connection: AsyncConnection, id: int, data: Packed, diary: Packed) -> None:
    people = [str(account) if account else None for account in await scanning.accounts(connection, id)]
    data.write(f'{{"format": "{FORMAT}", "version": {VERSION},\n"people": {orjson.dumps(people).decode()}')
    async for batch in scanning.records_json(connection, id, Campaign):
        data.write(f',\n"campaign": {batch[0]}')
    for section, kind in SECTIONS.items():
        data.write(f',\n"{section}": [')
        comma = "\n"
        async for batch in scanning.records_json(connection, id, kind):
            data.write(comma + ",\n".join(batch))
            comma = ",\n"
            if kind is Object:
                found = map(Object.model_validate_json, batch)
                diary.write("".join(journal.profile(obj) for obj in found if obj.state != "undone"))
        data.write("\n]")
    data.write(',\n"history": [')
    comma, days = "\n", journal.Diary()
    async for lines, rolls in scanning.history(connection, id):
        data.write(comma + ",\n".join(line.model_dump_json(exclude_defaults=True) for line in lines))
        comma = ",\n"
        diary.write("".join(days.entries(lines, rolls)))
    data.write("\n]}\n")
