"""Setting, changing and closing tasks."""

from collections.abc import Mapping

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked, submitted
from bot.tasks import forms, showing
from bot.tasks.controls import (
    ChangeShare,
    ChangeStakes,
    ChangeTerms,
    Decline,
    Manage,
    NewStakes,
    NewTask,
    PickRefusal,
    PickShare,
    RefuseAid,
    SetLevel,
    SetOpposedTest,
    SetTask,
)
from bot.tasks.showing import played
from core.engine.draft import Draft
from core.games import usual_terms
from core.games.boxes import SKILL, filled
from core.objects import finding as objects
from core.objects.records import Object
from core.tasks import changing, finding, moves, shares, views


@clicked
def open_new_task(draft: Draft, control: SetTask, click: Click) -> Reply:
    return forms.task_form(views.setting(draft))


@submitted
def set_task(draft: Draft, control: SetTask, form: NewTask) -> Reply:
    draft.require_gm()
    chosen = _chosen(draft, form.picked, form.named)
    terms = filled(usual_terms(control.system), {SKILL: form.skill}).at_level(int(form.level))
    stakes = moves.stakes(form.what, *form.outcomes())
    return showing.assigned(draft, moves.assign_to(draft, terms, stakes, chosen))


@clicked
def open_opposed_test(draft: Draft, control: SetOpposedTest, click: Click) -> Reply:
    return forms.opposed_form(views.opposing(draft, control.system))


@submitted
def set_opposed_test(draft: Draft, control: SetOpposedTest, form: Mapping[str, str]) -> Reply:
    draft.require_gm()
    chosen = _chosen(draft, form.get("picked", ""), form.get("named", ""))
    if "rival_picked" in form:
        rival = objects.living_by_id(draft, int(form["rival_picked"]))
    else:
        rival = objects.living_by_name(draft, form["rival_named"])
    terms, stakes = filled(usual_terms(control.system), form), moves.stakes(form["what"])
    return showing.assigned(draft, moves.assign_to(draft, terms, stakes, chosen, blind=rival.hidden, against=rival))


def _chosen(draft: Draft, picked: str, named: str) -> list[Object]:
    if named.strip():
        return finding.objects_meant(draft, named)
    return [objects.living_by_id(draft, int(id)) for id in picked.split(",") if id]


@clicked
def manage(draft: Draft, control: Manage, click: Click) -> Reply:
    draft.require_gm()
    return showing.panel_for(draft, control.number)


@clicked
def set_level(draft: Draft, control: SetLevel, click: Click) -> Reply:
    return played(draft, changing.set_level(draft, control.task, control.version, control.level), Place.HERE)


@clicked
def open_terms(draft: Draft, control: ChangeTerms, click: Click) -> Reply:
    return forms.terms_form(views.outline(draft, moves.changeable(draft, control.task, control.version)))


@submitted
def change_terms(draft: Draft, control: ChangeTerms, form: Mapping[str, str]) -> Reply:
    return played(draft, changing.amend(draft, control.task, control.version, form), Place.HERE)


@clicked
def pick_share(draft: Draft, control: PickShare, click: Click) -> Reply:
    return forms.share_form(views.own_task(draft, shares.a_players(draft, int(click.picked[0]))))


@clicked
def open_share_terms(draft: Draft, control: ChangeShare, click: Click) -> Reply:
    return forms.share_form(views.own_task(draft, shares.a_players(draft, control.task)))


@submitted
def change_share(draft: Draft, control: ChangeShare, form: Mapping[str, str]) -> Reply:
    return showing.share_changed(draft, changing.amend_share(draft, control.task, control.version, form))


@clicked
def open_stakes(draft: Draft, control: ChangeStakes, click: Click) -> Reply:
    return forms.stakes_form(views.staking(draft, moves.changeable(draft, control.task, control.version)))


@submitted
def change_stakes(draft: Draft, control: ChangeStakes, form: NewStakes) -> Reply:
    stakes, blind = moves.stakes(form.what, form.success, form.failure), form.seen_by == forms.BLIND
    return played(draft, changing.set_stakes(draft, control.task, control.version, stakes, blind), Place.HERE)


@clicked
def refuse_aid(draft: Draft, control: RefuseAid, click: Click) -> Reply:
    return _refused(draft, control.task, control.version)


@clicked
def pick_refusal(draft: Draft, control: PickRefusal, click: Click) -> Reply:
    id, version = click.picked[0].split(".")
    return _refused(draft, int(id), int(version))


def _refused(draft: Draft, id: int, version: int) -> Reply:
    task = changing.refuse_aid(draft, id, version)
    return showing.share_changed(draft, task) if task.batch else played(draft, task, Place.HERE)


@clicked
def decline(draft: Draft, control: Decline, click: Click) -> Reply:
    return played(draft, moves.decline(draft, control.task, control.version), Place.HERE)
