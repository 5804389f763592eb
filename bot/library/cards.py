"""A person's library, one item of it, and points that wait for the GM's leave."""

from base64 import b64decode
from collections.abc import Sequence

from bot.chat.card import Attachment, Block, Button, Card, Colour, Divider, Menu, Pick, Section, Thumbnail, Tone
from bot.chat.pages import page_of
from bot.chat.words import bold, dotted, markdown, plain, quoted_lines, say
from bot.library import controls
from bot.objects.controls import KeepSheet
from bot.play.cards import BACK, LIBRARY
from bot.play.controls import ShowLibrary
from bot.prep.kinds import Summary, summary
from bot.todo.cards import Item as TodoItem
from core.adventures.format import Adventure
from core.basics import limits
from core.basics.text import clip
from core.basics.words import Words, msg, plural
from core.games import GAMES
from core.library.finding import Entry
from core.library.items import Item, KeptAdventure, KeptPiece
from core.library.keeping import kilobytes
from core.library.records import points_in_words
from core.library.views import PAGE, BroughtView, ItemView, LibraryView, Shown
from core.prep.sheets import SheetPiece

EVERYTHING = "*"
ADVENTURE = Summary("🗺️", msg("Adventure"))


def library(view: LibraryView) -> Card:
    blocks: list[Block] = [f"### {say('Your library')}"]
    if not view.items:
        blocks += [
            say("It is empty. What you keep here is yours alone, in every campaign and server."),
            f"-# {say('Press **Keep in library** on a sheet, or on an item in `/prep`.')}",
        ]
    else:
        blocks += [f"-# {_fullness(view)}", *_sort_menu(view), *(_row(each, view) for each in view.shown)]
    if view.pages > 1:
        steps = [(msg("Previous"), view.page - 1), (msg("Next"), view.page + 1)]
        turns = [Button(label, ShowLibrary(view.sort, to)) for label, to in steps if 0 <= to < view.pages]
        blocks += ["-# " + say("Page {page} of {pages}", page=view.page + 1, pages=view.pages), turns]
    foot = [Button(msg("Keep {name}", name=clip(view.own[1], 20)), KeepSheet(view.own[0]))] if view.own else []
    foot.append(Button(msg("Add a file"), controls.AddFile()))
    foot += [Button(msg("Download"), controls.DownloadLibrary())] if view.items else []
    return Card([*blocks, Divider(), foot], private=True)


def item(view: ItemView, sort: str = "", page: int = 0) -> Card:
    id, kept, told = view.entry.id, view.item, summary_of(view.item)
    head = f"### {plain(_label(view.entry, kept))}\n-# {told.icon} {markdown(told.kind)}"
    blocks: list[Block] = [head, *(told.lines or filter(None, [told.brief]))]
    if isinstance(kept, KeptPiece):
        if kept.portrait:
            blocks[0] = Thumbnail(head, b64decode(kept.portrait), msg("A portrait of {name}", name=kept.name))
        if kept.karma or kept.fortune:
            blocks += [
                f"-# {say('Points, if the new GM allows them')}",
                markdown(points_in_words(kept.karma, kept.fortune)),
            ]
        if kept.needs:
            blocks += [f"-# {say('It comes with')}", plain(clip(dotted(*(each.name for each in kept.needs)), 200))]
        if notes := quoted_lines(kept.piece.notes):
            blocks += [f"-# {say('Your notes')}", *notes]
    back = Button(msg("Back"), ShowLibrary(sort, page))
    remove = Button(msg("Remove"), controls.RemoveItem(id, sort, page), colour=Colour.RED)
    return Card([*blocks, Divider(), *_uses(view), [back, remove]], private=True)


def characters(found: Sequence[Entry], page: int) -> Card:
    def row(entry: Entry) -> list[Block]:
        return [Section(bold(entry.name), Button(msg("Bring"), controls.BringItem(entry.id), main=True))]

    head = say("Who joins this campaign?") if found else say("Your library has no character.")
    return Card([head, *page_of(found, page, PAGE, controls.ChooseCharacter, row), [BACK]], private=True)


def kept(names: Sequence[str], *remarks: Words) -> Card:
    if len(names) == 1:
        line = say("**{name}** is in your library.", name=names[0])
    else:
        line = markdown(plural("{count} item is in your library.", "{count} items are in your library.", len(names)))
    return Card([line, *(f"-# {markdown(each)}" for each in remarks), [LIBRARY]], Tone.GOOD, private=True)


def download(data: bytes, damaged: int) -> Card:
    blocks: list[Block] = [say("This is your whole library. **Add a file** in `/library` reads it back.")]
    if damaged:
        blocks.append(
            markdown(plural("{count} damaged item is left out.", "{count} damaged items are left out.", damaged))
        )
    return Card([*blocks, Attachment("library.json", data)], private=True)


def about_an_adventure(name: str) -> list[str]:
    return [
        say("This is **{name}** as a file, which you can edit or pass on.", name=name),
        say("It holds your notes, so keep it from your players."),
    ]


def brought(view: BroughtView) -> Card:
    match view.state:
        case "waiting":
            ask = say("{gm}, may they keep these points from another campaign?", gm=view.gm)
            return Card([_brings(view), ask, _rulings(view)], Tone.WAITING, ping=[view.gm])
        case "allowed":
            return Card([_brings(view), f"-# {say('The GM allowed it.')}"], Tone.GOOD)
        case "refused":
            return Card([say("**{name}** starts without the points from before.", name=view.name)])
    return Card([say("**{name}** left play before the GM ruled on the points from before.", name=view.name)])


def brought_item(view: BroughtView) -> TodoItem:
    return TodoItem(_brings(view), _rulings(view), [])


def summary_of(kept: Item | None) -> Summary:
    if isinstance(kept, KeptPiece):
        return summary(kept.piece)
    if isinstance(kept, KeptAdventure):
        return _adventure(kept.adventure)
    return Summary("⚠️", msg("Damaged"), say("It can't be read."))


def _in_a_list(shown: Shown) -> Summary:
    return ADVENTURE if shown.entry.sort == KeptAdventure.KIND else summary_of(shown.item)


def _adventure(adventure: Adventure) -> Summary:
    game = markdown(GAMES[adventure.game].TITLE)
    people, pieces = len(adventure.characters), len(adventure.pieces)
    lines = [
        *(plain(line) for line in adventure.blurb.splitlines() if line),
        f"-# {game}",
        "-# " + markdown(plural("{count} ready-made character", "{count} ready-made characters", people)),
        "-# " + markdown(plural("{count} item of prep", "{count} items of prep", pieces)),
    ]
    return ADVENTURE._replace(lines=lines)


def _label(entry: Entry, kept: Item | None) -> str:
    return kept.piece.label if isinstance(kept, KeptPiece) and isinstance(kept.piece, SheetPiece) else entry.name


def _fullness(view: LibraryView) -> str:
    return dotted(
        say("{count} of {most} items", count=view.items, most=limits.LIBRARY_ITEMS),
        say("{size:,} of {most:,} kB", size=kilobytes(view.size), most=kilobytes(limits.LIBRARY_BYTES)),
    )


def _sort_menu(view: LibraryView) -> list[Block]:
    if not view.sorts:
        return []
    picks = [Pick(EVERYTHING, msg("Everything"), plural("{count} item", "{count} items", view.items))]
    for example, count in view.sorts:
        picks.append(Pick(example.entry.sort, _in_a_list(example).kind, plural("{count} item", "{count} items", count)))
    return [Menu(msg("Show only…"), controls.ChooseSort(), picks)]


def _row(shown: Shown, view: LibraryView) -> Section:
    told = _in_a_list(shown)
    text = f"{told.icon} {bold(shown.entry.name)}\n-# {dotted(markdown(told.kind), told.brief)}"
    return Section(text, Button(msg("Open"), controls.OpenItem(shown.entry.id, view.sort, view.page)))


def _uses(view: ItemView) -> list[Block]:
    id, buttons = view.entry.id, []
    if view.may_bring:
        buttons.append(Button(msg("Bring into play"), controls.BringItem(id), main=True))
    if view.may_prepare:
        buttons.append(Button(msg("Copy to prep"), controls.PrepareItem(id), main=not buttons))
    if isinstance(view.item, KeptAdventure):
        if not view.in_campaign:
            buttons.append(Button(msg("Start a campaign"), controls.StartAdventure(id), main=True))
        buttons.append(Button(msg("Download"), controls.DownloadAdventure(id)))
    if buttons or view.item is None:
        return [buttons] if buttons else []
    if view.in_campaign:
        return [f"-# {say('You can use it in a campaign where you are the GM.')}"]
    return [f"-# {say('To use it, open `/library` in the channel of a campaign.')}"]


def _brings(view: BroughtView) -> str:
    return say("**{name}** brings along: {points}.", name=view.name, points=view.points)


def _rulings(view: BroughtView) -> list[Button]:
    return [
        Button(msg("Allow"), controls.RuleOnPoints(view.id, view.version, True), colour=Colour.GREEN),
        Button(msg("Refuse"), controls.RuleOnPoints(view.id, view.version, False)),
    ]
