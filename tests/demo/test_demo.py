import os

import pytest
from playwright.async_api import expect

from tests.demo.browser import CHROMIUM, visiting


@pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="the demo in a browser: install Chromium")
async def test_the_opening_scene_leads_into_all_three_games_on_a_phone(tmp_path):
    async with visiting(tmp_path, width=390) as visitor:

        async def says(text):
            return await visitor.card(text).inner_text()

        await visitor.pick("Leap from the boat", "Spend karma", "1")
        assert "+1 task +1 karma" in await says("Ada · Leap from the boat")

        await visitor.click("Yet to roll", "Roll")
        assert "Quality 3: [" in await says("Ada · Talk the ferryman")
        assert "Ada" not in await says("Yet to roll")

        await visitor.become("Jonas")
        await visitor.pick("Progress", "Take an approach", "Search the tower")
        assert " SP · " in await says("Bram · Search the tower")
        await expect(visitor.card("Bram · Search the tower")).to_be_in_viewport(ratio=0.9)

        await visitor.slash("damage add", note="Barnacle cuts")
        await expect(visitor.card("Bram takes damage: Barnacle cuts")).to_be_in_viewport(ratio=0.9)

        await visitor.become("Gwen")
        await visitor.click("The Dark Lighthouse begins", "Create my character")
        await visitor.submit("Cleo")
        assert "@Gwen" in await says("Cleo")
    assert list(tmp_path.iterdir()) == []
