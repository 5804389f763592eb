"""The list of notes."""

from bot.chat.card import Block, Button, Card, Menu, Pick
from bot.chat.pages import page_of
from bot.chat.words import plain, say, size
from bot.story.controls import AddNote, NotesPage, RemoveNote
from core.basics.words import msg
from core.story.views import NoteView

MOST_A_PAGE = 10
ROOM, BYLINE = 3600, 70  # characters


def notes(found: list[NoteView], page: int) -> Card:
    head, add = f"### {say('Notes')}", [Button(msg("Add a note"), AddNote(), main=True)]
    if not found:
        return Card([head, say("Nobody has kept a clue or a plan yet."), add], private=True)
    longest = max(size(plain(note.text)) for note in found) + BYLINE
    most = max(1, min(MOST_A_PAGE, ROOM // longest))
    pages = [found[start : start + most] for start in range(0, len(found), most)]
    return Card([head, *page_of(pages, page, 1, NotesPage, lambda some: _page(some, page)), add], private=True)


def _page(some: list[NoteView], page: int) -> list[Block]:
    picks = [Pick(str(note.id), note.text) for note in some if note.removable]
    return [*map(_text, some), *([Menu(msg("Remove a note…"), RemoveNote(page), picks)] if picks else [])]


def _text(note: NoteView) -> str:
    if note.private:
        return f"🔒 {plain(note.text)}\n-# {say('Kept in private by {author}', author=note.author)}"
    return f"📌 {plain(note.text)}\n-# {say('Kept by {author}', author=note.author)}"
