import re

from playwright.async_api import expect

from tests.demo.browser import needs_chromium, visiting


@needs_chromium
async def test_the_opening_scene_leads_into_all_three_games_on_a_phone(tmp_path):
    async with visiting(tmp_path, width=390) as visitor:
        await visitor.pick("Leap from the boat", "1")
        assert sides(await visitor.dice("Leap from the boat")) == ["d6", "d6"]

        await visitor.click("Talk the ferryman")
        assert set(sides(await visitor.dice(re.compile("Ada.{0,5}Talk the ferryman")))) == {"d10"}

        await visitor.become("Jonas")
        await visitor.pick("Search the tower", "Search the tower")
        roll = re.compile("Bram.{0,5}Search the tower")
        assert set(sides(await visitor.dice(roll))) == {"d10"}
        await expect(visitor.card(roll)).to_be_in_viewport(ratio=0.5)

        await visitor.become("Gwen")
        await visitor.slash("task gbb", what="Light the lamp", object="Ada")
        await expect(visitor.card("Light the lamp").locator(".button-style-1")).to_have_count(1)
        task = await visitor.pinned("Light the lamp")
        await visitor.slash("task close", task="Light the lamp")
        await expect(task.locator(".button-style-1")).to_have_count(0)  # redrawn in the background

        await visitor.slash("history")
        ages = await visitor.card("Light the lamp").locator(".discord-timestamp").all_inner_texts()
        assert len(set(ages)) > 2  # the clock runs
    assert list(tmp_path.iterdir()) == []


def sides(names):
    return [name.split("_")[0] for name in names]
