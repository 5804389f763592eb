"""A worker's part of a story's download: every chapter as Markdown, from one snapshot."""

import re
from collections.abc import AsyncIterator
from pathlib import Path

from sqlalchemy.ext.asyncio import AsyncConnection

import bot.games  # noqa: F401 (the story words every game's rolls)
from bot.chat.words import markdown, plain, say
from bot.jobs.packing import MOST_PARTS, Part
from bot.storage import loading, story
from bot.story.telling import lines_of
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.campaign import Campaign
from core.story.chapters import Span, spans_of
from core.story.recaps import Story, gathered
from core.story.records import Chapter

BATCH = 500  # passages
MENTION = re.compile(r"\\<@[!&]?[0-9]+\\>")  # as someone typed it, once it is escaped
FILE_MARKUP = re.compile(r"&(?=\w+;)|(?<=^> )=")  # what a file's Markdown has, and Discord's lacks


async def write(id: int, folder: Path, limit: int, connection: AsyncConnection) -> list[Part]:
    """`limit` is the size of the largest file that can be sent. Each part can be read by itself."""
    parts: list[Part] = []
    held = bytearray()
    async for paragraph in _paragraphs(connection, id):
        data = ("  \n".join(map(_for_a_file, paragraph)) + "\n\n").encode()
        if len(held) + len(data) > limit:
            parts.append(_part(folder, len(parts) + 1, held))
            held.clear()
        held += data
    return [*parts, _part(folder, len(parts) + 1, held)]


async def _paragraphs(connection: AsyncConnection, id: int) -> AsyncIterator[list[str]]:
    loaded = await loading.load(connection, id)
    if loaded is None:  # deleted while the job waited
        raise Refusal(msg("That campaign no longer exists."))
    live = [record for records in loaded[0].live.values() for record in records.values()]
    yield [f"# {plain(each.name)}" for each in live if isinstance(each, Campaign)]
    for chapter in spans_of(each for each in live if isinstance(each, Chapter)):
        async for paragraph in _chapter(connection, id, chapter):
            yield paragraph


async def _chapter(connection: AsyncConnection, id: int, chapter: Span) -> AsyncIterator[list[str]]:
    found = (await story.stretch(connection, id, Story(chapter.first, chapter.last, BATCH))).passages
    if found or chapter.number:
        yield [f"## {markdown(chapter.title)}"]
    while found:
        for placed in gathered(found):
            yield lines_of(placed.passage)
        further = Story(chapter.first, chapter.last, BATCH, past=found[-1].end)
        found = (await story.stretch(connection, id, further)).passages if len(found) == BATCH else []


def _for_a_file(line: str) -> str:
    return FILE_MARKUP.sub(r"\\\g<0>", MENTION.sub(say("someone"), line))


def _part(folder: Path, number: int, data: bytearray) -> Part:
    if number > MOST_PARTS:
        raise Refusal(
            msg(
                "The story is past the limit of a download, which is {parts} files. /recap still tells it.",
                parts=MOST_PARTS,
            )
        )
    path = folder / ("story.md" if number == 1 else f"story-{number}.md")
    path.write_bytes(data)
    return Part(path.name, path, 0, len(data))
