"""The forms in which a task is tried, set or changed."""

from collections.abc import Sequence

from bot.chat.card import MENU_SIZE, Field, Form, Pick
from bot.chat.controls import Control
from bot.rolls.boxes import fields_of
from bot.tasks import stakes_box
from bot.tasks.controls import ChangeShare, ChangeStakes, ChangeTerms, SetOpposedTest, SetTask
from core.basics import limits
from core.basics.words import Words, msg
from core.games.boxes import Box
from core.games.shape import Terms
from core.tasks.views import Candidate, Opposing, Outline, OwnTask, Setting, Staking, Trying

BLIND = "gm"
WHAT = Field("what", msg("What is attempted?"), hint=msg("Leap the chasm"), longest=limits.SENTENCE)
SUCCESS = Field("success", msg("What does success bring?"), longest=limits.SENTENCE, required=False)
FAILURE = Field("failure", msg("What does failure bring?"), longest=limits.SENTENCE, required=False)


def attempt_form(trying: Trying, control: Control) -> Form:
    """`control` takes an `Attempt`."""
    boxes = [WHAT, *fields_of(trying.aids), SUCCESS, FAILURE]
    return Form(msg("{name} tries something", name=trying.name), control, boxes)


def task_form(setting: Setting) -> Form:
    [level] = fields_of([setting.level])
    boxes = [WHAT, _who(setting.candidates), level._replace(key="level"), *skill_and_stakes(setting.skill)]
    return Form(msg("Set a task"), SetTask(setting.system), boxes)


def skill_and_stakes(skill: Box | None, success: str = "", failure: str = "") -> list[Field]:
    """The last two of a task's five boxes."""
    if skill is None:
        return [SUCCESS._replace(default=success), FAILURE._replace(default=failure)]
    [field] = fields_of([skill])
    return [field._replace(note=msg("Left empty, the player is asked")), stakes_box.box(success, failure)]


def opposed_form(view: Opposing) -> Form:
    boxes = [WHAT, _who(view.candidates), _opponent(view.candidates), *fields_of(view.ratings)]
    return Form(msg("Set an opposed test"), SetOpposedTest(view.system), boxes)


def terms_form(task: Outline) -> Form:
    return Form(msg("Terms: {task}", task=task.what), ChangeTerms(task.id, task.version), _boxes(task.common_terms))


def share_form(share: OwnTask) -> Form:
    task = share.outline
    return Form(msg("Terms for {name}", name=share.roller.name), ChangeShare(task.id, task.version), _boxes(task.terms))


def stakes_form(view: Staking) -> Form:
    task = view.outline
    usual = msg("Only those who see this secret task") if view.secret else msg("The table")
    viewers = [Pick("table", usual), Pick(BLIND, msg("Only the GM, until it is revealed"))]
    boxes = [
        WHAT._replace(default=str(task.what), note=_reach(view)),
        SUCCESS._replace(default=task.success),
        FAILURE._replace(default=task.failure),
        Field("seen_by", msg("Who sees the result?"), BLIND if task.blind else "table", picks=viewers),
    ]
    return Form(msg("Stakes: {task}", task=task.what), ChangeStakes(task.id, task.version), boxes)


def _reach(view: Staking) -> Words:
    if view.secret:
        return msg("This changes only the secret task of {name}.", name=view.name)
    return (
        msg("This changes only this card. Another task has the same stakes, and keeps them.") if view.has_twins else ""
    )


def _who(candidates: Sequence[Candidate]) -> Field:
    label, note = msg("Who must try it?"), msg("Left empty, every player")
    if not 0 < len(candidates) <= MENU_SIZE:
        hint = msg("Names, with commas between")
        return Field("named", label, hint=hint, longest=1000, required=False, note=note)
    return Field("picked", label, required=False, picks=_picks(candidates), note=note, most=len(candidates))


def _opponent(candidates: Sequence[Candidate]) -> Field:
    label, note = msg("Against whom?"), msg("Against a hidden object, only you see the result")
    if not 0 < len(candidates) <= MENU_SIZE:
        return Field("rival_named", label, longest=2 * limits.NAME, note=note)
    return Field("rival_picked", label, picks=_picks(candidates), note=note)


def _picks(candidates: Sequence[Candidate]) -> list[Pick]:
    return [Pick(str(each.id), each.name, msg("Hidden") if each.hidden else "") for each in candidates]


def _boxes(terms: Terms) -> list[Field]:
    return [_box(terms, name) for name in terms.FORM]


def _box(terms: Terms, name: str) -> Field:
    value, optional = getattr(terms, name), name in terms.ASKED
    return Field(
        name,
        terms.FORM[name],
        default="" if value is None else str(value),
        longest=limits.NAME,
        required=not optional,
        note=msg("Left empty, the player is asked") if optional else "",
    )
