async def test_a_group_earns_its_own_points_and_any_member_rolls_for_it(game):
    await game.mira("object join", group="The crew")
    assert (await game.jonas("gbb", object="The crew")).refused("isn't yours")
    await game.jonas("object join", group="the crew")
    game.dice(6, 6)
    assert "The crew earns 1 karma" in (await game.jonas("gbb", object="The crew")).text
    assert "Bram has 0 karma" in (await game.jonas("karma")).text
    await game.gm.submit(await game.gm("object disband", group="The crew"), karma="Bram: 1")
    assert "Bram has 1 karma" in (await game.jonas("karma")).text
    assert (await game.jonas("object leave")).refused("isn't in a group")


async def test_leaving_a_group_ends_the_right_to_roll_for_it(game):
    await game.gm("object create", name="Party", group=True)
    await game.mira("object join", group="Party")
    assert "Ada leaves Party" in (await game.mira("object leave")).text
    assert (await game.mira("gbb", object="Party")).refused("isn't yours")
    assert "Party disbands" in (await game.gm("object disband", group="Party")).text


async def test_nobody_can_make_a_group_of_what_is_not_theirs(game):
    assert (await game.mira("object join", group="Bram")).refused("isn't a group")


async def test_a_group_that_the_gm_made_is_played_by_its_members(game):
    await game.gm("object create", name="Party", group=True)
    await game.mira("object join", group="Party")
    await game.jonas("object join", group="Party")
    assert (await game.gm("task gbb", what="Row", object="Party")).pinged == [game.mira.id]
    assert "Row" in (await game.jonas("todo")).text

    await game.gm("battle start")
    game.dice(6, 6, 1, 2)
    await game.gm("battle add", object="Orc")
    assert "Defend against Orc" in (await game.gm.pick(await game.gm("battle add", object="Party"), "Party")).text


async def test_a_founder_who_leaves_takes_no_rights_along(game):
    await game.mira("object join", group="Party")
    await game.jonas("object join", group="Party")
    await game.mira("object leave")
    assert (await game.gm("task gbb", what="Row", object="Party")).pinged == [game.jonas.id]
    assert (await game.mira("gbb", object="Party")).refused("isn't yours")


async def test_a_character_in_play_is_never_turned_into_a_group(game):
    await game.mira("object create", name="Horse")
    for who in (game.mira, game.gm):
        assert (await who("object join", group="Ada", object="Horse")).refused("a character in play")
    await game.mira("object use", object="Horse")
    assert (await game.mira("object join", group="Ada")).refused("a character in play")
    await game.mira("object use", object="Ada")
    await game.gm("gm karma", object="Horse", amount=1)
    assert (await game.mira("object join", group="Horse")).refused("a character in play")


async def test_a_hidden_group_does_not_show_when_a_member_joins_another(game):
    await game.gm("object create", name="Cult", hidden=True, group=True)
    await game.gm("object join", group="Cult", object="Ada")
    joined = await game.mira("object join", group="Party")
    assert "Ada joins Party" in joined.text and "Cult" not in joined.text


async def test_a_near_miss_asks_which_group_was_meant(game):
    await game.mira("object join", group="Ship")
    await game.jonas.click(await game.jonas("object join", group="Shp"), "Ship")
    assert "Member: Bram" in (await game.gm("object show", object="Ship")).text
    assert "Shp" not in (await game.gm("object list")).text


async def test_joining_says_first_which_group_is_left(game):
    await game.mira("object join", group="Ship")
    asked = await game.mira.click(await game.mira("object join", group="Shop"), "Make a new group")
    assert asked.refused("is in Ship") and "In the group Ship" in (await game.mira("object show")).text
    await game.mira.click(asked, "Change groups")
    assert "In the group Shop" in (await game.mira("object show")).text


async def test_any_of_the_crew_writes_down_their_vehicles_damage(game):
    await game.mira("object join", group="Ship")
    assert (await game.jonas("damage add", note="Holed", object="Ship")).refused("isn't yours")
    await game.jonas("object join", group="Ship")
    await game.jonas("damage add", note="Holed", object="Ship")
    assert "Holed" in (await game.mira("damage list", object="Ship")).text
