"""A worker's part of an export: a whole campaign as JSON and as a journal, from one snapshot."""

from pathlib import Path

from pydantic_core import to_json
from sqlalchemy.ext.asyncio import AsyncConnection

import bot.games  # noqa: F401 (the journal words every game's rolls)
from bot.history import journal
from bot.jobs import packing
from bot.jobs.packing import Packed, Part
from bot.jobs.worker import progress
from bot.storage import scanning
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.campaign import Campaign
from core.languages import Language, speaking
from core.objects.records import Object
from core.transfer.export import FORMAT, SECTIONS, VERSION


async def write(id: int, language: Language, stem: Path, limit: int, connection: AsyncConnection) -> list[Part]:
    """`limit` is the size of the largest file that can be sent, and `language` the journal's."""
    with speaking(language), Packed(stem.with_suffix(".json")) as data, Packed(stem.with_suffix(".md")) as diary:
        await Writing(connection, id, data, diary).write()
    parts = data.parts(limit)
    if len(parts) > packing.MOST_PARTS or data.size > packing.LARGEST_UNPACKED:
        raise _too_large()
    return parts + diary.parts(limit)


class Writing:
    def __init__(self, connection: AsyncConnection, id: int, data: Packed, diary: Packed) -> None:
        self._connection, self._id, self._data, self._diary = connection, id, data, diary
        self._written = self._total = 0
        self._comma = ""

    async def write(self) -> None:
        connection, id, data, diary = self._connection, self._id, self._data, self._diary
        campaigns = [each async for batch in scanning.records_json(connection, id, Campaign) for each in batch]
        if not (campaigns and await scanning.is_whole(connection, id)):  # deleted while the job waited
            raise Refusal(msg("That campaign no longer exists."))
        self._total = await scanning.count_entries(connection, id)
        diary.write(journal.title(Campaign.model_validate_json(campaigns[0]).name))
        people = [str(account) if account else None for account in await scanning.accounts(connection, id)]
        data.write(f'{{"format": "{FORMAT}", "version": {VERSION},\n"people": {to_json(people).decode()}')
        data.write(f',\n"campaign": {campaigns[0]}')
        for section, kind in SECTIONS.items():
            self._begin(section)
            async for batch in scanning.records_json(connection, id, kind):
                self._add(batch)
                if kind is Object:
                    found = map(Object.model_validate_json, batch)
                    diary.write("".join(journal.profile(obj) for obj in found if obj.state != "undone"))
            data.write("\n]")
        self._begin("history")
        days = journal.Diary()
        async for lines, rolls in scanning.history(connection, id):
            self._add([line.model_dump_json(exclude_defaults=True) for line in lines])
            diary.write("".join(days.entries(lines, rolls)))
        data.write("\n]}\n")

    def _begin(self, section: str) -> None:
        self._data.write(f',\n"{section}": [')
        self._comma = "\n"

    def _add(self, entries: list[str]) -> None:
        self._data.write(self._comma + ",\n".join(entries))
        self._comma = ",\n"
        if self._data.size > packing.LARGEST_UNPACKED:
            raise _too_large()
        self._written += len(entries)
        progress(self._written / self._total)


def _too_large() -> Refusal:
    return Refusal(
        msg(
            "This campaign is past the limit of an export, which is {size:,} MB in at most {parts} parts. "
            "It can still be played, and the host's backups hold all of it.",
            size=packing.LARGEST_UNPACKED // 10**6,
            parts=packing.MOST_PARTS,
        )
    )
