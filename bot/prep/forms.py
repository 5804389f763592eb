"""The forms in which notes, tasks, handouts and chapters are written for later."""

from bot.chat.card import Field, Form, Pick
from bot.chat.controls import Control
from bot.prep.controls import EditNotes
from bot.rolls.boxes import fields_of
from bot.tasks.forms import BLIND, WHAT, skill_and_stakes
from core.basics import limits
from core.basics.words import msg
from core.games import GAMES
from core.games.boxes import skill_box, term_boxes
from core.games.shape import Terms
from core.prep.pieces import Piece
from core.prep.records import Prep
from core.prep.tasks import LONGEST_WHO, TaskPiece
from core.prep.texts import ChapterPiece, Handout
from core.story.records import LONGEST_TEXT


def notes_box(piece: Piece | None) -> Field:
    return Field(
        "notes",
        msg("Your notes"),
        piece.notes if piece else "",
        longest=limits.PREP_NOTES,
        required=False,
        lines=True,
        note=msg("Only the GM ever sees these."),
    )


def notes_form(prep: Prep) -> Form:
    title = msg("Notes: {name}", name=prep.piece.shown_name)
    return Form(title, EditNotes(prep.id, prep.version), [notes_box(prep.piece)])


def task_form(task: TaskPiece | None, terms: Terms, control: Control) -> Form:
    [level] = fields_of(term_boxes(terms, ())[:1])
    who = Field(
        "who",
        msg("Who must try it?"),
        task.who if task else "",
        hint=msg("Names, with commas between"),
        longest=LONGEST_WHO,
        required=False,
        note=msg("Left empty, every player. Nobody need exist until you play it."),
    )
    what, success, failure = (task.name, task.success, task.failure) if task else ("", "", "")
    last = skill_and_stakes(skill_box(terms, ()), success, failure)  # typed, since no sheet need have the skill yet
    return Form(
        msg("A task for later"), control, [WHAT._replace(default=what), who, level._replace(key="level"), *last]
    )


def terms_form(task: TaskPiece, terms: Terms, control: Control) -> Form:
    asked, usual = msg("Left empty, the player is asked"), msg("Left empty, the table's usual")
    boxes = [
        Field(
            name,
            label,
            str(task.given.get(name, "")),
            longest=limits.NAME,
            required=False,
            note=asked if name in terms.ASKED else usual,
        )
        for name, label in terms.FORM.items()
    ]
    return Form(msg("Terms: {task}", task=task.name), control, boxes)


def options_form(task: TaskPiece, terms: Terms, control: Control) -> Form:
    viewers = [Pick("table", msg("The table")), Pick(BLIND, msg("Only the GM, until it is revealed"))]
    games = [Pick(name, game.TITLE) for name, game in GAMES.items()]
    boxes = [
        Field("seen_by", msg("Who sees the result?"), BLIND if task.blind else "table", picks=viewers),
        Field("game", msg("Its game"), terms.system, picks=games, note=msg("Another game starts on its usual terms.")),
    ]
    if terms.OPPOSED:
        note = msg("For an opposed test: an object, or a creature in your prep")
        boxes.append(Field("against", msg("Against whom?"), task.against, "", limits.NAME, required=False, note=note))
    return Form(msg("Options: {task}", task=task.name), control, boxes)


def handout_form(handout: Handout | None, control: Control) -> Form:
    name, text = (handout.name, handout.text) if handout else ("", "")
    boxes = [
        Field("name", msg("Its title"), name, msg("The harbourmaster's letter"), limits.NAME),
        Field("text", msg("What the table reads"), text, longest=LONGEST_TEXT, lines=True),
        notes_box(handout),
    ]
    return Form(msg("A handout for later"), control, boxes)


def chapter_form(chapter: ChapterPiece | None, control: Control) -> Form:
    name = Field("name", msg("Its title"), chapter.name if chapter else "", msg("The drowned bell"), limits.NAME)
    return Form(msg("A chapter for later"), control, [name, notes_box(chapter)])
