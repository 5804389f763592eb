"""Tasks in /prep, and `later` on every /task."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from bot.chat.card import Button, Form, Reply
from bot.chat.commands import Opt
from bot.chat.routing import Click, clicked, submitted
from bot.chat.words import dotted, markdown, plain, say
from bot.prep import forms
from bot.prep.controls import TaskBoxes, TaskOptions, WriteOptions, WriteTask, WriteTerms
from bot.prep.kinds import ADDERS, ITEM_BUTTONS, Adder, Summary, editor, play_now, remarks, summary
from bot.prep.showing import kept
from bot.prep.writing import piece_in, written
from bot.tasks.commands import set_for
from bot.tasks.forms import BLIND
from bot.tasks.showing import assigned
from core.basics import text
from core.basics.words import listed, msg
from core.engine.draft import Draft
from core.games import GAMES, usual_terms
from core.games.boxes import SKILL
from core.games.shape import Terms
from core.prep import moves, tasks
from core.prep.records import Prep
from core.prep.tasks import TaskPiece
from core.rolls.records import Stakes
from core.tasks.moves import stakes

Later = Annotated[bool, Opt("Keep it in /prep, where only you see it, to play when you like")]

WHO_IN_A_LIST = 30


def set_or_keep(
    draft: Draft, terms: Terms, wager: Stakes, who: str | None, blind: bool, later: bool, against: str | None = None
) -> Reply:
    """The end of every game's /task command."""
    draft.require_gm()
    if not later:
        return set_for(draft, terms, wager, who, blind, against)
    return kept(draft, moves.add(draft, TaskPiece.of(terms, wager, who or "", blind, against or "")))


@summary.register
def _summary(task: TaskPiece) -> Summary:
    terms = task.terms_in(task.games[0])
    label = markdown(terms.label()) if task.given or task.game else ""
    whose = say("For {names}", names=task.who) if task.who else say("For everyone")
    lines: list[str] = [whose, *([say("Against {rival}", rival=task.against)] if task.against else [])]
    lines += [f"{mark} {plain(stake)}" for mark, stake in (("✓", task.success), ("✗", task.failure)) if stake]
    lines += [f"-# {line}" for line in (label, *_other_terms(task, terms)) if line]
    lines += [f"-# {say('Blind: only the GM will see the result')}"] if task.blind else []
    return Summary("🎲", msg("Task"), dotted(plain(text.clip(task.who, WHO_IN_A_LIST)), label), lines)


def _other_terms(task: TaskPiece, terms: Terms) -> Iterator[str]:
    """Those that a short label leaves out."""
    for name, value in task.given.items():
        if name != terms.LEVEL and name not in terms.RATINGS:
            shown = listed(each.name for each in value) if isinstance(value, tuple) else str(value)
            yield say("{term}: {value}", term=terms.FORM.get(name) or OTHER_TERMS[name], value=shown)


OTHER_TERMS = {
    "die": msg("Sides on the dice"),
    "way": msg("Way"),
    "situation": msg("Situation"),
    "situations": msg("Situations"),
    "against_dice": msg("The opponent's dice"),
    "against_skill": msg("The opponent's skill"),
}


@remarks.register
def _remarks(task: TaskPiece, draft: Draft) -> list[str]:
    names = tasks.strangers(draft, task)
    return [say("Nobody has these names yet: {names}", names=listed(names))] if names else []


@play_now.register
def _play(task: TaskPiece, draft: Draft) -> Reply:
    return assigned(draft, tasks.set_now(draft, task))


@ADDERS.add
def _adders(draft: Draft) -> Iterator[Adder]:
    yield Adder("task", msg("Task"), msg("Something to roll for, with its stakes"), _blank_form, 10)


@ITEM_BUTTONS.add
def _buttons(draft: Draft, prep: Prep) -> Iterator[Button]:
    if isinstance(prep.piece, TaskPiece):
        if len(prep.piece.terms_in(draft.campaign.system).FORM) > 1:
            yield Button(msg("Terms"), WriteTerms(prep.id, prep.version))
        yield Button(msg("Options"), WriteOptions(prep.id, prep.version))


@editor.register
def _edit(task: TaskPiece, draft: Draft, prep: Prep) -> Reply:
    terms = _as_today(draft, task.terms_in(draft.campaign.system))
    return forms.task_form(task, terms, WriteTask(terms.system, prep.id, prep.version))


@clicked
def open_new(draft: Draft, control: WriteTask, click: Click) -> Reply:
    return _blank_form(draft)


@submitted
def write(draft: Draft, control: WriteTask, form: TaskBoxes) -> Reply:
    draft.require_gm()
    wager = stakes(form.what, *form.outcomes())
    task = piece_in(draft, control.id, TaskPiece) if control.id else TaskPiece.of(usual_terms(control.system), wager)
    terms = task.terms_in(control.system)
    if form.level != str(getattr(_as_today(draft, terms), terms.LEVEL)):  # one left alone still follows the house rules
        task = task.amended(control.system, {terms.LEVEL: form.level})
    if form.skill != (getattr(terms, SKILL, None) or ""):
        task = task.amended(control.system, {SKILL: form.skill})
    task = task.retyped(name=wager.what, success=wager.success, failure=wager.failure, who=text.tidy(form.who))
    return written(draft, control.id, control.version, task)


@clicked
def open_terms(draft: Draft, control: WriteTerms, click: Click) -> Reply:
    prep, task = moves.held(draft, control.id), piece_in(draft, control.id, TaskPiece)
    return forms.terms_form(task, task.terms_in(draft.campaign.system), WriteTerms(prep.id, prep.version))


@submitted
def write_terms(draft: Draft, control: WriteTerms, form: Mapping[str, str]) -> Reply:
    task = piece_in(draft, control.id, TaskPiece)
    return written(draft, control.id, control.version, task.amended(draft.campaign.system, form))


@clicked
def open_options(draft: Draft, control: WriteOptions, click: Click) -> Reply:
    prep, task = moves.held(draft, control.id), piece_in(draft, control.id, TaskPiece)
    return forms.options_form(task, task.terms_in(draft.campaign.system), WriteOptions(prep.id, prep.version))


@submitted
def write_options(draft: Draft, control: WriteOptions, form: TaskOptions) -> Reply:
    task = piece_in(draft, control.id, TaskPiece)
    task = task.opposed_by(draft.campaign.system, form.against).but(blind=form.seen_by == BLIND)
    if form.game in GAMES and form.game != task.terms_in(draft.campaign.system).system:
        task = task.with_terms(usual_terms(form.game))
    return written(draft, control.id, control.version, task)


def _blank_form(draft: Draft) -> Form:
    draft.require_gm()
    system = draft.campaign.system
    return forms.task_form(None, _as_today(draft, usual_terms(system)), WriteTask(system))


def _as_today(draft: Draft, terms: Terms) -> Terms:
    """With the level that the house rules give, if it has none. Its other terms may no longer suit them."""
    if getattr(terms, terms.LEVEL) in terms.SCALE:
        return terms
    return terms.at_level(getattr(usual_terms(terms.system).under(draft.rules), terms.LEVEL))
