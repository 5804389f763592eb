"""The editor's pages: where to start, the draft, one approach and one effect."""

from collections.abc import Iterable, Sequence

from bot.chat.card import MENU_SIZE, Attachment, Block, Button, Card, Colour, Divider, Menu, Pick, Tone, rows_of
from bot.chat.words import bold, dotted, markdown, percent, plain, say
from bot.editor import controls
from bot.effects.lines import effect_entry, in_force
from bot.prep.controls import OpenItem, PlayPrep
from bot.situations.lines import gist
from core.basics import limits
from core.basics.text import clip
from core.basics.words import Words, listed, msg, plural
from core.challenges.plans import Approach
from core.editor.finding import keys
from core.editor.sources import Source
from core.editor.views import Page
from core.games.effects import Effect, price
from core.prep.records import Prep
from core.situations.book import mark_of

NAME_SHOWN = 40
ORIGINS = {
    "running": msg("Being played now"),
    "played": msg("Played in this campaign"),
    "shipped": msg("Comes with the bot"),
}


def start_card(sources: Sequence[Source], drafts: Sequence[Prep]) -> Card:
    blocks: list[Block] = [
        f"### {say('Write a challenge')}",
        "-# " + say("Only you see it, and every change is kept in `/prep`."),
        [
            Button(msg("From nothing"), controls.WriteChallenge(), main=True),
            Button(msg("From a file"), controls.ReadFile()),
        ],
        Menu(
            msg("From a copy of…"),
            controls.CopyChallenge(),
            [Pick(each.key, each.plan.name, ORIGINS[each.origin]) for each in sources[:MENU_SIZE]],
        ),
    ]
    if drafts:
        picks = [Pick(str(each.id), each.piece.name) for each in drafts[-MENU_SIZE:]]
        blocks.append(Menu(msg("Go on with…"), controls.PickDraft(), picks))
    return Card(blocks, private=True)


def draft_card(page: Page, extras: Sequence[Button], rates: Sequence[str] = ()) -> Card:
    """`extras` are what other features offer for anything in prep."""
    id, plan = page.spot.id, page.found.plan
    blocks: list[Block] = [f"-# {say('Your draft')}", f"### {plain(plan.name)}", *filter(None, [plain(plan.situation)])]
    tracks = say("Goal {goal} · limit {limit}", goal=plan.goal, limit=plan.limit)
    blocks.append("-# " + dotted(tracks, say("CP become trouble") if plan.auto_trouble else say("you spend the CP")))
    blocks += in_force(plan.situations)
    if plan.approaches or plan.effects:
        blocks += [Divider(), *(_in_brief(page, place) for place in range(len(plan.approaches)))]
    if plan.effects:
        blocks.append("-# " + say("For every approach: {effects}", effects=_names(each.name for each in plan.effects)))
    blocks += [Divider(), *(f"⚠️ {markdown(fault)}" for fault in page.faults), *rates]
    approaches = zip(keys(plan.approaches), plan.approaches, strict=True)
    picks = [Pick(f"{key}.", each.name, each.skill) for key, each in approaches] + _effect_picks(page)
    if picks:
        blocks.append(Menu(msg("Change a part…"), controls.PickSpot(id), picks))
    blocks += rows_of([*_add_approach(page, main=not plan.approaches), *_add_effect(page)])
    blocks += _situations(page)
    blocks.append(
        [
            Button(msg("Name and goal"), controls.WriteChallenge(id)),
            Button(msg("Endings"), controls.WriteEndings(id)),
        ]
    )
    if not page.faults:
        play = Button(msg("Play now"), PlayPrep(id, page.found.prep.version), main=True)
        blocks.append(
            [Button(msg("Win rate"), controls.WorkOutRates(id)), Button(msg("Try it"), controls.BeginTrial(id)), play]
        )
    blocks += rows_of([Button(msg("Download"), controls.Download(id)), *extras, Button(msg("Done"), OpenItem(id))])
    return Card(blocks, Tone.WAITING if page.faults else Tone.GOOD, private=True)


def approach_card(page: Page, approach: Approach, place: int) -> Card:
    id, key, _ = page.spot
    plan = page.found.plan
    blocks: list[Block] = [f"-# {plain(plan.name)}", f"### {place + 1}. {plain(approach.name)}"]
    blocks += filter(None, [plain(approach.description), _gain(approach), _dice(page, place)])
    if terms := page.terms[place]:
        blocks.append(
            "-# " + say("{chance} to accomplish it unskilled", chance=percent(terms[0].odds(terms[1]).success))
        )
    else:
        blocks.append("⚠️ " + say("Its targets don't fit the die."))
    blocks += [*_waits(approach), *in_force(situations := plan.situations_at(place))]
    blocks += ["-# " + say("The dice and targets above include their changes.")] if situations else []
    if approach.effects:
        blocks += [Divider(), *(_effect(page, each) for each in approach.effects)]
    numbers = Button(msg("Dice"), controls.WriteNumbers(id, key))
    blocks += [Divider(), [Button(msg("Edit"), controls.WriteApproach(id, key)), numbers, *_add_effect(page)]]
    if approach.effects:
        blocks.append(Menu(msg("Change an effect…"), controls.PickSpot(id), _effect_picks(page)))
    blocks += [*_situations(page), *_move(page, [each.name for each in plan.approaches], place)]
    back = Button(msg("Back"), controls.OpenSpot(id), main=True)
    return Card([*blocks, [back, *_add_approach(page)], [_remove(page)]], private=True)


def effect_card(page: Page, effect: Effect, index: int) -> Card:
    spot, holder = page.spot, page.found.holder
    edits = [
        Button(msg("Edit"), controls.WriteEffect(*spot)),
        Button(msg("Cost and reach"), controls.WriteReach(*spot)),
    ]
    blocks: list[Block] = [f"-# {plain(holder.name)}", _effect(page, effect), edits]
    blocks += _move(page, [each.name for each in holder.effects], index)
    back = Button(msg("Back"), controls.OpenSpot(spot.id, spot.approach), main=True)
    return Card([*blocks, [back, _remove(page)]], private=True)


def file_card(name: str, data: bytes) -> Card:
    how = say("`/challenge start` plays this file, and the editor opens it again. Your notes are not in it.")
    return Card([how, Attachment(name, data)], private=True)


def _in_brief(page: Page, place: int) -> str:
    approach = page.found.plan.approaches[place]
    count = len(approach.effects)
    effects = markdown(plural("{count} effect", "{count} effects", count)) if count else ""
    situations = markdown(_names(str(each.label) for each in approach.situations))
    details = [_gain(approach), _dice(page, place), dotted(effects, situations)]
    head = bold(f"{place + 1}. {approach.name}")
    return "\n".join([head, *(f"-# {line}" for line in details if line), *_waits(approach)])


def _effect(page: Page, effect: Effect) -> str:
    if effect.points == "cp" and page.found.plan.auto_trouble:
        return f"{effect_entry(effect)}\n-# ⚠️ {say('Never offered, since every CP becomes trouble')}"
    return effect_entry(effect)


def _gain(approach: Approach) -> str:
    tries = markdown(plural("{count} try", "{count} tries", approach.tries)) if approach.tries else ""
    return dotted(plain(approach.skill), say("+{progress} progress", progress=approach.progress), tries)


def _dice(page: Page, place: int) -> str:
    """With its situations' changes, as it would be rolled."""
    if not (terms := page.terms[place]):
        return ""
    (dice, sides, st, ct), needs = terms
    return say(
        "{dice}d{sides} · ST {st} · CT {ct} · needs {needs} SP", dice=dice, sides=sides, st=st, ct=ct, needs=needs
    )


def _waits(approach: Approach) -> list[str]:
    lines = [say("After: {approaches}", approaches=_names(approach.requires))] if approach.requires else []
    lines += [say("Until an effect unlocks it")] if approach.locked else []
    return [f"-# 🔒 {line}" for line in lines]


def _names(names: Iterable[str]) -> Words:
    return listed(clip(name, NAME_SHOWN) for name in names)


def _effect_picks(page: Page) -> list[Pick]:
    effects = page.found.holder.effects
    return [
        Pick(f"{page.spot.approach}.{key}", each.name, listed([price(each.cost, each.points), each.summary()], " · "))
        for key, each in zip(keys(effects), effects, strict=True)
    ]


def _add_approach(page: Page, main: bool = False) -> list[Button]:
    has_room = len(page.found.plan.approaches) < limits.APPROACHES
    return [Button(msg("Add approach"), controls.WriteApproach(page.spot.id), main)] if has_room else []


def _add_effect(page: Page) -> list[Button]:
    has_room = len(page.found.holder.effects) < limits.CHALLENGE_EFFECTS
    return [Button(msg("Add effect"), controls.WriteEffect(*page.spot))] if has_room else []


def _situations(page: Page) -> list[Block]:
    held = page.found.holder.situations
    picks = [Pick(f"-{mark_of(each)}", msg("Remove: {name}", name=each.label)) for each in held]
    if len(held) < limits.SITUATIONS:
        picks += _situations_to_add(page, MENU_SIZE - len(held))
    action = controls.PickSituation(page.spot.id, page.spot.approach)
    return [Menu(msg("Situations…"), action, picks)] if picks else []


def _situations_to_add(page: Page, room: int) -> list[Pick]:
    """With too many, the last pick leads on to the next ones, and from the end back to the start."""
    picks = [Pick(f"+{key}", situation.label, gist(situation)) for key, situation, _ in page.situations]
    if len(picks) <= room:
        return picks
    end = page.skipped + room - 1
    return [*picks[page.skipped : end], Pick(f">{end if end < len(picks) else 0}", msg("More…"))]


def _move(page: Page, names: Sequence[str], now: int) -> list[Block]:
    others = [*names[:now], *names[now + 1 :]]
    labels = [msg("To the top"), *(msg("After {item}", item=name) for name in others)]
    picks = [Pick(str(place), label) for place, label in enumerate(labels) if place != now]
    return [Menu(msg("Move it…"), controls.MoveSpot(*page.spot), picks)] if picks else []


def _remove(page: Page) -> Button:
    return Button(msg("Remove"), controls.RemoveSpot(*page.spot), colour=Colour.RED)
