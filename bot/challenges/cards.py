"""A challenge's card."""

from bot.chat.card import Block, Button, Card, Menu, Pick, Tone, action
from bot.chat.words import dotted, meter, percent, plain
from core.basics.secrecy import TABLE
from core.challenges.moves import stamp_of, terms_of, unskilled
from core.challenges.records import Challenge
from core.engine.draft import Draft
from core.objects.records import Object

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
