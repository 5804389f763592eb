import re

from playwright.async_api import expect

from tests.demo.browser import needs_chromium, visiting


@needs_chromium
async def test_the_demo_opens_with_an_adventure_on_a_phone(tmp_path):
    async with visiting(tmp_path, width=390) as visitor:
        await expect(visitor.card("Chase the goose")).to_be_in_viewport(ratio=0.5)
        cast = await visitor.pinned("Take a character")
        await visitor.click("Chase the goose")
        await visitor.click("You need a character", "Take Tib")
        await visitor.click("Try something")
        roll = re.compile("Tib.{0,5}Chase the goose")
        assert [name.split("_")[0] for name in await visitor.dice(roll)] == ["d6", "d6"]
        await expect(visitor.card(roll)).to_be_in_viewport(ratio=0.5)
        await expect(cast.locator(".button-style-1")).to_have_count(3)  # redrawn in the background

        await visitor.become("Gwen")
        await visitor.play("Play now")
        await expect(visitor.card("He holds the door").locator(".button-style-1")).to_have_count(1)

        await visitor.slash("history")
        ages = await visitor.card("Chamberlain").locator(".discord-timestamp").all_inner_texts()
        assert len(set(ages)) > 2  # the clock runs
    assert list(tmp_path.iterdir()) == []
