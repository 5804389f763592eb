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


async def test_notation_with_a_stat_obeys_self_rolls_and_shows_its_modifiers(game):
    await game.gm("campaign rules", self_rolls=False)
    await game.mira("object stat", name="Fencing", value=2)
    await game.gm("gm modifier", object="Ada", value=-2, reason="Wet deck")
    assert (await game.mira("roll", dice="2d6+Fencing")).refused("GM", "/attempt")
    game.dice(3, 4)
    assert "# 9" in (await game.mira("roll", dice="2d6+2", object="Ada")).text
    await game.gm("campaign rules", self_rolls=True)
    game.dice(3, 4)
    roll = await game.mira("roll", dice="2d6+Fencing")
    assert all(each in roll.text for each in ("# 7", "+ 2 - 2", "-2 Wet deck"))
    assert "Wet deck" not in (await game.mira("object show")).text


async def test_each_option_suggests_its_own_kind_of_stat(game):
    for name, kind in (("Might", "quality"), ("Fencing", "skill"), ("Gold", "other"), ("Luck", None)):
        await game.mira("object stat", name=name, value=2, **({"kind": kind} if kind else {}))
    for command, option, wanted in (
        ("lucky7", "quality", "Might"),
        ("tasc", "dice", "Might"),
        ("tasc", "skill", "Fencing"),
    ):
        assert set((await game.mira.suggestions(command, option)).values()) == {wanted, "Luck"}
    assert (await game.mira("lucky7", quality="Might", skill="Gold", difficulty=10)).refused("Gold")


async def test_a_competence_or_gear_adds_1_and_is_named(game):
    cleo = game.join("Ines")
    form = await cleo.click(await cleo("campaign show"), "Create my character")
    await cleo.submit(form, name="Cleo", competences="Climbing", gear="Rope")
    assert set(await cleo.suggestions("gbb", "competence")) == {"Climbing", "Rope"}
    assert "58.3%" in (await cleo("odds gbb", competence="Rope")).text

    game.dice(3, 4)
    roll = await cleo("gbb", competence="climbing")
    assert "Success" in roll.text and "+1 Climbing" in roll.text
    assert (await game.mira("gbb", competence="Climbing")).refused("Ada", "Climbing")
