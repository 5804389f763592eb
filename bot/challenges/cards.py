"""A challenge's tracker, and what other cards say of it."""

from collections.abc import Sequence

from bot.challenges.controls import EndChallenge, ShowChallenge, StartChallenge, TakeApproach
from bot.chat.card import Block, Button, Card, Colour, Divider, Menu, Pick, Tone
from bot.chat.words import bold, dotted, markdown, meter, percent, plain, say
from bot.effects.controls import EffectsPage
from bot.todo.cards import Item
from core.basics.words import listed, msg
from core.challenges.records import Plan
from core.challenges.views import ApproachView, ChallengeView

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
    blocks: list[Block] = [f"### {plain(view.name)}", *story, *_tracks(view)]
    blocks.append(Divider())
    for approach in view.approaches:
        blocks += _lines(approach)
    buttons = [Button(msg("What points can buy"), EffectsPage())]
    if for_gm:
        buttons.append(Button(msg("Show the table"), ShowChallenge()))
        buttons.append(Button(msg("End challenge"), EndChallenge(view.id), colour=Colour.RED))
    return Card([*blocks, _next_move(view), buttons], Tone.WAITING)


def offer_card(plans: Sequence[Plan]) -> Card:
    blocks: list[Block] = [f"### {say('Challenges')}"]
    for plan in plans:
        blocks += [bold(plan.name), f"-# {plain(plan.situation)}"]
    picks = [
        Pick(plan.name, plan.name, listed(dict.fromkeys(each.skill for each in plan.approaches))) for plan in plans
    ]
    blocks.append(Menu(msg("Start one"), StartChallenge(), picks))
    return Card([*blocks, "-# " + say("`/challenge create` writes your own.")], private=True)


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


def _lines(approach: ApproachView) -> list[str]:
    if approach.tries_left == 0:
        return [dotted(f"~~{plain(approach.name)}~~", say("no tries left"))]
    lines = [bold(approach.name), "-# " + dotted(plain(approach.skill), plain(approach.description))]
    if approach.barred:
        lines.append("-# " + say("Barred: {names}", names=listed(approach.barred)))
    return lines


def _next_move(view: ChallengeView) -> Block:
    if view.closing:
        return say("A track is full. The challenge ends once earlier rolls' points are spent: see `/todo`.")
    if picks := [_pick(each) for each in view.approaches if each.tries_left != 0]:
        return Menu(msg("Take an approach"), TakeApproach(view.id), picks)
    return say("The GM adds ways to tackle it with `/challenge approach`, or stops it with `/challenge end`.")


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
