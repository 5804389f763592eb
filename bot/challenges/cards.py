"""A challenge's tracker, and what other cards say of it."""

from collections.abc import Sequence

from bot.challenges.controls import (
    ChallengeEffects,
    EndChallenge,
    GiveUp,
    NextApproach,
    ShowChallenge,
    StartChallenge,
    TakeApproach,
)
from bot.chat.card import MENU_SIZE, Block, Button, Card, Colour, Divider, Menu, Pick, Tone
from bot.chat.words import bold, dotted, markdown, meter, percent, plain, say
from bot.effects.controls import OpenSituations
from bot.effects.lines import in_force
from bot.todo.cards import Item
from core.basics.text import clip
from core.basics.words import Words, listed, msg, plural
from core.challenges.plans import Plan
from core.challenges.views import ApproachView, ChallengeView

NAMES_SHOWN, NAME_SHOWN = 3, 40
PLANS_TOLD = 6
WAITING, GONE = ("locked", "waiting"), ("closed", "spent")
ENDINGS = {
    "won": (msg("Won"), Tone.GOOD),
    "costly": (msg("Won, at a cost"), Tone.GREAT),
    "lost": (msg("Lost"), Tone.BAD),
    "ended": (msg("Ended by the GM"), Tone.PLAIN),
}


def challenge_card(view: ChallengeView, for_gm: bool = False) -> Card:
    story = [plain(view.story)] if view.story else []
    if view.state in ENDINGS:
        ending, tone = ENDINGS[view.state]
        return Card([bold(view.name), f"## {markdown(ending)}", *story, *_tracks(view)], tone)
    blocks: list[Block] = [f"### {plain(view.name)}", *story, *in_force(view.situations), *_tracks(view)]
    blocks.append(Divider())
    blocks += (line for each in view.approaches if each.status == "open" for line in _open_lines(each))
    blocks += (line for each in view.approaches if each.status in WAITING for line in _waiting_lines(each))
    blocks += (_gone_line(each) for each in view.approaches if each.status in GONE)
    buttons = [Button(msg("What points can buy"), ChallengeEffects(view.id))]
    if for_gm:
        if view.takes_situations:
            buttons.append(Button(msg("Situations"), OpenSituations(f"challenge{view.id}")))
        buttons.append(Button(msg("Show the table"), ShowChallenge()))
        buttons.append(Button(msg("End challenge"), EndChallenge(view.id), colour=Colour.RED))
    return Card([*blocks, *_next_move(view), buttons], Tone.WAITING)


def next_approach(view: ChallengeView, roll: int) -> list[Block]:
    """For the foot of a roll's card."""
    picks = _picks(view)
    return [Menu(msg("Next approach"), NextApproach(view.id, roll), picks)] if picks else []


def offer_card(plans: Sequence[Plan]) -> Card:
    blocks: list[Block] = [f"### {say('Challenges')}"]
    for plan in plans[:PLANS_TOLD]:
        blocks += [bold(plan.name), f"-# {plain(plan.situation)}"] if plan.situation else [bold(plan.name)]
    picks = [
        Pick(plan.name, plan.name, listed(dict.fromkeys(each.skill for each in plan.approaches))) for plan in plans
    ]
    blocks.append(Menu(msg("Start one"), StartChallenge(), picks[:MENU_SIZE]))
    return Card([*blocks, "-# " + say("Write your own in `/prep`, which lists all that you have kept.")], private=True)


def exhausted_item(view: ChallengeView) -> Item:
    line = say("**{name}**: add an approach, or end it", name=view.name)
    return Item(line, [Button(msg("Open"), ShowChallenge())], [])


def _tracks(view: ChallengeView) -> list[str]:
    return [
        "-# " + say("Progress"),
        meter(*view.progress),
        "-# " + (say("Trouble · every CP adds one") if view.auto_trouble and view.approaches else say("Trouble")),
        meter(*view.trouble, "▲△"),
    ]


def _open_lines(approach: ApproachView) -> list[str]:
    lines = [_ticked(approach, bold(approach.name)), "-# " + dotted(plain(approach.skill), plain(approach.description))]
    lines += in_force(approach.situations)
    if approach.leads_to:
        lines.append("-# " + say("Leads to: {approaches}", approaches=_few(approach.leads_to)))
    if approach.barred:
        lines.append("-# " + say("Barred: {names}", names=listed(approach.barred)))
    return lines + _eased(approach)


def _waiting_lines(approach: ApproachView) -> list[str]:
    lines = [f"🔒 {plain(approach.name)}"]
    if approach.missing:
        lines.append("-# " + say("After: {approaches}", approaches=_few(approach.missing)))
    if approach.unlocked_from:
        lines.append("-# " + say("Unlock it from: {approaches}", approaches=_few(approach.unlocked_from)))
    elif approach.status == "locked":
        lines.append("-# " + say("Nothing is left that unlocks it"))
    return lines + _eased(approach)


def _gone_line(approach: ApproachView) -> str:
    why = say("closed") if approach.status == "closed" else say("no tries left")
    return "-# " + _ticked(approach, dotted(f"~~{plain(approach.name)}~~", why))


def _ticked(approach: ApproachView, line: str) -> str:
    return f"✓ {line}" if approach.accomplished else line


def _eased(approach: ApproachView) -> list[str]:
    return ["-# " + say("Eased: ST −{amount}", amount=approach.eased)] if approach.eased else []


def _few(names: Sequence[str]) -> Words:
    shown, rest = listed(clip(name, NAME_SHOWN) for name in names[:NAMES_SHOWN]), len(names) - NAMES_SHOWN
    return plural("{names} and {count} other", "{names} and {count} others", rest, names=shown) if rest > 0 else shown


def _next_move(view: ChallengeView) -> list[Block]:
    if view.closing:
        full = say("A track is full. The challenge ends once earlier rolls' points are spent: see `/todo`.")
        return [full, *(say("Waiting on {player}", player=player) for player in view.awaited[:NAMES_SHOWN])]
    if picks := _picks(view):
        return [Menu(msg("Take an approach"), TakeApproach(view.id), picks)]
    if not view.approaches:
        return [say("The GM adds ways to tackle it with `/challenge approach`, or stops it with `/challenge end`.")]
    if not view.stuck:
        return [say("Nothing is open until the rolls under way are finished: see `/todo`.")]
    return [
        bold(msg("Nothing is left to try.")),
        "-# " + say("Give up, unless the GM adds a way with `/challenge approach`."),
        [Button(msg("Give up"), GiveUp(view.id), colour=Colour.RED)],
    ]


def _picks(view: ChallengeView) -> list[Pick]:
    return [_pick(each) for each in view.approaches if each.status == "open"]


def _pick(approach: ApproachView) -> Pick:
    pool = approach.pool
    details = [
        msg("+{progress} progress for {needs} SP", progress=approach.progress, needs=approach.needs),
        msg("{dice}d{sides}, ST {st}, CT {ct}", dice=pool.dice, sides=pool.sides, st=pool.st, ct=pool.ct),
        msg("{chance} unskilled", chance=percent(approach.chance)),
    ]
    if approach.tries_left is not None:
        details.append(msg("tries left: {tries}", tries=approach.tries_left))
    return Pick(f"{approach.place}.{approach.stamp}", approach.name, listed(details, " · "))
