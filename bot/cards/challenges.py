"""A challenge's card, and the list of effects."""

from bot.cards.card import Block, Button, Card, Menu, Pick, Tone, action
from bot.cards.pages import page_of_lines
from bot.cards.words import dotted, meter, percent, plain
from core.draft import Draft
from core.effects import Effect
from core.moves.challenges import stamp_of, terms_of, unskilled
from core.records import Challenge, Object
from core.secrecy import TABLE
from core.views.scenes import campaign_effects

REACHED = "A track is full. The challenge ends once earlier rolls' points are spent: see `/todo`."
ENDINGS = {
    "won": ("Won", Tone.GOOD),
    "costly": ("Won, at a cost", Tone.GREAT),
    "lost": ("Lost", Tone.BAD),
    "ended": ("Ended by the GM", Tone.PLAIN),
}


def challenge_card(draft: Draft, challenge: Challenge) -> Card:
    plan = challenge.plan
    tracks = [
        f"Progress {meter(challenge.progress, plan.goal)}",
        f"Trouble {meter(challenge.trouble, plan.limit, '▲△')}",
    ]
    if challenge.state != "running":
        ending, tone = ENDINGS[challenge.state]
        told = {"won": [plan.won], "costly": [plan.won], "lost": [plan.lost]}.get(challenge.state, [])
        return Card([f"**{plain(plan.name)}**", f"### {ending}", *map(plain, filter(None, told)), *tracks], tone)
    blocks: list[Block] = [f"### {plain(plan.name)}", *([plain(plan.situation)] if plan.situation else []), *tracks]
    picks = [
        _pick(draft, challenge, index) for index in range(len(plan.approaches)) if challenge.tries_left(index) != 0
    ]
    for index, approach in enumerate(plan.approaches):
        barred = [
            obj for obj in draft.many(Object, {id: 0 for id, each in challenge.barred if each == index}) if obj.alive
        ]
        bars = "barred: " + ", ".join(plain(obj.name_for(TABLE)) for obj in barred) if barred else ""
        if challenge.tries_left(index) == 0:
            blocks.append(f"~~{plain(approach.name)}~~ · no tries left")
        else:
            title = f"**{plain(approach.name)}** ({plain(approach.skill)})"
            blocks.append(dotted(title, plain(approach.description), bars))
    blocks += ["-# Every CP becomes trouble"] if plan.auto_trouble else []
    if challenge.closing:
        blocks.append(REACHED)
    elif picks:
        blocks.append(Menu("Take an approach", action(draft, "approach", challenge.id), picks))
    else:
        blocks.append("The GM adds ways to tackle it with `/challenge approach`, or stops it with `/challenge end`.")
    blocks.append([Button("What points can buy", action(draft, "effects", 0))])
    return Card(blocks, Tone.WAITING, board=draft.table.id)


def effect_list(draft: Draft, page: int = 0) -> Card:
    effects = list(campaign_effects(draft).values())
    if challenge := draft.current(Challenge):
        own = [each.but(way=approach.name) for approach in challenge.plan.approaches for each in approach.effects]
        effects = [*own, *(each.but(situation=challenge.plan.name) for each in challenge.plan.effects), *effects]
    lines = [_effect_line(effect) for effect in sorted(effects, key=lambda effect: effect.points == "cp")]
    footer = "-# You can always make one up. Progress and trouble count only in a challenge."
    footer += " In this one, every CP becomes trouble." if challenge and challenge.plan.auto_trouble else ""
    return Card(
        ["### What points can buy", footer, *page_of_lines(lines, page, action(draft, "effects"))], private=True
    )


def _pick(draft: Draft, challenge: Challenge, index: int) -> Pick:
    approach, left = challenge.plan.approaches[index], challenge.tries_left(index)
    terms = terms_of(draft, challenge.plan, approach)
    pool = unskilled(terms)
    detail = dotted(
        f"+{approach.progress} progress for {terms.needs} SP",
        f"{pool.dice}d{pool.sides}, ST {pool.st}, CT {pool.ct}",
        f"{percent(pool.odds(terms.needs).success)} unskilled",
        "" if left is None else f"tries left: {left}",
    )
    return Pick(f"{index}.{stamp_of(terms)}", approach.name, detail)


def _effect_line(effect: Effect) -> str:
    reach = ", ".join(map(plain, filter(None, (effect.skill, effect.way, effect.situation))))
    cost = f"**{effect.cost} {effect.points.upper()}** {plain(effect.name)}"
    return dotted(
        cost, effect.summary(), "repeatable" if effect.repeatable else "", f"only for {reach}" if reach else ""
    )
