"""Saying a line, keeping a note and beginning a chapter."""

from bot.chat.card import MENU_SIZE, Field, Form, Pick
from bot.story.controls import AddNote, BeginChapter, Say
from core.basics import limits
from core.basics.words import msg
from core.story.records import LONGEST_LINE
from core.story.views import Voice

NARRATOR, PRIVATE = "narrator", "private"
LINE = Field("line", msg("The words"), longest=LONGEST_LINE, lines=True)


def say_as(name: str, object: int) -> Form:
    return Form(msg("Speak as {name}", name=name), Say(object), [LINE])


def say(voices: list[Voice]) -> Form:
    picks = [Pick(NARRATOR, msg("The narrator"))]
    picks += [Pick(str(each.id), each.name, msg("Hidden") if each.hidden else "") for each in voices]
    note = msg("For anyone who isn't listed, use /say.") if len(picks) > MENU_SIZE else ""
    who = Field("voice", msg("Who speaks"), picks[0].value, picks=picks[:MENU_SIZE], note=note)
    return Form(msg("Say something"), Say(), [who, LINE])


def note(is_gm: bool) -> Form:
    readers = [Pick("table", msg("The whole table")), Pick(PRIVATE, msg("Only me") if is_gm else msg("Me and the GM"))]
    text = Field("text", msg("A clue or a plan"), longest=LONGEST_LINE, lines=True)
    return Form(msg("Keep a note"), AddNote(), [text, Field("readers", msg("Who reads it"), "table", picks=readers)])


def chapter() -> Form:
    name = Field("name", msg("Its title"), hint=msg("The drowned bell"), longest=limits.NAME)
    return Form(msg("Begin a new chapter"), BeginChapter(), [name])
