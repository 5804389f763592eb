"""An object's sheet, and the card that brings it into play."""

from collections.abc import Sequence
from functools import partial

from bot.chat.card import Block, Button, Card, Divider, Thumbnail, Tone
from bot.chat.pages import page_of_lines
from bot.chat.words import bold, dotted, markdown, plain, say
from bot.objects import controls
from bot.objects.cards import points_held, shrug_offer, standing
from core.basics.words import Words, msg, plural
from core.games.sheet import KINDS, Modifier, Stat
from core.objects.views import GmSheet, Identity, SheetView

PHONE_LINE = 34


def sheet(view: SheetView, page: int = 0) -> Card:
    """The table's copy stays on its first page, so its other pages open privately."""
    who = view.summary.identity
    blocks = [_head(who, points_held(view.summary))]
    if lines := _lines(view):
        first, *rest = page_of_lines(lines, page, partial(controls.SheetPage, who.id, False))
        blocks += [Divider(), str(first).lstrip("\n"), *rest]
    if not page:
        blocks += _controls(view)
    return Card(blocks, private=not view.public)


def new_object(who: Identity, offer_to_play: bool) -> Card:
    head = _head(who, *map(plain, who.descriptions[:1]))
    if who.state != "alive":
        return Card([head], private=who.hidden)
    buttons = [Button(msg("Sheet"), controls.OpenSheet(who.id)), Button(msg("Edit"), controls.Edit(who.id))]
    if offer_to_play:
        buttons.append(Button(msg("Play as"), controls.PlayAs(who.id)))
    return Card([head, buttons], Tone.GOOD, private=who.hidden)


def _head(who: Identity, *lines: str) -> Block:
    text = "\n".join(filter(None, (f"### {plain(who.label)}", *lines, f"-# {standing(who)}")))
    return Thumbnail(text, who.portrait, msg("A portrait of {name}", name=who.name)) if who.portrait else text


def _lines(view: SheetView) -> list[str]:
    lines: list[str] = [plain(description) for description in view.summary.identity.descriptions]
    if view.group:
        lines.append(say("In the group {name}", name=bold(view.group)))
    for kind, stats in view.stats.items():
        lines += _under(KINDS[kind].heading if kind else msg("Stats"), _stat_lines(stats))
    lines += _under(msg("Competences"), _packed([plain(name) for name in view.competences]))
    lines += _under(msg("Gear"), _packed([plain(name) for name in view.gear]))
    lines += _under(msg("Members"), _packed([plain(name) for name in view.members]))
    lines += _under(msg("Modifiers"), [_modifier(each) for each in view.modifiers])
    lines += _under(msg("Can't try again"), [f"- {plain(what)}" for what in view.barred])
    lines += _under(msg("Damage"), [f"- {plain(note)}" for note in view.summary.damage])
    if view.gm:
        lines += _under(msg("Only the GM sees this"), [f"> {line}" for line in _gm_lines(view.gm)])
    return lines


def _under(heading: Words, lines: list[str]) -> list[str]:
    """The heading shares the first line's place in the list, so that no page ends on it."""
    return [f"\n-# {markdown(heading)}\n{lines[0]}", *lines[1:]] if lines else []


def _stat_lines(stats: Sequence[Stat]) -> list[str]:
    short = [f"{plain(stat.name)} **{stat.value}**" for stat in stats if not stat.magnificent]
    long = [f"{plain(stat.name)} **{stat.value}** ✦ {plain(stat.magnificent)}" for stat in stats if stat.magnificent]
    return _packed(short) + long


def _packed(items: Sequence[str]) -> list[str]:
    """As many on each line as fit a phone."""
    lines: list[str] = []
    for item in items:
        if lines and len(dotted(lines[-1], item).replace("**", "")) <= PHONE_LINE:
            lines[-1] = dotted(lines[-1], item)
        else:
            lines.append(item)
    return lines


def _modifier(modifier: Modifier) -> str:
    if modifier.lasting:
        return say("{modifier} (until cleared)", modifier=modifier.label)
    return say("{modifier} (next roll)", modifier=modifier.label)


def _gm_lines(gm: GmSheet) -> list[str]:
    lines: list[str] = []
    if gm.hit_points:
        lines.append(markdown(plural("**{count}** hit point", "**{count}** hit points", gm.hit_points)))
    if gm.attack is not None:
        lines.append(say("To attack it: **{level}**", level=gm.levels.get(gm.attack, gm.attack)))
    if gm.defence is not None:
        lines.append(say("To defend against it: **{level}**", level=gm.levels.get(gm.defence, gm.defence)))
    return [*lines, *map(plain, gm.notes)]


def _controls(view: SheetView) -> list[Block]:
    who, buttons = view.summary.identity, []
    if view.may_edit:
        buttons += [
            Button(msg("Edit"), controls.Edit(who.id)),
            Button(msg("Gear and looks"), controls.EditOutfit(who.id)),
        ]
    if view.may_share:
        buttons.append(Button(msg("Show the table"), controls.ShareSheet(who.id)))
    if view.gm and view.may_edit:
        buttons.append(Button(msg("Notes and fighting"), controls.EditGmSheet(who.id)))
    if view.may_edit:
        buttons.append(Button(msg("Keep in library"), controls.KeepSheet(who.id)))
    blocks: list[Block] = [shrug_offer(view.shruggable)] if view.shruggable else []
    return [*blocks, Divider(line=False), buttons] if buttons else blocks
