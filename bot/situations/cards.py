"""The book of situations, one entry of it, and that entry while it is being written."""

from collections.abc import Sequence
from functools import partial

from bot.chat.card import MENU_SIZE, Block, Button, Card, Divider, Menu, Pick, Tone, rows_of
from bot.chat.pages import page_of
from bot.chat.words import bold, markdown, plain, say
from bot.situations.controls import (
    Describe,
    DropSituation,
    EditPart,
    EditSituation,
    LiftSituation,
    NewSituation,
    ReadSituation,
    RemovePart,
    TurnBook,
    WriteChange,
    WriteEffect,
)
from bot.situations.lines import entry_lines, gist
from core.basics.text import clip
from core.basics.words import Message, Words, listed, msg, plural
from core.games.effects import price
from core.games.situations import Situation
from core.situations.views import BookView, Item, PageView, Spot

SPOTS_SHOWN = 6
LABEL_SHOWN = 50


def book_card(view: BookView, page: int = 0) -> Card:
    aim = view.aim.key
    blocks: list[Block] = [f"### {say('Situations')}", *_in_force(view), Divider()]
    pages = [view.items[start : start + MENU_SIZE] for start in range(0, len(view.items), MENU_SIZE)]
    blocks += page_of(pages, page, 1, partial(TurnBook, aim), partial(_menus, view))
    if view.for_gm:
        blocks += [*_lifting(view), [Button(msg("Write your own"), NewSituation(aim))]]
    return Card(blocks, private=True)


def page_card(view: PageView) -> Card:
    situation, aim = view.item.situation, view.aim.key
    blocks: list[Block] = [f"### {markdown(situation.label)}", *entry_lines(situation)]
    if view.notes:
        blocks += [Divider(), bold(msg("Your notes")), "\n".join(map(plain, view.notes.splitlines()))]
    back = Button(msg("Back"), TurnBook(aim))
    if not view.for_gm:
        return Card([*blocks, Divider(), [back]], private=True)
    edit = Button(msg("Edit") if view.item.own else msg("Edit a copy"), EditSituation(aim, view.item.key))
    return Card([*blocks, Divider(), *_dropping(view), [edit, back]], private=True)


def editing_card(situation: Situation, aim: str, prep: int, version: int) -> Card:
    parts = [Pick(f"change {n}", each.shift.label, each.reach) for n, each in enumerate(situation.changes)]
    parts += [
        Pick(f"effect {n}", each.label, price(each.cost, each.points))
        for n, each in enumerate(situation.stock().values())
    ]
    blocks: list[Block] = [f"### {markdown(situation.label)}", *entry_lines(situation)]
    if not parts:
        blocks.append("-# " + say("A change alters the dice or the targets. An effect is something that points buy."))
    blocks += [Divider(), f"-# {say('It is kept in your prep as you write.')}"]
    blocks.append(
        [
            Button(msg("Add a change"), WriteChange(aim, prep, version)),
            Button(msg("Add an effect"), WriteEffect(aim, prep, version)),
        ]
    )
    if parts:
        blocks.append(Menu(msg("Edit a part"), EditPart(aim, prep, version), parts))
        blocks.append(Menu(msg("Remove a part"), RemovePart(aim, prep, version), parts))
    done = Button(msg("Done"), ReadSituation(aim, f"prep{prep}"), main=True)
    blocks.append([Button(msg("Name and description"), Describe(aim, prep, version)), done])
    return Card(blocks, Tone.WAITING, private=True)


def _in_force(view: BookView) -> list[str]:
    held = sorted((spot for spot in view.spots if spot.lying), key=lambda spot: spot != view.aim)
    lines: list[str] = []
    for spot in held[:SPOTS_SHOWN]:
        names = listed(clip(str(each.situation.label), LABEL_SHOWN) for each in spot.lying)
        lines += [bold(names), f"-# {markdown(_place(spot))}"]
    if (more := len(held) - SPOTS_SHOWN) > 0:
        lines.append("-# " + markdown(plural("And on {count} more task", "And on {count} more tasks", more)))
    return lines or [say("None has been dropped.")]


def _place(spot: Spot) -> Words:
    label = clip(str(spot.where.label), LABEL_SHOWN)
    return msg("{place} (secret)", place=label) if spot.secret else label


def _menus(view: BookView, items: Sequence[Item]) -> list[Block]:
    aim = view.aim.key
    reading = Menu(msg("Read one"), ReadSituation(aim), [_pick(each, each.situation.story) for each in items])
    if not view.for_gm:
        return [reading]
    picks = [_pick(each, gist(each.situation)) for each in items]
    return [Menu(_drop_on(view.aim), DropSituation(aim, on=aim), picks), reading]


def _pick(item: Item, detail: Words) -> Pick:
    return Pick(item.key, item.situation.label, listed([msg("Yours") if item.own else None, detail], " · "))


def _lifting(view: BookView) -> list[Block]:
    spots = sorted(view.spots, key=lambda spot: spot != view.aim)
    picks = [Pick(f"{one.mark} {spot.key}", one.situation.label, _place(spot)) for spot in spots for one in spot.lying]
    return [Menu(msg("Lift one"), LiftSituation(view.aim.key), picks[:MENU_SIZE])] if picks else []


def _dropping(view: PageView) -> list[Block]:
    """A button for each wide place and for the one aimed at, and a menu of the other tasks."""
    item, aim = view.item, view.aim.key
    near = [view.aim, *(spot for spot in view.spots if not spot.is_task and spot != view.aim)]
    tasks = [Pick(spot.key, _place(spot)) for spot in view.spots if spot not in near and not _holds(spot, item)]
    blocks: list[Block] = [*rows_of([_drop_or_lift(view, spot) for spot in near], 2)]
    return [*blocks, Menu(msg("Drop on a task"), DropSituation(aim, item.key), tasks[:MENU_SIZE])] if tasks else blocks


def _holds(spot: Spot, item: Item) -> bool:
    return any(each.situation == item.situation for each in spot.lying)


def _drop_or_lift(view: PageView, spot: Spot) -> Button:
    aim, item = view.aim.key, view.item
    lying = spot.namesake(item.situation)
    if lying and lying.situation == item.situation:
        return Button(_lift_from(spot), LiftSituation(aim, f"{lying.mark} {spot.key}"))
    return Button(_drop_on(spot), DropSituation(aim, item.key, spot.key), main=spot == view.aim)


def _drop_on(spot: Spot) -> Message:
    return {
        "scene": msg("Drop on the whole scene"),
        "battle": msg("Drop on the battle"),
        "challenge": msg("Drop on the challenge"),
    }.get(spot.where.on, msg("Drop on “{what}”", what=clip(str(spot.where.title), 30)))


def _lift_from(spot: Spot) -> Message:
    return {
        "scene": msg("Lift from the whole scene"),
        "battle": msg("Lift from the battle"),
        "challenge": msg("Lift from the challenge"),
    }.get(spot.where.on, msg("Lift from “{what}”", what=clip(str(spot.where.title), 30)))
