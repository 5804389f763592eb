"""Handouts and chapters in /prep."""

from collections.abc import Iterator

from bot.chat.card import Reply
from bot.chat.routing import submitted
from bot.chat.words import plain
from bot.prep import forms
from bot.prep.controls import TextBoxes, WriteChapter, WriteHandout
from bot.prep.kinds import ADDERS, Adder, Summary, editor, play_now, summary
from bot.prep.writing import written
from bot.story.posting import story_card
from core.basics import text
from core.basics.words import msg
from core.engine.draft import Draft
from core.prep.records import Prep
from core.prep.texts import ChapterPiece, Handout
from core.story import moves as story

OPENING = 40  # characters of a handout, in a list


@ADDERS.add
def _adders(draft: Draft) -> Iterator[Adder]:
    handout, chapter = forms.handout_form(None, WriteHandout()), forms.chapter_form(None, WriteChapter())
    yield Adder("handout", msg("Handout"), msg("A text to post to the table"), lambda _: handout, 20)
    yield Adder("chapter", msg("Chapter"), msg("The title of the story's next part"), lambda _: chapter, 30)


@summary.register
def _handout(handout: Handout) -> Summary:
    opening = plain(text.clip(text.tidy(handout.text), OPENING))
    return Summary("📜", msg("Handout"), opening, ["\n".join(map(plain, handout.text.splitlines()))])


@summary.register
def _chapter(chapter: ChapterPiece) -> Summary:
    return Summary("📖", msg("Chapter"))


@play_now.register
def _hand_out(handout: Handout, draft: Draft) -> Reply:
    story.narrate(draft, handout.name, handout.text)
    return story_card(draft)


@play_now.register
def _begin(chapter: ChapterPiece, draft: Draft) -> Reply:
    story.begin_chapter(draft, chapter.name)
    return story_card(draft)


@editor.register
def _edit_handout(handout: Handout, draft: Draft, prep: Prep) -> Reply:
    return forms.handout_form(handout, WriteHandout(prep.id, prep.version))


@editor.register
def _edit_chapter(chapter: ChapterPiece, draft: Draft, prep: Prep) -> Reply:
    return forms.chapter_form(chapter, WriteChapter(prep.id, prep.version))


@submitted
def write_handout(draft: Draft, control: WriteHandout, form: TextBoxes) -> Reply:
    draft.require_gm()
    handout = Handout.typed(name=text.name(form.name), text=story.paragraphs(form.text), notes=form.notes)
    return written(draft, control.id, control.version, handout)


@submitted
def write_chapter(draft: Draft, control: WriteChapter, form: TextBoxes) -> Reply:
    draft.require_gm()
    return written(draft, control.id, control.version, ChapterPiece.typed(name=text.name(form.name), notes=form.notes))
