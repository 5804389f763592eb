"""The challenge editor: each of its steps, the taps that the heist takes, and the win rates' time and accuracy."""

import asyncio
import time
from statistics import median

from bot.editor.solving import SECONDS
from core.challenges import files
from core.editor import sources
from core.editor.solver import rates
from core.editor.solver.exact import Exact
from core.editor.solver.game import Game
from core.editor.views import TYPICAL_SKILL
from core.effects.typed import picked
from core.games.situations.shipped import SHIPPED
from tests.benchmark.report import section
from tests.benchmark.running import stage, start
from tests.benchmark.scenes import scene
from tests.benchmark.seating import begin, gbb, seat
from tests.benchmark.tour import Tour, control, value_of
from tests.editor.plans import largest
from tests.wire.loopback import Upload
from tests.wire.loopback.protocol import Component

HEIST = files.shipped_named("The Salt Guild's Vault")


async def opened(t):
    return await t.pick(t.gm, await t.slash(t.gm, "prep"), "prep_add", "challenge", case="challenge")


async def fill(t, page, name, label="", /, **boxes):
    typed = {
        key: value if isinstance(value, list) else str(value) for key, value in boxes.items() if value not in (None, [])
    }
    return await t.submit(t.gm, await t.press(t.gm, page, name, label), **typed)


async def pick(t, page, name, label):
    return await t.pick(t.gm, page, name, value_of(page, name, label))


async def uploaded(t, plan):
    form = await t.press(t.gm, await opened(t), "editor_file")
    return await t.submit(t.gm, form, file=[Upload("draft.toml", sources.write(plan))])


async def discard(t, page):
    await t.press(t.gm, await t.press(t.gm, page, "prep_item"), "prep_remove")


@scene
async def editing(t):
    await t.slash(t.gm, "campaign rules", system="tasc", case="the game")
    await t.press(t.gm, await t.slash(t.gm, "play", case="a TASC campaign"), "editor")
    await discard(t, await fill(t, await opened(t), "editor_challenge", name="The Flood"))
    await discard(t, await uploaded(t, HEIST.but(name="From a file")))
    await pick(t, await opened(t), "editor_copy", HEIST.name)
    page = await pick(t, await opened(t), "editor_drafts", HEIST.name)
    await t.press(t.gm, page, "editor_download")
    page = await fill(t, page, "editor_endings", won="It is done.")
    page = await fill(t, page, "editor_approach", name="Bribe the porter", skill="Charm")
    page = await pick(t, await fill(t, page, "editor_numbers", dice=4), "editor_situation", "Fire")
    page = await fill(t, page, "editor_effect", name="He knows a way in")
    page = await fill(t, await t.pick(t.gm, page, "editor_parts"), "editor_reach", cost=2)
    page = await t.pick(t.gm, await t.press(t.gm, page, "editor_remove"), "editor_move")
    page = await t.pick(t.gm, await t.press(t.gm, page, "trial"), "trial_step")
    page = await t.press(t.gm, page, "editor_open")
    if ("click editor_rates", "") not in t.replies:  # once is enough for a step that takes a second
        page = await t.press(t.gm, page, "editor_rates")
    await discard(t, page)
    await t.slash(t.gm, "campaign rules", system="gbb", case="the game")


async def build(t, plan):
    """From nothing. The plan's own situations are written in prep first."""
    for each in (each for holder in plan.approaches for each in holder.situations if each not in SHIPPED):
        form = await t.pick(t.gm, await t.slash(t.gm, "prep"), "prep_add", "situation")
        page = await t.submit(t.gm, form, name=each.name, description=each.description)
        for change in each.changes:
            page = await fill(t, page, "sit_change", **{key: [str(by)] for key, by in change.shift._asdict().items()})
    heading = plan.model_dump(include={"name", "situation", "goal", "limit"})
    page = await fill(
        t, await opened(t), "editor_challenge", **heading, auto_trouble=["yes" if plan.auto_trouble else "no"]
    )
    page = await fill(t, page, "editor_endings", won=plan.won, lost=plan.lost, die=plan.die)
    for each in plan.approaches:
        waits = [*each.requires, *(["locked"] if each.locked else [])]
        words = each.model_dump(include={"name", "skill", "description", "progress"})
        page = await fill(t, page, "editor_approach", "Add", **words, waits=waits)
        page = await fill(t, page, "editor_numbers", **each.model_dump(include={"dice", "st", "ct", "needs", "tries"}))
        for situation in each.situations:
            page = await pick(t, page, "editor_situation", situation.name)
    for each in (each for each in plan.approaches if each.effects):
        page = await pick(t, await t.press(t.gm, page, "editor_open"), "editor_parts", each.name)
        for effect in each.effects:
            menus = {key: [value] for key, value in picked(effect)._asdict().items()}
            page = await fill(
                t, page, "editor_effect", name=effect.name, approach=[*filter(None, [effect.approach])], **menus
            )
    return await t.press(t.gm, page, "editor_open")


async def run():
    async with stage() as (discord, folder):
        discord.buckets.limits.clear()
        await start(discord, folder)
        for seats in (own := seat(discord, "editor"), other := seat(discord, "others")):
            await begin(seats)
        await own.gm.slash(own.channel, "campaign rules", system="tasc")
        heist = await build(t := Tour(own), HEIST)
        taps = sum(map(len, t.replies.values()))
        [written] = (await t.press(t.gm, heist, "editor_download")).files.values()
        if files.read(written) != HEIST:
            raise RuntimeError("what was built is not the heist")
        drafts = {"The heist": heist, "The largest that the limits allow": await uploaded(t, largest(tries=None))}
        rows = [[name, *await _rated(t, page, other)] for name, page in drafts.items()]
    section(
        "A draft's win rate",
        f"From the tap, while another table rolls. The limit is {SECONDS} seconds of work, and the first "
        "row also starts the worker.",
        ["Draft", "Figures", "Seconds", "The other table's median roll, ms", "Its slowest, ms"],
        rows,
        f"Building the heist from nothing, with a situation of its own, takes {taps} taps.",
    )
    section(
        "The rule of thumb beside the best play",
        f"For a character with {TYPICAL_SKILL} in every skill. The rule plays {rates.GAMES:,} games.",
        ["Challenge", "Best play, exact, %", "Its CPU, ms", "Rule of thumb, %"],
        list(map(_beside_the_best, files.shipped())),
    )


async def _rated(t, page, other):
    asking, waits = asyncio.create_task(t.press(t.gm, page, "editor_rates")), []
    while not asking.done():
        waits.append((await gbb(other)).final_latency * 1000)
        await asyncio.sleep(0.02)
    reply = await asking
    if not control(reply, "editor_rates", Component.BUTTON) or "Careful play" not in reply.text:
        raise RuntimeError(f"no win rate in: {reply.text}")
    return "simulated" if "Simulated" in reply.text else "exact", reply.final_latency, median(waits), max(waits)


def _beside_the_best(plan):
    game = Game(plan, {each.skill: TYPICAL_SKILL for each in plan.approaches})
    began = time.process_time()
    best, took = Exact(game).chance, time.process_time() - began
    thumb = rates.best_thumb(game)
    return [plan.name, best * 100, took * 1000, rates.simulated(game, lambda _: thumb, range(rates.GAMES)).share * 100]
