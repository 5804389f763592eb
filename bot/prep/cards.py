"""The GM's list, one item's page, and what comes next."""

from collections.abc import Sequence

from bot.chat.card import MENU_SIZE, Block, Button, Card, Colour, Divider, Menu, Pick, Section, notice, rows_of
from bot.chat.pages import page_of
from bot.chat.words import bold, dotted, markdown, plain, quoted_lines, say
from bot.history.controls import Undo
from bot.prep.controls import (
    AddToPrep,
    EditNotes,
    EditPrep,
    LeavePrep,
    MovePrep,
    OpenItem,
    OpenPrep,
    PickItem,
    PlayedNotes,
    PlayPrep,
    RemovePrep,
    WriteTask,
)
from bot.prep.kinds import summary
from core.basics.text import clip, tidy
from core.basics.words import msg
from core.prep.pieces import Piece
from core.prep.views import Item

PAGE = 5  # each takes five of the forty components that a message holds
LONGEST_NAME = 80  # in a list
NOTES_IN_A_LIST = 70
TOP = "0"

PREP = Button(msg("Prep"), OpenPrep())
PLAYED_NOTES = Button(msg("Notes from prep"), PlayedNotes())
TASK_FOR_LATER = Button(msg("Task for later"), WriteTask())


def list_card(items: Sequence[Item], page: int, adders: Sequence[Pick], buttons: Sequence[Button]) -> Card:
    page = max(0, min(page, (len(items) - 1) // PAGE))
    blocks: list[Block] = [f"### {say('Prep')}", f"-# {say('The players see none of this.')}"]
    if items:
        at_hand = next((item.id for item in items if item.number is None), None)
        heads = {at_hand, items[page * PAGE].id}
        blocks += page_of(items, page, PAGE, OpenPrep, lambda item: _entry(item, item.id in heads))
        start = max(0, min(page * PAGE, len(items) - MENU_SIZE))
        picks = [Pick(str(item.id), label_of(item), summary(item.piece).kind) for item in items[start:][:MENU_SIZE]]
        blocks.append(Menu(msg("Open one, or move it…"), PickItem(), picks))
    else:
        blocks.append(say("Nothing is kept for later yet. Add something here, or give any `/task` the option `later`."))
    blocks.append(_adding(adders))
    return Card([*blocks, *rows_of([*buttons, Button(msg("Back"), LeavePrep())])], private=True)


def item_card(item: Item, items: Sequence[Item], remarks: Sequence[str], buttons: Sequence[Button]) -> Card:
    piece, told = item.piece, summary(item.piece)
    turn = say("Number {number} in your prep", number=item.number) if item.number else say("At hand")
    blocks: list[Block] = [f"-# {dotted(markdown(told.kind), turn)}", f"### {told.icon} {plain(piece.shown_name)}"]
    blocks += [*(told.lines or filter(None, [told.brief])), *(f"-# {remark}" for remark in remarks)]
    if piece.notes:
        blocks += [Divider(), f"-# {say('Your notes')}", _notes(piece)]
    edits = [_edit(item), Button(msg("Notes"), EditNotes(item.id, item.version))]
    blocks += [Divider(), [_play(item, main=True), *edits], *rows_of([*buttons])]
    if places := _places(item, items):
        blocks.append(Menu(msg("Move it…"), MovePrep(item.id), places))
    back = Button(msg("Back"), OpenPrep(items.index(item) // PAGE))
    return Card([*blocks, [back, _remove(item)._replace(colour=Colour.RED)]], private=True)


def next_blocks(item: Item, main: bool) -> list[Block]:
    """With its notes in full, since they say how to run it."""
    blocks: list[Block] = [Section(f"-# {say('Next in your prep')}\n{_title(item.piece)}", _play(item, main))]
    return [*blocks, _notes(item.piece)] if item.piece.notes else blocks


def kept_card(item: Item, adders: Sequence[Pick]) -> Card:
    """It pushes the list up the screen, so the next can be added from here."""
    line = f"{_title(item.piece)}\n-# {say('Kept for later, in `/prep`')}"
    return Card([Section(line, Button(msg("Open"), OpenItem(item.id))), _adding(adders)], private=True)


def removed_card(piece: Piece, entry: int) -> Card:
    line = say("“{what}” was removed from prep.", what=piece.shown_name)
    return Card([Section(line, Button(msg("Undo"), Undo(entry)))], private=True)


def notes_card(piece: Piece) -> Card:
    """For one that has just been played."""
    return notice(*_named_notes(piece))


def played_notes_card(pieces: Sequence[Piece], page: int) -> Card:
    nothing: list[Block] = [say("Once you play something from `/prep`, its notes are kept here.")]
    blocks = page_of(pieces, page, 1, PlayedNotes, _named_notes) if pieces else nothing
    return Card([*blocks, [Button(msg("Back"), LeavePrep())]], private=True)


def label_of(item: Item) -> str:
    return f"{item.number}. {item.piece.shown_name}" if item.number else item.piece.shown_name


def _named_notes(piece: Piece) -> list[str]:
    return [f"-# {say('Your notes on {name}', name=clip(piece.shown_name, LONGEST_NAME))}", _notes(piece)]


def _adding(adders: Sequence[Pick]) -> Menu:
    return Menu(msg("Add…"), AddToPrep(), adders)


def _entry(item: Item, heads: bool) -> list[Block]:
    piece, is_next = item.piece, item.number == 1
    kind = f"{item.number} · {markdown(summary(piece).kind)}" if item.number else markdown(summary(piece).kind)
    lines = [_title(piece), f"-# {dotted(kind, summary(piece).brief)}"]
    if piece.notes and not is_next:
        lines.append(f"-# 🗒️ {plain(clip(tidy(piece.notes), NOTES_IN_A_LIST))}")
    head = [f"**__{say('At hand')}__**"] if heads and item.number is None else []
    notes = [_notes(piece)] if is_next and piece.notes else []
    return [*head, "\n".join(lines), *notes, [_play(item, main=is_next), _edit(item), _remove(item)]]


def _places(item: Item, items: Sequence[Item]) -> list[Pick]:
    """The top, the end, and as many places around its own as a menu holds."""
    if not item.movable:
        return []
    others = [each for each in items if each.number and each.id != item.id]
    before = item.number - 1 if item.number else len(others)
    start = max(0, min(before - MENU_SIZE // 2, len(others) - (MENU_SIZE - 1)))
    near = [*others[:-1][start:][: MENU_SIZE - 2], *others[-1:]]
    top = [] if item.number == 1 else [Pick(TOP, msg("To the top"))]
    elsewhere = (each for each in near if not item.number or each.number != item.number - 1)
    return [*top, *(Pick(str(each.id), msg("After {item}", item=label_of(each))) for each in elsewhere)]


def _title(piece: Piece) -> str:
    return f"{summary(piece).icon} {bold(clip(piece.shown_name, LONGEST_NAME))}"


def _notes(piece: Piece) -> str:
    return "\n".join(quoted_lines(piece.notes))


def _play(item: Item, main: bool) -> Button:
    return Button(msg("Play now"), PlayPrep(item.id, item.version), main)


def _edit(item: Item) -> Button:
    return Button(msg("Edit"), EditPrep(item.id))


def _remove(item: Item) -> Button:
    return Button(msg("Remove"), RemovePrep(item.id, item.version))
