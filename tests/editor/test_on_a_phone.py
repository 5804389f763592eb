"""The heist, built from nothing in a browser at a phone's width, and then played to a win and to a loss."""

import re

from playwright.async_api import async_playwright, expect

from bot.hosting.preview import preview_of
from core.challenges import files
from core.editor.finding import keys
from core.effects.typed import picked
from tests.demo.browser import CHROMIUM, Visitor, needs_chromium
from tests.demo.test_evenings import slow
from tests.editor.test_editor import drafts

HEIST = files.shipped_named("The Salt Guild's Vault")
ANY = re.compile("")


class Alone(Visitor):
    """With the only tab, so it need not wait for the demo's refresh of the others."""

    async def settle(self):
        await self.ready()


async def fill(visitor, button, **boxes):
    await visitor.click(ANY, button)
    await visitor.submit(**{key: str(value) for key, value in boxes.items() if value not in (None, "")})


async def build(visitor):
    own = HEIST.approaches[-1].situations[0]
    await visitor.slash("prep")
    await visitor.pick(ANY, "Situation")
    await visitor.submit(name=own.name, description=own.description)
    await fill(visitor, "Add a change", dice=1, ct=1)
    await visitor.play("Write a challenge")
    heading = HEIST.model_dump(include={"name", "situation", "goal", "limit"})
    await fill(visitor, "From nothing", **heading, auto_trouble="yes")
    await fill(visitor, "Endings", won=HEIST.won, lost=HEIST.lost, die=HEIST.die)
    for each in HEIST.approaches:
        waits = "locked" if each.locked else "".join(keys(HEIST.approaches)[HEIST.place_of(n)] for n in each.requires)
        words = each.model_dump(include={"name", "skill", "description", "progress"})
        await fill(visitor, "Add approach", **words, waits=waits)
        await fill(visitor, "Dice", **each.model_dump(include={"dice", "st", "ct", "needs", "tries"}))
        for situation in each.situations:
            await visitor.pick(ANY, situation.name)
    for each in (each for each in HEIST.approaches if each.effects):
        await visitor.click(ANY, "Back")
        await visitor.pick(ANY, each.name)
        for effect in each.effects:
            await fill(visitor, "Add effect", name=effect.name, approach=effect.approach, **picked(effect)._asdict())
    await visitor.click(ANY, "Back")


async def played(visitor, **tracks):
    """With the tracks set so that the dice can hardly change the ending. Mira takes the last approach that is open."""
    await visitor.become("Gwen")
    await visitor.play("Write a challenge")
    await visitor.card(ANY).get_by_role("combobox").last.click()
    await visitor.page.locator(".select-option:visible").last.click()
    await visitor.settle()
    await fill(visitor, "Name and goal", **tracks)
    await visitor.click(ANY, "Play now")
    await visitor.become("Mira")
    for _ in range(80):
        card = visitor.card(ANY)
        if ending := re.search(r"^(Won|Lost)", await card.inner_text(), re.M):
            return ending[1]
        if await card.locator(".button-style-1").count():
            await visitor.click(ANY)
        else:
            await card.get_by_role("combobox").first.click()
            await visitor.page.locator(".select-option:visible").last.click()
            if await (apply := visitor.page.locator(".select-apply:visible")).count():
                await apply.click()
            await visitor.settle()
    return await card.inner_text()


@slow
@needs_chromium
async def test_the_heist_is_built_and_played_on_a_phone(game):
    await game.gm("campaign rules", system="tasc")
    async with (
        preview_of(game.env, game.channel, [game.gm.actor, game.mira.actor], {}) as preview,
        async_playwright() as playwright,
    ):
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        visitor = Alone(await browser.new_page(viewport={"width": 390, "height": 800}))
        await visitor.page.goto(preview.url)
        await visitor.settle()
        await build(visitor)
        assert await drafts(game) == [HEIST]
        await visitor.click(ANY, "Win rate")
        await expect(visitor.card(ANY)).to_contain_text("Careful play wins", timeout=20_000)
        assert await played(visitor, goal=4, limit=30) == "Won"
        assert await played(visitor, goal=30, limit=2) == "Lost"
