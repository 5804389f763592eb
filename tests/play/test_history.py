async def test_history_says_where_the_karma_went(game):
    await game.gm("gm karma", object="Ada", amount=2, reason="bravery")
    game.dice(3, 4)
    await game.mira("gbb", karma=1, what="Leap")
    await game.jonas("gbb")
    history = await game.mira("history", object="Ada")
    newest_first = [history.text.index(part) for part in ("Leap", "[3] [4]", "1 karma", "bravery")]
    assert newest_first == sorted(newest_first) and history.private and "Bram" not in history.text
    assert "[3] [4]" in (await game.mira.pick(history, "Roll 1 · Ada · Leap")).text


async def test_only_the_gm_is_shown_entry_numbers(game):
    await game.mira("gbb")
    assert "Entry 4" in (await game.gm("history")).text and "Entry" not in (await game.mira("history")).text


async def test_history_pages_both_ways(game):
    for number in range(22):
        await game.mira("damage add", note=f"Cut {number}.")
    first = await game.mira("history")
    newest = first.text
    second = (await game.mira.click(first, "Next")).text
    last = await game.mira.click(first, "Next")
    assert last.buttons == ["Previous"] and "Saltmarsh" in last.text
    assert all((newest + second + last.text).count(f"Cut {number}.") == 1 for number in range(22))
    assert (await game.mira.click(first, "Previous")).text == second
    assert (await game.mira.click(first, "Previous")).text == newest and first.buttons == ["Next"]
