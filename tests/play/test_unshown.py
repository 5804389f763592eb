"""A move stands even if its card can't be shown, so its player must always hear something."""

from bot.chat import charts


async def test_a_result_that_discord_blocks_is_still_answered(game):
    await game.gm("gm karma", object="Ada", amount=2)
    game.env.inject_error("POST", "/interactions/*/callback", status=400, code=200000, message="Blocked by AutoMod")
    game.dice(3, 4)
    assert (await game.mira("gbb", karma=1)).refused("it has been made", "/history")
    assert "Ada has 1 karma" in (await game.mira("karma")).text


async def test_a_result_whose_card_has_just_been_deleted_comes_as_a_new_message(game):
    task = await game.gm("task gbb", what="Leap", object="Ada")
    game.env.inject_error("POST", "/interactions/*/callback", status=404, code=10008, message="Unknown Message")
    game.dice(4, 4)
    result = await game.mira.click(task, "Roll")
    assert "Success" in result.text and not result.private


async def test_a_chart_that_cannot_be_drawn_is_still_answered(game, monkeypatch, caplog):
    monkeypatch.setattr(charts, "bars", lambda *_: 1 / 0)
    assert (await game.mira("odds gbb")).refused("couldn't show")
    assert "A picture could not be drawn" in caplog.text
    caplog.clear()
