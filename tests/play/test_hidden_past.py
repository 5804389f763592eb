import pytest

from tests.play.test_reshaping import answer, bar, sheet, split


async def all_that_is_known(player, name):
    """Of one object, to one player."""
    about = [await player(each, object=name) for each in ("karma", "fortune", "object show", "history", "stats")]
    overall = [await player(each) for each in ("history", "todo", "task list", "object list")]
    suggested = await player.suggestions("gm clear", "modifier", object=name)
    return "\n".join([*(seen.text for seen in about + overall), *suggested])


async def secret_king(game):
    """Every secret word here holds "Zorg"."""
    await game.gm("object create", name="King Zorg", hidden=True)
    await bar(game, "King Zorg", "Rob the Zorg vault")  # which its roll holds back
    await game.gm("gm karma", object="King Zorg", amount=2, reason="Zorg plot")
    await game.gm("gm modifier", object="King Zorg", value=2, reason="Zorg ring", lasts="until cleared")


@pytest.mark.parametrize("how", ["reveal", "give"])
async def test_nothing_of_a_hidden_past_shows_later(game, how):
    await secret_king(game)
    await game.gm("object join", group="Zorg cult", object="King Zorg")
    await split(game, "King Zorg", "King Zorg\nBeggar", karma="1, 1")
    await game.gm("gm fortune", object="Beggar", amount=1, reason="Zorg bribe")
    await game.gm("task gbb", what="Serve Zorg", object="Beggar")
    await game.gm(f"object {how}", object="Beggar", **({"player": game.mira} if how == "give" else {}))
    known = await all_that_is_known(game.mira, "Beggar")
    assert "Zorg" not in known and "has 1 karma" in known and "+2 from the GM" in known
    assert "Zorg" not in (await game.gm("gbb", object="Beggar")).text
    await game.gm("gm clear", object="Beggar")
    assert "Zorg" not in await all_that_is_known(game.mira, "Beggar")


async def test_a_hidden_object_merges_into_a_public_one_without_its_words(game):
    await secret_king(game)
    await game.gm("object stat", name="Zorgcraft", value=1, object="King Zorg")
    await game.gm("damage add", note="Limp", object="King Zorg")
    asked = await game.gm("object merge", object="King Zorg", into="Ada")
    assert asked.refused("Zorgcraft", "notes will show")
    await answer(game, asked, "Merge")
    known = await all_that_is_known(game.mira, "Ada")
    assert "Zorg" not in known and "merge" not in known and "has 2 karma" in known and "Limp" in known
    await game.gm("undo")
    assert "Zorg" not in str([message.components for message in game.channel.history(viewer=game.jonas.actor)])


async def test_the_table_is_told_that_an_object_has_gone_into_a_hidden_one_but_not_where(game):
    await secret_king(game)
    await game.gm("gm karma", object="Ada", amount=1)
    await game.gm("object merge", object="Ada", into="King Zorg")
    history = (await game.mira("history")).text
    assert "Ada leaves play" in history and "Zorg" not in history and "merge" not in history


async def test_a_sheet_that_names_a_secret_is_asked_about_before_it_is_shown(game):
    for name in ("Beggar", "King Zorg"):
        await game.gm("object create", name=name, hidden=True)
    await game.gm("damage add", note="Whipped by king zorg.", object="Beggar")
    asked = await game.gm("object reveal", object="Beggar")
    assert asked.refused("King Zorg") and "Beggar" not in (await game.mira("object list")).text
    await answer(game, asked, "Reveal it anyway")
    assert "Beggar" in (await game.mira("object list")).text


async def test_a_secret_task_stays_secret_when_it_opens_again_after_a_reveal(game):
    await game.gm("object create", name="Spy", hidden=True)
    await game.gm("task gbb", what="Poison the duke", object="Spy")
    (number,) = (await game.gm.suggestions("task close", "task")).values()
    await game.gm("task close", task=number)
    closed = await game.entries()
    await game.gm("object reveal", object="Spy")
    assert (await game.gm("undo", entry=closed)).private
    assert "Poison" in (await game.gm("todo")).text and "Poison" not in await all_that_is_known(game.mira, "Spy")


async def test_an_undo_never_hands_a_hidden_past_to_a_new_player(game):
    await secret_king(game)
    await game.gm("gm clear", object="King Zorg")
    cleared = await game.entries()
    await game.gm("object give", object="King Zorg", player=game.mira)
    assert (await game.gm("undo", entry=cleared)).refused(f"entry {cleared + 1} is in the way")


async def test_a_dead_hidden_object_with_damage_can_be_revealed(game):
    await game.gm("object create", name="Spy", hidden=True)
    await game.gm("damage add", note="Stabbed", object="Spy")
    await game.gm("object kill", object="Spy")
    assert not (await game.gm("object reveal", object="Spy")).private
    assert "Stabbed" in await sheet(game, "Spy") and "Stabbed" in (await game.mira("object show", object="Spy")).text


async def test_whoever_gives_a_hidden_object_away_is_told_so_and_nobody_is_pinged(game):
    await game.gm("object create", name="Ghost", hidden=True, player=game.mira)
    given = await game.mira("object give", object="Ghost", player=game.jonas)
    assert given.refused("Ghost was given", "nobody was pinged") and not given.pinged
    assert "Ghost" in (await game.jonas("object list")).text and "Ghost" not in (await game.mira("object list")).text
