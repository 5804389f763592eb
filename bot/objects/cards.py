"""Cards about objects: sheets, lists, points and damage."""

from functools import partial

from bot.chat.card import Block, Button, Card, Tone
from bot.chat.pages import page_of, page_of_lines
from bot.chat.words import bold, dotted, markdown, plain, say
from bot.objects import controls
from core.basics.text import clip
from core.basics.words import Message, msg, plural
from core.games.sheet import Modifier
from core.objects.records import Purse, State, quantity
from core.objects.views import Holding, Holdings, Identity, ObjectList, SheetView, Shruggable, Summary

STATES: dict[State, Message] = {
    "dead": msg("dead"),
    "split": msg("split"),
    "merged": msg("merged"),
    "disbanded": msg("disbanded"),
    "undone": msg("undone"),
}


def sheet(view: SheetView, page: int = 0) -> Card:
    """The table's copy stays on its first page, so its other pages open privately."""
    who = view.summary.identity
    lines: list[str] = [plain(description) for description in who.descriptions]
    lines += [dotted(f"{bold(stat.name)} {stat.value}", plain(stat.magnificent)) for stat in view.stats]
    if view.group:
        lines.append(say("In the group {name}", name=view.group))
    lines += [say("Member: {name}", name=name) for name in view.members]
    lines += map(_modifier, view.modifiers)
    lines += [say("Can't try again: {task}", task=what) for what in view.barred]
    lines += [say("Damage: {note}", note=note) for note in view.summary.damage]
    blocks: list[Block] = [f"### {plain(who.name)}", dotted(_standing(who), _points(view.summary))]
    blocks += page_of_lines(lines, page, partial(controls.SheetPage, who.id, False))
    if not page and (buttons := _sheet_buttons(view)):
        blocks.append(buttons)
    return Card(blocks, private=not view.public)


def new_object(who: Identity, offer_to_play: bool) -> Card:
    blocks: list[Block] = [f"### {plain(who.name)}", *map(plain, who.descriptions), f"-# {_standing(who)}"]
    if who.state != "alive":
        return Card(blocks, private=who.hidden)
    buttons = [Button(msg("Edit"), controls.Edit(who.id))]
    if offer_to_play:
        buttons.append(Button(msg("Play as"), controls.PlayAs(who.id)))
    return Card([*blocks, buttons], Tone.GOOD, private=who.hidden)


def object_line(summary: Summary) -> str:
    who = summary.identity
    return dotted(bold(who.name), _standing(who), _points(summary), _latest_damage(summary.damage))


def object_list(view: ObjectList, page: int = 0) -> Card:
    if not view.objects:
        empty = (
            say("Nobody has left play.") if view.departed else say("No objects yet. Make one with `/object create`.")
        )
        return Card([empty], private=True)
    title = say("Lately out of play") if view.departed else say("Objects")
    turn = partial(controls.ObjectsPage, view.departed)
    return Card(
        [f"### {title}", *page_of(view.objects, page, 10, turn, lambda each: [object_line(each)])], private=True
    )


def points(view: Holdings, page: int = 0) -> Card:
    if not view.holdings:
        return Card([say("You have no object yet. Make one with `/object create`.")], private=True)
    blocks = page_of(view.holdings, page, 8, partial(controls.PointsPage, view.purse), partial(_holding, view.purse))
    if view.purse == "fortune":
        label = msg("Stop offering tokens on my rolls") if view.offers_tokens else msg("Offer tokens on my rolls")
        blocks.append([Button(label, controls.OfferTokens(not view.offers_tokens))])
    return Card(blocks, private=True)


def damage_list(summary: Summary, page: int = 0) -> Card:
    who = summary.identity
    if not summary.damage:
        return Card([say("{name} has no damage.", name=who.name)], private=True)
    lines = [f"{place}\\. {plain(note)}" for place, note in enumerate(summary.damage, 1)]
    title = dotted(bold(who.name), markdown(plural("{count} damage note", "{count} damage notes", len(lines))))
    return Card([title, *page_of_lines(lines, page, partial(controls.DamagePage, who.id))], private=True)


def _standing(who: Identity) -> str:
    return dotted(
        markdown(who.player) if who.player else say("The GM's"),
        markdown(STATES[who.state]) if who.state in STATES else "",
        say("hidden") if who.hidden else "",
        say("group") if who.is_group else "",
    )


def _points(summary: Summary) -> str:
    return dotted(*(markdown(quantity(purse, amount)) for purse, amount in summary.points.items()))


def _modifier(modifier: Modifier) -> str:
    if modifier.lasting:
        return say("{modifier} (until cleared)", modifier=modifier.label)
    return say("{modifier} (next roll)", modifier=modifier.label)


def _latest_damage(notes: tuple[str, ...]) -> str:
    if len(notes) > 1:
        return say("damage: {note} (and {others} more)", note=clip(notes[-1], 60), others=len(notes) - 1)
    return say("damage: {note}", note=clip(notes[0], 60)) if notes else ""


def _sheet_buttons(view: SheetView) -> list[Button]:
    id, buttons = view.summary.identity.id, []
    if view.may_edit:
        buttons.append(Button(msg("Edit"), controls.Edit(id)))
    if view.may_share:
        buttons.append(Button(msg("Show the table"), controls.ShareSheet(id)))
    if view.shruggable:
        buttons.append(_shrug_button(view.shruggable))
    return buttons


def _holding(purse: Purse, holding: Holding) -> list[Block]:
    blocks: list[Block] = [say("{name} has {points}.", name=holding.name, points=quantity(purse, holding.amount))]
    if change := holding.last_change:
        reason = change.reason.but(text=clip(change.reason.text, 100)).words()
        blocks.append("-# " + say("Last change: {amount:+}, {reason}", amount=change.amount, reason=reason))
    if holding.shruggable:
        blocks += [f"-# {_would_shrug(holding.shruggable)}", [_shrug_button(holding.shruggable)]]
    return blocks


def _would_shrug(shruggable: Shruggable) -> str:
    if shruggable.note is None:
        return say("A token would shrug off the last hit")
    return say("A token would shrug off “{note}”", note=clip(shruggable.note, 60))


def _shrug_button(shruggable: Shruggable) -> Button:
    return Button(msg("Shrug off"), controls.Shrug(shruggable.object, shruggable.version), main=True)
