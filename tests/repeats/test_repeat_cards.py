import pytest

from tests.play.harness import id_of


async def test_a_characters_roll_is_made_again_in_one_tap_by_its_player_alone(game):
    await game.mira("object stat", name="Agility", value=2)
    game.dice(5, 4)
    roll = await game.mira("lucky7", what="Leap", difficulty=8, quality="Agility")
    assert (await game.jonas.click(roll, "Roll again")).refused("Ada")
    game.dice(6, 3)
    again = await game.mira.click(roll, "Roll again")
    assert not again.private and all(part in again.text for part in ("Ada", "Leap", "Agility 2", "[6] [3]"))


async def test_a_tasks_roll_and_one_outside_a_campaign_offer_no_saving(game):
    game.dice(5, 4)
    assert not (await game.mira.click(await game.gm("task gbb", what="Leap", object="Ada"), "Roll")).buttons
    assert (await game.in_dm(game.mira)("gbb")).buttons == ["Roll again"]


async def test_a_saved_roll_is_two_taps_away_and_comes_through_an_export(game):
    form = await game.mira.click(await game.mira("roll", dice="3d8"), "Save")
    assert (await game.mira.submit(form, what="Fireball")).private
    data = (await (await game.gm("campaign export")).files())["saltmarsh.json"]
    copy = game.guild.create_text_channel("copy")
    await game.gm.at(copy)("campaign import", file=("copy.json", data))
    for mira in (game.mira, game.mira.at(copy)):
        panel = await mira("play")
        game.dice(8, 7, 6)
        roll = await mira.click(panel, "Fireball")
        assert "Fireball" in roll.text and "21" in roll.text and not roll.private


@pytest.mark.parametrize(
    ("title", "boxes", "faces"),
    [
        ("Good, Better, Best", {"modifier": ["2"]}, (3, 4)),
        ("Lucky 7", {"difficulty": ["7"], "quality": ["2"], "skill": ["1"]}, (5, 4)),
        ("TASC", {"needs": ["1"], "dice": ["2"], "skill": ["0"]}, (5, 4)),
        ("Dice", {"dice": "2d12"}, (11, 12)),
    ],
)
async def test_a_new_roll_in_any_game_takes_one_form(game, title, boxes, faces):
    form = await game.mira.pick(await game.mira("play"), title)
    game.dice(*faces)
    roll = await game.mira.submit(form, boxes, what="Try")
    assert "Try" in roll.text and all(f"[{face}]" in roll.text for face in faces)
    assert any("Try" in label for label in (await game.mira("play")).buttons)


async def test_saved_rolls_are_added_renamed_and_removed_in_their_own_panel(game):
    saved = await game.mira.click(await game.mira("play"), "Saved rolls…")
    await game.mira.submit(await game.mira.pick(saved, "Dice"), what="Axe", dice="d12")
    await game.mira.submit(await game.mira.pick(saved, "Axe"), what="Great axe")
    assert saved.private and "Great axe" in saved.text and "d12" in saved.text
    old = id_of(await game.mira("play"), "Great axe")
    await game.mira.press(id_of(saved, "Remove one…"), saved, old.rpartition(":")[2])
    assert "axe" not in saved.text and (await game.mira.press(old, saved)).refused()
