"""Rolls that read a sheet: stats in notation, kinds of stat, and competences."""


async def test_notation_names_a_stat_of_the_rollers_own_object(game):
    await game.mira("object stat", name="Hand-to-hand", value=2)
    game.dice(3, 4)
    roll = await game.mira("roll", dice="2d6+{hand-to-hand}")
    assert all(each in roll.text for each in ("Ada", "# 9", "Hand-to-hand 2"))
    game.dice(1, 1)
    assert "# 4" in (await game.gm("roll", dice="2d6+{Hand-to-hand}", object="Ada")).text

    before = await game.entries()
    assert (await game.jonas("roll", dice="2d6+Fencing")).refused("Bram", "Fencing")
    assert (await game.jonas("roll", dice="2d6+{Hand-to-hand}", object="Ada")).refused("Ada")
    assert (await game.gm("roll", dice="2d6+Fencing")).refused("No object")
    assert await game.entries() == before


async def test_notation_with_a_stat_needs_no_approval_and_leaves_modifiers_alone(game):
    await game.gm("campaign rules", self_rolls=False)
    await game.mira("object stat", name="Fencing", value=2)
    await game.gm("gm modifier", object="Ada", value=-2, reason="Wet deck")
    game.dice(3, 4)
    assert "# 9" in (await game.mira("roll", dice="2d6+Fencing")).text
    assert "Wet deck" in (await game.mira("object show")).text
