"""Task cards: a proposal, a task for one object, and a task for everyone."""

from bot.cards import words
from bot.cards.card import MENU_SIZE, Block, Button, Card, Field, Form, Menu, Pick, Row, Tone, action, pings, rows_of
from bot.cards.choices import choice_rows
from bot.cards.games import FACES
from bot.cards.pages import page_of
from bot.cards.words import dotted, mention, plain
from core import limits
from core.draft import Draft
from core.records import Object, Task
from core.secrecy import TABLE
from core.sheet import Sheet
from core.text import clip, count
from core.views.objects import player_of
from core.views.scenes import scene_for, task_scene
from core.views.waiting import siblings, task_audience, task_waits_on

NOTES_SHOWN = 3


def task_card(draft: Draft, task: Task) -> Card:
    """The caller must be allowed to see it."""
    if task.batch:
        return _for_everyone(draft, task)
    obj, audience = draft.get(Object, task.object), task_audience(draft, task)
    player = player_of(draft, obj)
    blocks: list[Block] = [f"**{title(draft, task)}** ({mention(draft, player)})", _what(draft, task, audience)]
    if not task.shelf:
        return Card([*blocks, f"-# {task.state.capitalize()}"], private=audience != TABLE)
    scene = task_scene(draft, task)
    if task.state == "open" or task.suggested:
        blocks += FACES[task.terms.system].terms(task.terms, scene)
    blocks += [*_stakes(task), *_damage(obj)]
    up = task_waits_on(draft, task)
    if task.state == "proposed":
        blocks += [f"-# Standing: {', '.join(words.modifiers(obj.modifiers))}"] if obj.modifiers else []
        blocks += [f"{mention(draft, up)}: set the terms", *_proposal_rows(draft, task)]
    else:
        roll = action(draft, "roll", task.id, task.version)
        boosts = task.terms.boosts(scene)
        blocks += [_footer(task), *_open_rows(draft, task, roll, choice_rows(boosts, roll) if boosts else [])]
    return Card(blocks, Tone.WAITING, private=audience != TABLE, ping=pings(draft, up, audience=audience))


def title(draft: Draft, task: Task) -> str:
    return dotted(words.numbered("Task", task.number), plain(draft.get(Object, task.object).name))


def terms_form(draft: Draft, task: Task) -> Form:
    fields = [
        Field(name, label, str(getattr(task.terms, name) or ""), longest=limits.NAME, required=False)
        for name, label in task.terms.FORM.items()
    ]
    return Form(f"Terms: {task.stakes.what}", action(draft, "terms", task.id, task.version), fields)


def open_tasks(draft: Draft) -> list[Task]:
    """Those that the caller may see, with a task for everyone just once."""
    first: dict[int, Task] = {}
    for _, task in sorted(draft.all(Task).items()):
        if task.id > 0 or draft.sees(task_audience(draft, task)):
            first.setdefault(task.number, task)
    return list(first.values())


def task_line(draft: Draft, task: Task) -> str:
    if task.batch:
        left = count(len(siblings(draft, task.number)), "player")
        return f"**Task {task.number} · everyone**: {plain(task.stakes.what)} ({left} yet to roll)"
    waiting = " (waiting for the GM's terms)" if task.state == "proposed" else ""
    return f"**{title(draft, task)}**: {plain(task.stakes.what)}{waiting}"


def task_list(draft: Draft, page: int = 0) -> Card:
    tasks = open_tasks(draft)
    if not tasks:
        return Card(
            ["No tasks are open. The GM sets one with `/task`, and players propose one with `/attempt`."], private=True
        )
    page = max(0, min(page, (len(tasks) - 1) // 6))
    picks = [
        Pick(str(task.id), f"{words.numbered('Task', task.number)}: {task.stakes.what}")
        for task in tasks[page * 6 :][:6]
    ]
    listed = page_of(tasks, page, 6, action(draft, "tasks"), lambda task: [task_line(draft, task)])
    return Card(
        ["### Open tasks", *listed, Menu("Open a task's card", action(draft, "open", "task", ""), picks)], private=True
    )


def _for_everyone(draft: Draft, task: Task) -> Card:
    waiting = siblings(draft, task.number)
    blocks: list[Block] = [f"**Task {task.number} · everyone**", _what(draft, task, TABLE)]
    if not waiting:
        return Card([*blocks, "-# Everyone has rolled" if task.state == "rolled" else "-# Closed"])
    task, heroes = waiting[0], [draft.get(Object, each.object) for each in waiting]
    players = [player_of(draft, hero) for hero in heroes]
    scene = scene_for(draft, None, draft.all(Object).get(task.against or 0))
    names = [f"{plain(hero.name)} ({mention(draft, player)})" for hero, player in zip(heroes, players, strict=True)]
    if len(heroes) > 8:
        names = [mention(draft, player) for player in players[:100]] + ["and more"] * (len(players) > 100)
    blocks += [*FACES[task.terms.system].terms(task.terms, scene), *_stakes(task), f"Yet to roll: {', '.join(names)}"]
    # One menu serves everyone, so it goes as far as the richest can pay.
    boosts = task.terms.boosts(scene._replace(roller=Sheet("anyone", karma=max(hero.karma for hero in heroes))))
    share = action(draft, "share", task.number, task.version)
    picks = [Pick(str(each.id), hero.name) for each, hero in zip(waiting[:MENU_SIZE], heroes, strict=False)]
    rows = _open_rows(draft, task, share, choice_rows(boosts, share) if boosts else [])
    rows.append(Menu("GM: roll for a player", action(draft, "proxy", task.version), picks))
    return Card([*blocks, _footer(task), *rows], Tone.WAITING, ping=pings(draft, *players))


def _what(draft: Draft, task: Task, audience: int) -> str:
    rival = f", against {plain(draft.get(Object, task.against).name_for(audience))}" if task.against else ""
    return plain(task.stakes.what) + rival


def _stakes(task: Task) -> list[str]:
    stakes = {"Success": task.stakes.success, "Failure": task.stakes.failure}
    return [f"{outcome}: {plain(stake)}" for outcome, stake in stakes.items() if stake]


def _damage(obj: Object) -> list[str]:
    notes = "; ".join(plain(clip(note.text, 100)) for note in obj.damage[-NOTES_SHOWN:])
    more = f" (and {len(obj.damage) - NOTES_SHOWN} more)" if len(obj.damage) > NOTES_SHOWN else ""
    return [f"-# Damage: {notes}{more}"] if notes else []


def _footer(task: Task) -> str:
    return "-# " + dotted("Terms set by the GM", "blind: only the GM will see the result" if task.blind else "")


def _open_rows(draft: Draft, task: Task, roll: str, boosts: list[Row]) -> list[Row]:
    buttons = [Button("Roll", roll, main=True), *(button for row in boosts if isinstance(row, list) for button in row)]
    buttons.append(Button("Change terms", action(draft, "terms", task.id, task.version)))
    return [buttons, *(row for row in boosts if isinstance(row, Menu))]


def _proposal_rows(draft: Draft, task: Task) -> list[Row]:
    level = action(draft, "level", task.id, task.version)
    levels = [Button(label, f"{level}:{value}", main=True) for value, label in task.terms.LEVELS.items()]
    others = [Button("Approve", f"{level}:", main=True)] if task.suggested else []
    if len(task.terms.FORM) > 1:
        others.append(Button("Other terms", action(draft, "terms", task.id, task.version)))
    others.append(Button("Decline", action(draft, "decline", task.id, task.version)))
    return [*rows_of(levels, 4 if len(levels) > 5 else 5), others]
