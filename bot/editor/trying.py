"""Finding out how a draft plays: its win rates, and a trial."""

from functools import partial

from bot.chat.call import Call
from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked
from bot.chat.words import say
from bot.editor import controls, solving
from bot.editor.rate_cards import rate_lines
from bot.editor.showing import page_card
from bot.editor.trial_cards import trial_card
from bot.jobs import worker
from bot.jobs.queue import Queue
from core.basics.dice import Dice, SealedDice
from core.basics.words import msg
from core.editor import trial, views
from core.editor.finding import Spot
from core.editor.solver.game import Move
from core.editor.solver.rates import SEEDS
from core.engine.draft import Draft

SOLVING = Queue(1)  # so that however many ask, play keeps a processor
LIMITS = worker.Limits(seconds=solving.SECONDS * 2, mebibytes=300)  # the solver keeps well within these by itself


@clicked
async def work_out_rates(call: Call, button: controls.WorkOutRates, click: Click) -> Reply:
    setting = await call.play(lambda draft: views.setting(draft, button.id))
    async with SOLVING.job(call, msg("Working it out. That takes at most {most} seconds…", most=solving.SECONDS)):
        rates = await worker.run(partial(solving.solve, setting, solving.SECONDS), LIMITS)

    def show(draft: Draft) -> Reply:
        changed = [say("The draft or the party changed meanwhile. Ask for the win rate again.")]
        lines = rate_lines(rates, setting) if views.setting(draft, button.id) == setting else changed
        return page_card(draft, Spot(button.id), lines)

    return await call.play(show)


@clicked
def begin_trial(draft: Draft, button: controls.BeginTrial, click: Click) -> Reply:
    setting = views.setting(draft, button.id)
    game = setting.game()
    return trial_card(button.id, setting, game, trial.begin(game)).at(Place.REFRESH)


@clicked
async def trial_step(call: Call, control: controls.TrialStep, click: Click) -> Reply:
    """Its dice are no part of the campaign, so they don't come from its seed."""
    return await call.play(lambda draft: _step(draft, control, click, SealedDice(SEEDS, call.visit.id)))


def _step(draft: Draft, control: controls.TrialStep, click: Click, dice: Dice) -> Reply:
    setting = views.setting(draft, control.id)
    game = setting.game()
    if control.stamp != trial.stamp_of(setting):
        card = trial_card(control.id, setting, game, trial.begin(game))
        return card.headed(f"*{say('The draft or the party has changed, so the trial starts over.')}*").at(
            Place.REFRESH
        )
    now = trial.Trial.unpacked(control.trial, len(game.places))
    if control.step == "throw":
        place, st, ct = map(int, click.picked[0].split("."))
        told = trial.throw(game, now, Move(place, (st, ct)), dice)
    elif control.step == "buy":
        told = trial.buy(game, now, int(click.picked[0]))
    else:
        told = trial.finish(game, now)
    return trial_card(control.id, setting, game, told).at(Place.REFRESH)
