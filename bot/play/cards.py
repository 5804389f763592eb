"""The panels of /play: a character's, the GM's and a newcomer's, and what lies behind them."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.campaign.controls import CreateCharacter, ShowHelp, ShowRules
from bot.chat.card import MENU_SIZE, Block, Button, Card, Colour, Divider, Menu, Pick, Section, Tone, rows_of
from bot.chat.pages import page_of
from bot.chat.words import bold, dotted, markdown, plain, say
from bot.history.controls import ShowHistory
from bot.objects import controls as objects
from bot.play.controls import (
    Back,
    ChooseRole,
    EditTemplate,
    KillObject,
    More,
    RevealObject,
    RolesPage,
    ShowLibrary,
    StartCampaign,
)
from bot.prep.cards import PLAYED_NOTES, PREP, TASK_FOR_LATER
from bot.story.controls import BeginChapter, NotesPage, Say
from bot.tasks.controls import SetTask, ShowTasks, TrySomething
from bot.todo.controls import Todo
from bot.ways.controls import ShowWays
from core.basics.text import clip
from core.basics.words import msg, plural
from core.play.views import Glance, Party, Role

NOTES_SHOWN, NOTE_LENGTH = 3, 80

BACK = Button(msg("Back"), Back())
MORE = Button(msg("More…"), More())
LIBRARY = Button(msg("My library"), ShowLibrary())
HELP = Button(msg("Help"), ShowHelp())
CREATE = Button(msg("Create my character"), CreateCharacter())
TASKS = Button(msg("Open tasks"), ShowTasks())
HISTORY = Button(msg("History"), ShowHistory())
NOTES = Button(msg("Notes"), NotesPage())
WAYS = Button(msg("Ways"), ShowWays())
RULES = Button(msg("House rules"), ShowRules())


class Added(NamedTuple):
    """What other features put on a panel."""

    lines: Sequence[str] = ()
    buttons: Sequence[Button] = ()
    story: Sequence[Button] = ()
    waiting: Sequence[Block] = ()
    more_waits: bool = False


def outside(adventures: Sequence[Block]) -> Card:
    return Card(
        [
            f"### {say('No campaign here yet')}",
            say("Start one, and you are its GM."),
            f"-# {say('For one that you run already, use `/campaign link` or `/campaign resume`.')}",
            [Button(msg("Start a campaign"), StartCampaign(), main=True), HELP],
            Divider(),
            *adventures,
        ],
        private=True,
    )


def newcomer(campaign: str, added: Added, ready_made: Sequence[Block]) -> Card:
    head = [f"### {plain(campaign)}", say("You have no character yet.")]
    return _panel(
        head, added, [*ready_made, [CREATE._replace(main=True)], *rows_of([*added.buttons, *added.story, HELP, MORE])]
    )


def character(view: Glance, added: Added, usual_rolls: Sequence[Block]) -> Card:
    own = _own_buttons(view, main=not added.waiting)
    return _panel(_head(view), added, [*usual_rolls, own, *rows_of([*added.buttons, *added.story, HELP, MORE])])


def role(view: Glance, usual_rolls: Sequence[Block]) -> Card:
    """An object as the GM acts for it."""
    fates = [Button(msg("Reveal"), RevealObject(view.id))] if view.hidden else []
    fates.append(Button(msg("Kill"), KillObject(view.id), colour=Colour.RED))
    return _panel(_head(view), Added(), [*usual_rolls, _own_buttons(view, main=True), [BACK, *fates]])


def gm(party: Party, added: Added, up_next: Sequence[Block], undo: Section | None) -> Card:
    head = [f"### {plain(party.campaign)}", *map(_member, party.members)]
    if party.more:
        head.append("-# " + markdown(plural("And {count} more character", "And {count} more characters", party.more)))
    if not party.members:
        head += [say("Nobody has a character yet."), f"-# {say('Players make theirs with `/play`.')}"]
    foot: list[Block] = [
        *([*up_next, Divider()] if up_next else []),
        [Button(msg("Set a task"), SetTask(), main=not (added.waiting or up_next)), TASK_FOR_LATER],
        *rows_of([*added.buttons]),
        *rows_of([PREP, *added.story]),
        [
            Button(msg("Modifier"), objects.GmModifier()),
            Button(msg("Points"), objects.GmPoints()),
            Button(msg("Damage"), objects.GmDamage()),
            Button(msg("Heal"), objects.GmHeal()),
            MORE,
        ],
    ]
    return _panel(head, added, [*foot, Divider(), undo] if undo else foot)


def more_for_the_gm(has_ways: bool) -> Card:
    cast = [Button(msg("New creature"), objects.NewCreature()), Button(msg("Act as…"), RolesPage()), CREATE, LIBRARY]
    return Card(
        [
            bold(msg("The game so far")),
            [TASKS, HISTORY, PLAYED_NOTES],
            bold(msg("The story")),
            [Button(msg("Say"), Say()), NOTES, Button(msg("New chapter"), BeginChapter())],
            bold(msg("Characters and creatures")),
            cast,
            bold(msg("How this table plays")),
            [RULES, Button(msg("Starting stats"), EditTemplate()), *([WAYS] if has_ways else []), HELP],
            Divider(),
            [BACK._replace(main=True)],
        ],
        private=True,
    )


def more_for_a_player(own: int | None, has_several: bool, has_ways: bool) -> Card:
    hurt = [Button(msg("Take damage"), objects.AddDamage(own))] if own else []
    switch = [Button(msg("Switch"), RolesPage())] if has_several else []
    return Card(
        [
            bold(msg("The game so far")),
            [TASKS, HISTORY, NOTES, Button(msg("Everyone"), objects.ObjectsPage(departed=False, page=0)), RULES],
            *([[WAYS]] if has_ways else []),
            bold(msg("Your characters")),
            [*hurt, *switch, CREATE._replace(label=msg("New character")), LIBRARY],
            Divider(),
            [BACK._replace(main=True)],
        ],
        private=True,
    )


def roles(found: Sequence[Role], page: int) -> Card:
    picks = [Pick(str(role.id), role.name, msg("Hidden") if role.hidden else "") for role in found]
    menus = [picks[start : start + MENU_SIZE] for start in range(0, len(picks), MENU_SIZE)]
    shown = page_of(menus, page, 1, RolesPage, lambda some: [Menu(msg("Act as…"), ChooseRole(), some)])
    return Card(
        [say("Whom do you act as?") if picks else say("There is nobody to act as yet."), *shown, [BACK]], private=True
    )


def _panel(head: Sequence[str], added: Added, foot: Sequence[Block]) -> Card:
    blocks: list[Block] = [*head, *added.lines]
    if added.waiting:
        blocks += [Divider(), *added.waiting]
    if added.more_waits:
        blocks.append([Button(msg("All that waits"), Todo())])
    return Card([*blocks, Divider(), *foot], Tone.WAITING if added.waiting else Tone.PLAIN, private=True)


def _head(view: Glance) -> list[str]:
    head = [f"### {plain(view.name)}"]
    if view.points:
        head.append(dotted(*map(markdown, view.points)))
    head += [f"-# {markdown(modifier)}" for modifier in view.modifiers[:NOTES_SHOWN]]
    head += [f"-# {say('Damage: {note}', note=clip(note, NOTE_LENGTH))}" for note in view.damage[-NOTES_SHOWN:]]
    if len(view.damage) > NOTES_SHOWN or len(view.modifiers) > NOTES_SHOWN:
        head.append(f"-# {say('The sheet has the rest.')}")
    return head


def _own_buttons(view: Glance, main: bool) -> list[Button]:
    return [
        Button(msg("Try something"), TrySomething(view.id), main),
        Button(msg("Say"), Say(view.id)),
        Button(msg("Sheet"), objects.OpenSheet(view.id)),
    ]


def _member(view: Glance) -> str:
    details = [*map(markdown, view.points)]
    if view.damage:
        details.append(markdown(plural("{count} damage note", "{count} damage notes", len(view.damage))))
    if view.modifiers:
        details.append(markdown(plural("{count} modifier", "{count} modifiers", len(view.modifiers))))
    return f"{bold(view.name)}\n-# {dotted(*details)}" if details else bold(view.name)
