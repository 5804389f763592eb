"""What is posted as the story goes on."""

from bot.chat.card import Card, Thumbnail
from bot.chat.words import bold, markdown, plain, say
from core.basics.words import msg
from core.engine.events import Event
from core.story.events import ChapterBegan, Narrated, Noted, Said, SaidUnseen


def told(event: Event, portrait: bytes) -> Card:
    match event:
        case ChapterBegan():
            return Card([f"-# {say('A new chapter')}", f"## {plain(event.name)}"])
        case Narrated():
            title = [f"### {plain(event.name)}"] if event.name else []
            return Card(["\n".join([*title, *map(plain, event.text.splitlines())])])
        case Said():
            speech = f"{bold(f'{event.emoji} {event.name}'.strip())}\n{say('“{line}”', line=event.line)}"
            described = msg("A portrait of {name}", name=event.name)
            return Card([Thumbnail(speech, portrait, described) if portrait else speech])
        case SaidUnseen():
            return Card([bold(msg("An unknown voice")), say("“{line}”", line=event.line)])
        case Noted():
            return Card([f"📌 {plain(event.text)}", f"-# {say('`/note` lists all the notes.')}"])
    return Card([markdown(event.sentence())])


def taken_back() -> Card:
    return Card([f"-# {say('Undone by the GM')}"])


def note_removed() -> Card:
    return Card([f"-# {say('This note was removed.')}"])
