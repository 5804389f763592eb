"""Objects: sheets, lists, points and damage."""

from bot.chat import words
from bot.chat.card import Block, Button, Card, Tone, action, pings
from bot.chat.pages import page_of, page_of_lines
from bot.chat.words import dotted, mention, plain
from core.basics.secrecy import GM, TABLE, sees
from core.basics.text import clip, count
from core.battles import turns as fighting
from core.engine.draft import Draft
from core.games import GAMES
from core.objects import finding as objects
from core.objects.finding import Departed
from core.objects.points import worded
from core.objects.records import Object, Purse


def sheet(draft: Draft, obj: Object, page: int = 0, public: bool = False) -> Card:
    viewer = TABLE if public else draft.viewer
    group = draft.all(Object).get(obj.group or 0)
    members = [each for each in objects.members(draft, obj) if sees(viewer, each.audience)] if obj.is_group else []
    lines: list[str] = [plain(description) for description in obj.descriptions]
    lines += [dotted(f"**{plain(stat.name)}** {stat.value}", plain(stat.magnificent)) for stat in obj.stats]
    lines += [f"In the group {plain(group.name)}"] if group and sees(viewer, group.audience) else []
    lines += [f"Member: {plain(member.name)}" for member in members]
    lines += [
        f"{shown} ({'until cleared' if modifier.lasting else 'next roll'})"
        for modifier, shown in zip(obj.modifiers, words.modifiers(obj.modifiers), strict=True)
    ]
    lines += [f"Can't try again: {plain(what)}" for what in obj.barred]
    lines += [f"Damage: {plain(note.text)}" for note in obj.damage]
    blocks: list[Block] = [f"### {plain(obj.name)}", dotted(*_standing(draft, obj), _points(draft, obj))]
    blocks += page_of_lines(lines, page, action(draft, "sheet", obj.id, int(public)))
    if not public and obj.alive:
        own = draft.is_gm or obj.controller == draft.me
        buttons = [Button("Edit", action(draft, "edit", obj.id))] if own else []
        buttons += [] if obj.hidden else [Button("Show the table", action(draft, "share_sheet", obj.id))]
        blocks += [row] if (row := buttons + shrug_buttons(draft, obj)) else []
    return Card(blocks, private=not public)


def new_object(draft: Draft, obj: Object) -> Card:
    buttons = [Button("Edit", action(draft, "edit", obj.id))]
    person = objects.player_of(draft, obj)
    active = objects.active(draft, person)
    if not active or active.id != obj.id:
        buttons.append(Button("Play as", action(draft, "use", obj.id)))
    lines = [f"### {plain(obj.name)}", *map(plain, obj.descriptions), f"-# {dotted(*_standing(draft, obj))}"]
    return Card([*lines, buttons], Tone.GOOD, private=obj.hidden, ping=pings(draft, person, audience=obj.audience))


def object_line(draft: Draft, obj: Object) -> str:
    latest = plain(clip(obj.damage[-1].text, 60)) if obj.damage else ""
    damage = f"damage: {latest}" + (f" (and {len(obj.damage) - 1} more)" if len(obj.damage) > 1 else "")
    return dotted(f"**{plain(obj.name)}**", *_standing(draft, obj), _points(draft, obj), damage if latest else "")


def object_list(draft: Draft, page: int = 0, departed: bool = False) -> Card:
    found = draft.ask(Departed(draft.viewer)) if departed else objects.visible(draft, draft.viewer)
    if not found:
        return Card(
            ["Nobody has left play." if departed else "No objects yet. Make one with `/object create`."], private=True
        )
    listed = page_of(found, page, 10, action(draft, "objects", int(departed)), lambda obj: [object_line(draft, obj)])
    return Card(["### Lately out of play" if departed else "### Objects", *listed], private=True)


def purse_card(draft: Draft, purse: Purse, obj: Object | None, page: int = 0) -> Card:
    """Without an object: the caller's, or for the GM the whole table's."""
    held = [obj] if obj else objects.visible(draft, GM) if draft.is_gm else objects.spoken_for(draft)
    if not held:
        return Card(["You have no object yet. Make one with `/object create`."], private=True)

    def show(each: Object) -> list[Block]:
        lines: list[Block] = [f"{plain(each.name)} has {worded(purse, each.points(purse))}."]
        if change := each.last_changes.get(purse):
            lines.append(f"-# Last change: {change.amount:+}, {plain(clip(change.reason, 100))}")
        if purse == "fortune" and (buttons := shrug_buttons(draft, each)):
            lines += [f"-# A token would shrug off {_shruggable(draft, each)}", buttons]
        return lines

    blocks = page_of(held, page, 8, action(draft, "purse", purse), show)
    if purse == "fortune":
        asking = objects.preferences(draft, draft.me).offer_fortune
        label = "Stop offering tokens on my rolls" if asking else "Offer tokens on my rolls"
        blocks.append([Button(label, action(draft, "offers", int(not asking)))])
    return Card(blocks, private=True)


def damage_list(draft: Draft, obj: Object, page: int = 0) -> Card:
    if not obj.damage:
        return Card([f"{plain(obj.name)} has no damage."], private=True)
    lines = [f"{place}\\. {plain(note.text)}" for place, note in enumerate(obj.damage, 1)]
    title = f"**{plain(obj.name)}** · {count(len(lines), 'damage note')}"
    return Card([title, *page_of_lines(lines, page, action(draft, "damage", obj.id))], private=True)


def _standing(draft: Draft, obj: Object) -> list[str]:
    marks = {obj.state: not obj.alive, "hidden": obj.hidden, "group": obj.is_group}
    return [
        mention(draft, obj.controller) if obj.controller else "The GM's",
        *(mark for mark, on in marks.items() if on),
    ]


def _points(draft: Draft, obj: Object) -> str:
    """The campaign's own kind always, and the other if there are any."""
    first, second = GAMES[draft.campaign.system].PURSES
    return dotted(worded(first, obj.points(first)), worded(second, obj.points(second)) if obj.points(second) else "")


def _shruggable(draft: Draft, obj: Object) -> str:
    place = fighting.shruggable_note(obj)
    if fighting.shruggable_hit(draft, obj):
        return "the last hit"
    return "" if place is None else f"“{plain(clip(obj.damage[place].text, 60))}”"


def shrug_buttons(draft: Draft, obj: Object) -> list[Button]:
    if _shruggable(draft, obj) and (draft.is_gm or objects.speaks_for(draft, draft.me, obj)):
        return [Button("Shrug off", action(draft, "shrug", obj.id, obj.version), main=True)]
    return []
