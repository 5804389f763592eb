"""What an undo shows, and whom it tells. Its rules are tested in tests/core."""

from core.history.later import SAME_THING
from tests.play.harness import id_of


async def test_an_undone_roll_is_void_and_its_task_is_open_again(game):
    task = await game.gm("task gbb", what="Leap", object="Ada", success="She lands")
    game.dice(6, 6)
    await game.mira.click(task, "Roll")
    undone = await game.gm("undo")
    assert "Leap" in undone.text and undone.pinged == [game.mira.id]
    assert task.gone or ("She lands" not in task.text and not task.buttons)
    assert any("[6] [6]" in line for line in (await game.mira("history")).text.splitlines() if "~~" in line)
    game.dice(5, 5)
    assert "She lands" in (await game.mira.click(undone, "Roll")).text


async def test_the_card_of_an_undone_roll_stops_claiming_its_verdict(game):
    game.dice(5, 5)
    roll = await game.mira("gbb", what="Leap")
    await game.gm("undo")
    assert "# Void" in roll.text and "## Success" not in roll.text and not roll.buttons


async def test_an_undo_reads_its_way_back_through_the_stored_ledger(game):
    await game.gm("gm karma", object="Ada", amount=2)
    granted = await game.entries()
    await game.mira("gbb", karma=1, what="Leap")
    await game.mira("object stat", name="Lore", value=1)
    await game.restart()
    assert (await game.gm("undo", entry=granted)).refused(str(granted + 1), str(SAME_THING), "Leap")
    for entry in (granted + 1, granted):
        assert not (await game.gm("undo", entry=entry)).private
    assert [row.karma for row in (await game.stored())["objects"]] == [0, 0]
    assert "Lore" in (await game.mira("object show")).text


async def test_an_undone_objects_buttons_never_reach_its_successor(game):
    made = await game.mira("object create", name="Mistake")
    edit = id_of(made, "Edit")
    await game.gm("undo")
    await game.restart()
    await game.mira("object create", name="Mistake")
    assert (await game.mira.press(edit, made)).refused()


async def test_a_bare_undo_passes_over_what_players_did_in_private(game):
    await game.mira("object create", name="Parrot")
    await game.gm("gm karma", object="Bram", amount=1)
    await game.mira("object use", object="Parrot")
    await game.mira("gbb", private=True, what="Squawk")
    undone = await game.gm("undo")
    assert "Bram" in undone.text and undone.pinged == [game.jonas.id]
    assert "Parrot" in (await game.mira("object show")).text
    assert "~~" not in (await game.mira("history", object="Parrot")).text


async def test_a_bare_undo_takes_the_gms_own_secret_and_tells_nobody(game):
    await game.gm("object create", name="Spy", hidden=True)
    assert (await game.gm("undo")).refused("Spy")


async def test_a_player_is_told_when_their_private_move_is_undone_but_the_table_learns_no_more(game):
    await game.mira("gbb", private=True, what="Steal")
    undone = await game.gm("undo", entry=4)
    assert undone.pinged == [game.mira.id]
    public = str([message.components for message in undone.messages if not message.ephemeral])
    assert not any(word in public for word in ("Steal", "Ada", "roll"))


async def test_both_players_are_told_when_a_gift_is_undone(game):
    await game.gm("object give", object="Ada", player=game.jonas)
    assert sorted((await game.gm("undo")).pinged) == sorted([game.mira.id, game.jonas.id])


async def test_an_undo_does_not_say_whose_a_hidden_object_is(game):
    await game.gm("object create", name="Ghost", hidden=True, player=game.mira)
    await game.gm("gm karma", object="Ghost", amount=1)
    await game.gm("object merge", object="Ghost", into="Bram")
    undone = await game.gm("undo")
    assert undone.pinged == [game.jonas.id] and f"<@{game.mira.id}>" in undone.text
    assert str(game.mira.id) not in str([message.components for message in undone.messages if not message.ephemeral])


async def test_news_of_a_move_is_struck_out_once_it_is_undone(game):
    kept = await game.gm("damage add", object="Ada", note="A cut")
    grant = await game.gm("gm karma", object="Bram", amount=2, reason="Bravery")
    later = await game.gm("gm karma", object="Ada", amount=1)
    as_posted = kept.markdown, later.markdown
    await game.gm("undo", entry=await game.entries() - 1)
    assert grant.text.startswith("~~Bram") and "Bravery" in grant.text
    assert (kept.markdown, later.markdown) == as_posted
