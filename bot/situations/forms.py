"""Writing a situation's heading and its changes to the terms."""

from bot.chat.card import Field, Form, Pick
from bot.situations.controls import Describe, NewSituation, WriteChange
from core.basics import limits
from core.basics.words import Message, msg
from core.games.situations import Change, Shift, Situation
from core.games.ways import MOST_SHIFT


def heading_form(control: NewSituation | Describe, old: Situation | None = None) -> Form:
    name, story = (str(old.label), str(old.story)) if old else ("", "")
    return Form(
        msg("Name and description") if old else msg("A new situation"),
        control,
        [
            Field("name", msg("Its name"), name, msg("Thick fog"), limits.NAME),
            Field(
                "description",
                msg("What the players face"),
                story,
                longest=limits.SENTENCE,
                required=False,
                lines=True,
                note=msg("The table reads this when you drop it."),
            ),
        ],
    )


def change_form(control: WriteChange, old: Change | None = None) -> Form:
    now = old.shift if old else Shift()
    skills = Field(
        "skills",
        msg("Only with these skills"),
        str(old.reach) if old and old.skills else "",
        msg("Observation, Fighting"),
        limits.CHANGED_SKILLS * (limits.NAME + 2),
        required=False,
        note=msg("Leave it empty for every roll."),
    )
    return Form(
        msg("A change to the terms"),
        control,
        [
            skills,
            _shift("dice", msg("Dice"), now, msg("More dice bring more SP, and more CP.")),
            _shift("st", msg("Success target (ST)"), now, msg("A lower one brings more SP.")),
            _shift("ct", msg("Complication target (CT)"), now, msg("A higher one brings more CP.")),
            _shift("needs", msg("SP needed"), now, msg("What the task itself costs.")),
        ],
    )


def _shift(term: str, label: Message, now: Shift, note: Message) -> Field:
    steps = range(-MOST_SHIFT, MOST_SHIFT + 1)
    picks = [Pick(str(by), Shift(**{term: by}).label if by else msg("No change")) for by in steps]
    return Field(term, label, str(getattr(now, term)), required=False, picks=picks, note=note)
