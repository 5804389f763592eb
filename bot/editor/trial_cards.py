"""A draft being tried."""

from collections.abc import Callable
from functools import partial

from bot.challenges.cards import ENDINGS
from bot.chat.card import MENU_SIZE, Block, Button, Card, Divider, Menu, Pick, Tone
from bot.chat.dice import dice
from bot.chat.words import bold, dotted, markdown, meter, plain, say
from bot.editor.controls import BeginTrial, OpenSpot, TrialStep
from bot.editor.rate_cards import for_whom
from bot.games.tasc.wording import MARKS
from core.basics.words import Words, listed, msg
from core.challenges.standing import Standing
from core.editor.solver.game import Game, Offer, spread
from core.editor.trial import Told, on_offer, stamp_of
from core.editor.views import Setting
from core.games.effects import ON_APPROACH, price
from core.games.tasc import chances
from core.games.tasc.spending import OUR_NAMES, TASK

NOTHING_LEFT = (msg("Nothing is left to try."), Tone.BAD)


def trial_card(id: int, setting: Setting, game: Game, told: Told) -> Card:
    plan, (standing, roll) = game.plan, told.trial
    step = partial(TrialStep, id, stamp_of(setting), told.trial.packed)
    blocks: list[Block] = [f"-# {say('A trial: nothing is kept, and nobody else sees it')}", f"### {plain(plan.name)}"]
    blocks += [f"-# {say('Progress')}", meter(standing.progress, plan.goal)]
    blocks += [
        f"-# {say('Trouble')}",
        meter(standing.trouble, plan.limit, "▲△"),
        Divider(),
        *_what_happened(game, told),
    ]
    tone, outcome = Tone.WAITING, standing.outcome(plan)
    if roll:
        picks = [
            Pick(str(n), _label(each), _detail(game, roll.place, each))
            for n, each in on_offer(game, told.trial).items()
        ]
        blocks.append(Menu(msg("Spend {points}", points=price(roll.sp, "sp")), step("buy"), picks))
        blocks.append([Button(msg("Spend no more"), step("finish"))])
    elif outcome is None and game.moves(standing):
        blocks += [_moves(game, standing, step), for_whom(setting)]
    else:
        ending, tone = ENDINGS[outcome] if outcome else NOTHING_LEFT
        blocks += filter(
            None, [f"## {markdown(ending)}", plain(plan.won if outcome in ("won", "costly") else plan.lost)]
        )
    buttons = [Button(msg("Back to the draft"), OpenSpot(id)), Button(msg("Start over"), BeginTrial(id))]
    return Card([*blocks, buttons], tone, private=True)


def _what_happened(game: Game, told: Told) -> list[str]:
    if told.place is None:
        return []
    lines: list[str] = [bold(game.plan.approaches[told.place].name)]
    if told.thrown:
        pool, faces = told.thrown
        lines.append(dice((pool.sides, face, MARKS[pool.gives(face)]) for face in faces))
    if told.bought:
        lines.append(f"✓ {markdown(_label(told.bought))}")
    effects = game.plan.effects_at(told.place)
    twists = [effects[key] for key in told.complications if key in effects and effects[key].does in ON_APPROACH]
    lines += (dotted(markdown(each.label), markdown(each.summary())) for each in twists)
    if told.trouble:
        lines.append(say("+{amount} trouble", amount=told.trouble))
    if told.trial.spending and (cp := told.trial.spending.cp):
        lines.append("-# " + say("Still to come: {points}", points=price(cp, "cp")))
    return lines


def _moves(game: Game, standing: Standing, step: Callable[[str], TrialStep]) -> Menu:
    approaches, picks = game.moves(standing), []
    for place, pools in approaches.items():
        needs = game.offers[place][0].cost
        for move, pool in spread(pools, MENU_SIZE // len(approaches)).items():
            label = msg(
                "ST {st}, CT {ct}: {approach}", st=pool.st, ct=pool.ct, approach=game.plan.approaches[place].name
            )
            picks.append(Pick("{}.{}.{}".format(place, *move.split), label, chances.alone(pool, needs)))
    return Menu(msg("Take an approach"), step("throw"), picks)


def _label(offer: Offer) -> Words:
    return offer.effect.label if offer.effect else OUR_NAMES[TASK]


def _detail(game: Game, place: int, offer: Offer) -> Words:
    progress = msg("+{amount} progress", amount=game.plan.approaches[place].progress)
    return listed([price(offer.cost, "sp"), offer.effect.summary() if offer.effect else progress], " · ")
