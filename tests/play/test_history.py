async def test_history_says_where_the_karma_went(game):
    await game.gm("gm karma", object="Ada", amount=2, reason="bravery")
    game.dice(3, 4)
    await game.mira("gbb", karma=1, what="Leap")
    await game.jonas("gbb")
    history = await game.mira("history", object="Ada")
    told = [line for line in history.text.splitlines()[1:] if not line.startswith("-#")]
    assert told == [
        "Roll 1 · Ada · Leap · Success: [3] [4] +1 karma = 8 against 8, margin +0",
        "Ada spends 1 karma and now has 1.",
        "Ada gains 2 karma (bravery) and now has 2.",
        f"Ada enters play, controlled by <@{game.mira.id}>.",
    ]
    assert "### Success" in (await game.mira.pick(history, "Roll 1 · Ada · Leap")).text


async def test_history_pages_both_ways(game):
    for number in range(22):
        await game.mira("damage add", note=f"Cut {number}.")
    first = await game.mira("history")
    newest = first.text
    second = (await game.mira.click(first, "Next")).text
    last = await game.mira.click(first, "Next")
    assert last.buttons == ["Previous"] and "Saltmarsh begins" in last.text
    assert all((newest + second + last.text).count(f"Cut {number}.") == 1 for number in range(22))
    assert (await game.mira.click(first, "Previous")).text == second
    assert (await game.mira.click(first, "Previous")).text == newest and first.buttons == ["Next"]
