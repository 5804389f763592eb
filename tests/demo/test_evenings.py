"""A short evening in each game, on a phone, with no command but /campaign start and /play."""

import os
import re

import pytest
from playwright.async_api import expect

from tests.demo.browser import needs_chromium, visiting

slow = pytest.mark.skipif(not os.environ.get("ALL_EVENINGS"), reason="whole evenings in a browser: set ALL_EVENINGS=1")


async def roll(visitor, what, die):
    """Takes the first answer to whatever is asked, until the dice are thrown."""
    for _ in range(4):
        card = visitor.card(what)
        if thrown := await visitor.dice(what):
            assert {name.split("_")[0] for name in thrown} == {die}
            return
        if await card.locator(".button-style-1").count():
            await visitor.click(what)
        elif await card.locator(".option-label").count():
            await visitor.pick(what, await card.locator(".option-label").first.text_content())
        else:  # the pictures are still loading
            await visitor.settle()
    pytest.fail(await card.inner_text())


async def begin_and_roll_a_task(visitor, game, die):
    await visitor.become("Gwen")
    await visitor.slash("campaign end")  # the demo's own
    await visitor.slash("campaign start", name="Saltmarsh", system=game)

    await visitor.become("Mira")
    await visitor.play("Create my character")
    await visitor.submit(name="Cleo")

    await visitor.become("Gwen")
    await visitor.play("Set a task")
    await visitor.submit(what="Row through the surf")
    await visitor.become("Mira")
    await roll(visitor, "Row through the surf", die)


@needs_chromium
async def test_a_first_task_needs_only_play(tmp_path):
    async with visiting(tmp_path, width=390) as visitor:
        await begin_and_roll_a_task(visitor, "gbb", "d6")


@slow
@needs_chromium
@pytest.mark.parametrize(("game", "die"), [("gbb", "d6"), ("lucky7", "d10"), ("tasc", "d10")])
async def test_an_evening_needs_only_play(tmp_path, game, die):
    async with visiting(tmp_path, width=390) as visitor:
        await begin_and_roll_a_task(visitor, game, die)

        await visitor.become("Gwen")
        await visitor.play("Damage")
        await visitor.submit(object="1", note="Barnacle cuts")
        await visitor.play("Start a battle", "Add the party", "Add enemies")
        await visitor.submit(name="Crab")
        if "@Mira" not in await visitor.card("Crab").inner_text():
            await visitor.click("Crab", "Skip turn")

        await visitor.become("Mira")
        await visitor.pick("Crab", "Crab")
        await roll(visitor, re.compile("Attack Crab"), die)
        await visitor.play()
        await expect(visitor.page.locator("article.channel-message").last).to_contain_text("Barnacle cuts")
