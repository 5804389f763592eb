async def test_a_group_earns_its_own_points_and_any_member_rolls_for_it(game):
    await game.mira("object join", group="The crew")
    assert (await game.jonas("gbb", object="The crew")).refused("The crew")
    await game.jonas("object join", group="the crew")
    game.dice(6, 6)
    assert not (await game.jonas("gbb", object="The crew")).private
    assert "0 karma" in (await game.jonas("karma", object="Bram")).text
    form = await game.gm("object disband", group="The crew")
    assert form.form["karma"]["value"] == "Ada: 1\nBram: 0"
    await game.gm.submit(form, karma="Bram: 1")
    assert "1 karma" in (await game.jonas("karma")).text
    assert (await game.jonas("object leave")).refused("Bram")


async def test_a_group_that_the_gm_made_is_played_by_its_members(game):
    await game.gm("object create", name="Party", group=True)
    await game.mira("object join", group="Party")
    await game.jonas("object join", group="Party")
    assert (await game.gm("task gbb", what="Row", object="Party")).pinged == [game.mira.id]
    assert "Row" in (await game.jonas("todo")).text
    await game.mira("object leave")
    assert (await game.mira("gbb", object="Party")).refused("Party")


async def test_a_groups_owner_can_roll_its_task_without_being_a_member(game):
    await game.mira("object create", name="Ship", group=True)
    await game.jonas("object join", group="Ship")
    task = await game.gm("task gbb", what="Row", object="Ship")
    assert task.pinged == [game.jonas.id]
    assert not (await game.mira.click(task, "Roll")).private


async def test_a_hidden_group_does_not_show_when_a_member_joins_another(game):
    await game.gm("object create", name="Cult", hidden=True, group=True)
    await game.gm("object join", group="Cult", object="Ada")
    assert "Cult" not in (await game.mira("object show")).text
    joined = await game.mira("object join", group="Party")
    assert "Party" in joined.text and "Cult" not in joined.text
