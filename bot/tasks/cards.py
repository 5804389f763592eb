"""Task cards: a proposal, a task for one object, and a task for everyone."""

from bot.chat import words
from bot.chat.card import MENU_SIZE, Block, Button, Card, Field, Form, Menu, Pick, Row, Tone, action, pings, rows_of
from bot.chat.pages import page_of
from bot.chat.words import dotted, mention, plain
from bot.rolls.choices import choice_rows
from bot.rolls.faces import FACES
from core.basics import limits
from core.basics.secrecy import TABLE
from core.basics.text import clip, count
from core.engine.draft import Draft
from core.objects.finding import player_of
from core.objects.records import Object
from core.rolls.records import Roll
from core.tasks.odds import Prospect, prospect
from core.tasks.records import Task
from core.tasks.waiting import Shares, siblings, task_audience, task_waits_on

NOTES_SHOWN = 3
MOST_STAMPS = 10  # that fit in a control's id
ODDS_ROOM = 2000  # characters
ENDINGS = {"rolled": "Rolled", "closed": "Closed without a roll", "declined": "Declined by the GM"}


def task_card(draft: Draft, task: Task) -> Card:
    """The caller must be allowed to see it."""
    return _for_everyone(draft, task) if task.batch else own_card(draft, task)


def own_card(draft: Draft, task: Task) -> Card:
    """For one object, even if it is its share of a task for everyone."""
    obj, audience = draft.get(Object, task.object), task_audience(draft, task)
    player = player_of(draft, obj)
    blocks: list[Block] = [f"**{title(draft, task)}** ({mention(draft, player)})", _what(draft, task, audience)]
    if not task.shelf:
        told = pings(draft, player, audience=audience)
        return Card([*blocks, f"-# {ENDINGS[task.state]}"], private=audience != TABLE, ping=told)
    odds = prospect(draft, task)
    if task.state == "open" or task.suggested:
        blocks += odds_lines(odds)
    blocks += [*_stakes(task), *_damage(obj)]
    up = task_waits_on(draft, task)
    if task.state == "proposed":
        blocks += [f"-# Standing: {', '.join(words.modifiers(obj.modifiers))}"] if obj.modifiers else []
        blocks += [f"{mention(draft, up)}: set the terms", *_proposal_rows(draft, task)]
    else:
        roll = action(draft, "roll", task.id, f"{task.version}.{odds.stamp(odds.can_spend)}")
        blocks += [_footer(task), *_open_rows(draft, task, roll, choice_rows(odds.boosts, roll) if odds.boosts else [])]
    return Card(blocks, Tone.WAITING, private=audience != TABLE, ping=pings(draft, up, audience=audience))


def odds_lines(odds: Prospect) -> list[str]:
    return FACES[odds.task.terms.system].terms(odds.task.terms, odds.scene)


def number_of(task: Task) -> str:
    return "Turn" if task.context else words.numbered("Task", task.number)


def title(draft: Draft, task: Task) -> str:
    return dotted(number_of(task), plain(draft.get(Object, task.object).name))


def terms_form(draft: Draft, task: Task) -> Form:
    fields = []
    for name, label in task.terms.FORM.items():
        value, asked = getattr(task.terms, name), name in task.terms.ASKED
        note = "Left empty, the player is asked" if asked else ""
        shown = "" if value is None else str(value)
        fields.append(Field(name, label, shown, longest=limits.NAME, required=not asked, note=note))
    return Form(f"Terms: {task.stakes.what}", action(draft, "terms", task.id, task.version), fields)


def open_tasks(draft: Draft) -> list[Task]:
    """Those that the caller may see, with a task for everyone just once."""
    first: dict[int, Task] = {}
    for task in sorted(draft.all(Task).values(), key=lambda task: task.number):
        if task.number > 0 or draft.sees(task_audience(draft, task)):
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
    picks = [Pick(str(task.id), f"{number_of(task)}: {task.stakes.what}") for task in tasks[page * 6 :][:6]]
    listed = page_of(tasks, page, 6, action(draft, "tasks"), lambda task: [task_line(draft, task)])
    return Card(
        ["### Open tasks", *listed, Menu("Open a task's card", action(draft, "open", "task", ""), picks)], private=True
    )


def _for_everyone(draft: Draft, task: Task) -> Card:
    waiting = siblings(draft, task.number)
    blocks: list[Block] = [f"**Task {task.number} · everyone**", _what(draft, task, TABLE)]
    if not waiting:
        return _all_rolled(draft, task, blocks)
    task, heroes = waiting[0], [draft.get(Object, each.object) for each in waiting]
    players = [player_of(draft, hero) for hero in heroes]
    names = [f"{plain(hero.name)} ({mention(draft, player)})" for hero, player in zip(heroes, players, strict=True)]
    if len(heroes) > 8:
        names = [mention(draft, player) for player in players[:100]] + ["and more"] * (len(players) > 100)
    prospects = [prospect(draft, each) for each in waiting]
    spending = next((each.boosts for each in prospects if each.can_spend), None)
    lines, stamps = _everyones_odds(prospects, bool(spending))
    blocks += [*lines, *_stakes(task), f"Yet to roll: {', '.join(names)}"]
    seen = f"{task.version}.{stamps}"
    share, boosts = action(draft, "share", task.number, seen), prospects[0].boosts
    buttons = [Button(each.label, f"{share}:{each.key}") for each in boosts.buttons] if boosts else []
    if spending:  # everyone has a menu of their own
        buttons.append(Button(spending.prompt, action(draft, "my_share", task.number)))
    picks = [Pick(str(each.id), hero.name) for each, hero in zip(waiting[:MENU_SIZE], heroes, strict=False)]
    rows = [
        *_open_rows(draft, task, share, [buttons]),
        Menu("GM: roll for a player", action(draft, "proxy", seen), picks),
    ]
    return Card([*blocks, _footer(task), *rows], Tone.WAITING, ping=pings(draft, *players))


def _everyones_odds(prospects: list[Prospect], offered: bool) -> tuple[list[str], str]:
    """The lines, and their stamps. Anyone who is left out sees their own odds when they press Roll."""
    first = prospects[0]
    if all(each.setup == first.setup for each in prospects):
        anyone = first.scene._replace(roller=first.scene.roller._replace(name=""))
        return odds_lines(first._replace(scene=anyone)), first.stamp(offered, named=False)
    lines: list[str] = []
    stamps = ""
    for each in prospects[:MOST_STAMPS]:
        theirs = [f"**{plain(clip(each.scene.roller.name, 40))}**", *odds_lines(each)]
        if sum(map(words.size, lines + theirs)) > ODDS_ROOM:
            break
        lines, stamps = lines + theirs, stamps + each.stamp(offered)
    return lines, stamps or "-"


def _all_rolled(draft: Draft, task: Task, blocks: list[Block]) -> Card:
    shares = {each.id: each for each in (*draft.ask(Shares(task.number)), task)}.values()
    if task.state != "rolled":
        heroes = draft.many(Object, [each.object for each in draft.changed(Task) if each.number == task.number])
        players = [player_of(draft, hero) for hero in heroes][:100]
        told = " ".join(mention(draft, player) for player in players)
        return Card([*blocks, "-# " + dotted(ENDINGS["closed"], told)], ping=pings(draft, *players))
    rolls = draft.many(Roll, [each.roll for each in shares if each.roll])
    if unthrown := [plain(roll.name) for roll in rolls if roll.waiting and not roll.dice and not roll.secret]:
        return Card([*blocks, f"Still choosing how to roll: {', '.join(unthrown)}"], Tone.WAITING)
    return Card([*blocks, "-# Everyone has rolled"])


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
