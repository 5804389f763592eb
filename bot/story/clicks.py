"""What the story's controls do."""

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked, submitted
from bot.story import forms, recap_cards, showing
from bot.story.controls import (
    AddNote,
    BeginChapter,
    Naming,
    NotesPage,
    Noting,
    PostRecap,
    ReadChapter,
    RecapPage,
    RemoveNote,
    Say,
    Saying,
)
from bot.story.posting import story_card
from core.basics import text
from core.engine.draft import Draft
from core.objects.finding import living_by_id
from core.objects.players import require_voice
from core.story import chapters, moves, recaps, views


@clicked
def post_recap(draft: Draft, control: PostRecap, click: Click) -> Reply:
    return showing.recap_card(draft, None if control.chapter is None else chapters.by_id(draft, control.chapter))


@clicked
def turn_page(draft: Draft, control: RecapPage, click: Click) -> Reply:
    past = None if control.entry is None else (control.entry, control.line)
    recap = recaps.page(draft, chapters.by_id(draft, control.chapter), past, control.back)
    return recap_cards.for_a_reader(recap).in_language(draft.language).at(Place.REFRESH)


@clicked
def read_chapter(draft: Draft, control: ReadChapter, click: Click) -> Reply:
    recap = recaps.page(draft, chapters.by_id(draft, int(click.picked[0])))
    return recap_cards.for_a_reader(recap).in_language(draft.language).at(Place.REFRESH)


@clicked
def ask_for_words(draft: Draft, control: Say, click: Click) -> Reply:
    if control.object:
        return forms.say_as(require_voice(draft, living_by_id(draft, control.object)).name, control.object)
    return forms.say(views.voices(draft))


@submitted
def say(draft: Draft, control: Say, form: Saying) -> Reply:
    if form.voice == forms.NARRATOR:
        moves.narrate(draft, "", form.line)
    else:
        moves.speak(draft, living_by_id(draft, control.object or text.number(form.voice) or 0), form.line)
    return story_card(draft)


@clicked
def ask_for_a_note(draft: Draft, control: AddNote, click: Click) -> Reply:
    return forms.note(draft.is_gm)


@submitted
def keep_note(draft: Draft, control: AddNote, form: Noting) -> Reply:
    return showing.note_card(draft, moves.keep_note(draft, form.text, private=form.readers == forms.PRIVATE))


@clicked
def list_notes(draft: Draft, control: NotesPage, click: Click) -> Reply:
    return showing.notes(draft, 0) if control.page is None else showing.notes(draft, control.page).at(Place.REFRESH)


@clicked
def remove_note(draft: Draft, control: RemoveNote, click: Click) -> Reply:
    moves.remove_note(draft, int(click.picked[0]))
    return showing.notes(draft, control.page).at(Place.REFRESH)


@clicked
def ask_for_a_title(draft: Draft, control: BeginChapter, click: Click) -> Reply:
    draft.require_gm()
    return forms.chapter()


@submitted
def begin_chapter(draft: Draft, control: BeginChapter, form: Naming) -> Reply:
    moves.begin_chapter(draft, form.name)
    return story_card(draft)
