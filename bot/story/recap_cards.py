"""A page of a chapter."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.chat.card import MENU_SIZE, Block, Button, Card, Divider, Menu, Pick, rows_of
from bot.chat.words import markdown, say, size
from bot.story.controls import DownloadStory, PostRecap, ReadChapter, RecapPage
from bot.story.telling import lines_of
from core.basics.words import msg
from core.history.views import Bookmark
from core.story.chapters import Span
from core.story.recaps import Placed, Recap

ROOM = 3500  # characters, of the 4,000 in a message
DOWNLOAD = Button(msg("Download"), DownloadStory())


class Page(NamedTuple):
    text: str
    earlier: Bookmark | None  # where the pages on each side begin
    later: Bookmark | None


def for_the_table(recap: Recap) -> Card:
    """Each reader goes on in a copy of their own, so nobody turns another's page."""
    page, chapter = _page(recap), recap.chapter
    buttons = _onward(chapter, page.later) if page.later else []
    earlier = [span for span in _others(recap) if span.number < chapter.number][-MENU_SIZE:]
    menu = [_menu(earlier)._replace(placeholder=msg("Read an earlier chapter…"))] if earlier else []
    return Card([*_story(chapter, page), [*buttons, DOWNLOAD], *menu])


def for_a_reader(recap: Recap) -> Card:
    page, chapter = _page(recap), recap.chapter
    turns = [Button(msg("Previous"), RecapPage(chapter.id, True, *page.earlier))] if page.earlier else []
    if page.later:
        turns += _onward(chapter, page.later)
    elif following := recap.chapters[chapter.number + 1 :]:
        turns.append(Button(msg("Next chapter"), RecapPage(following[0].id), main=True))
    shared = [Button(msg("Show the table"), PostRecap(chapter.id))] if recap.passages else []
    others = _others(recap)
    nearest = sorted(others, key=lambda span: abs(span.number - chapter.number))[:MENU_SIZE]
    menu = [_menu(sorted(nearest, key=lambda span: span.number))] if others else []
    return Card([*_story(chapter, page), *rows_of(turns), [*shared, DOWNLOAD], *menu], private=True)


def _others(recap: Recap) -> list[Span]:
    """A campaign that began with a chapter has no prologue to offer."""
    return [span for span in recap.chapters if span.id != recap.chapter.id and (span.number or recap.has_opening)]


def _story(chapter: Span, page: Page) -> list[Block]:
    head = [f"-# {say('Chapter {number}', number=chapter.number)}"] if chapter.number else []
    text = page.text or say("There is nothing to tell here.")
    return [*head, f"## {markdown(chapter.name)}", text, Divider()]


def _onward(chapter: Span, later: Bookmark) -> list[Button]:
    return [
        Button(msg("Read on"), RecapPage(chapter.id, False, *later), main=True),
        Button(msg("Last page"), RecapPage(chapter.id, back=True)),
    ]


def _menu(chapters: list[Span]) -> Menu:
    return Menu(msg("Read another chapter…"), ReadChapter(), [Pick(str(span.id), span.title) for span in chapters])


def _page(recap: Recap) -> Page:
    fitting = _fitting(reversed(recap.passages) if recap.back else recap.passages)
    if not fitting:
        return Page("", None, None)
    shown = sorted(fitting, key=lambda placed: placed[0].start)
    first, last = shown[0][0], shown[-1][0]
    has_earlier = recap.has_earlier or first is not recap.passages[0]
    has_later = recap.has_later or last is not recap.passages[-1]
    text = "\n\n".join(text for _, text in shown)
    return Page(text, first.start if has_earlier else None, last.end if has_later else None)


def _fitting(passages: Iterable[Placed]) -> list[tuple[Placed, str]]:
    """The first is always taken. If it is more than a message holds, the card cuts it short."""
    fitting: list[tuple[Placed, str]] = []
    room = ROOM
    for placed in passages:
        text = "\n".join(lines_of(placed.passage))
        room -= size(text) + 2
        if room < 0 and fitting:
            break
        fitting.append((placed, text))
    return fitting
