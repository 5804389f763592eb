import pytest

from tests.play.harness import id_of


async def test_names_are_forgiving_but_never_guessed(game):
    for name in ("D'Arcy", "Annabel", "Ann"):
        await game.mira("object create", name=name)
    for typed in ("d’arcy", "  D'ARCY "):
        assert (await game.mira("object show", object=typed)).text.startswith("### D'Arcy\n")
    assert (await game.mira("object show", object="Ann")).text.startswith("### Ann\n")
    assert (await game.gm("gm karma", object="Anna", amount=1)).refused("Did you mean Annabel or Ann")
    assert list(await game.mira.suggestions("object show", "object", "ann")) == ["Ann", "Annabel"]


@pytest.mark.parametrize("name", ["2", "Åse", "竜", "🐉", "Ada #1"])
async def test_any_name_works_and_none_is_taken_for_an_id(game, name):
    await game.mira("object create", name=name)
    assert f"{name} gains 1 karma" in (await game.gm("gm karma", object=name, amount=1)).text


@pytest.mark.parametrize("slip", ["Brm", "Barm", "bramm"])
async def test_a_near_miss_asks_before_a_new_object_is_made(game, slip):
    before = await game.entries()
    asked = await game.mira("object create", name=slip)
    assert asked.refused("Bram") and await game.entries() == before
    await game.mira.click(asked, "Yes, add it")
    assert slip in (await game.jonas("object list")).text


async def test_plainly_different_names_and_hidden_ones_ask_nothing(game):
    await game.gm("object create", name="Traitor", hidden=True)
    for name in ("Goblin", "Goblin 2", "Goblin 3", "Brenna", "Traitors"):
        assert not (await game.mira("object create", name=name)).private


async def test_the_first_object_stays_active_until_another_is_chosen(game):
    await game.jonas("object create", name="Parrot")
    await game.mira("object give", object="Ada", player=game.jonas)
    assert "Bram" in (await game.jonas("gbb")).text
    await game.jonas("object use", object="parrot")
    assert "Parrot" in (await game.jonas("gbb")).text
    assert (await game.mira("object use", object="Ada")).refused("isn't yours")


async def test_points_stay_with_an_object_that_changes_hands_after_its_player_left(game):
    await game.gm("gm karma", object="Ada", amount=2)
    game.guild.remove_member(game.mira.actor)
    await game.env.settle()
    assert "Ada" in (await game.jonas("object list")).text
    given = await game.gm("object give", object="Ada", player=game.jonas)
    assert given.pinged == [game.jonas.id]
    assert "Ada has 2 karma" in (await game.jonas("karma")).text


async def test_the_sheet_is_edited_in_one_form(game):
    await game.mira("object stat", name="Fencing", value=2, magnificent="disarms the foe")
    form = await game.mira("object edit")
    assert form.form["stats"]["value"] == "Fencing: 2 | disarms the foe"
    await game.gm("gm karma", object="Ada", amount=1)  # doesn't spoil the open form
    stats = "fencing = +3 | disarms\r\n\r\n Luck −1\nArea 51: 2\nWits4"
    sheet = await game.mira.submit(form, name="Ada Vale", descriptions="Climbs.\n\nSings.", stats=stats)
    shown = ("Ada Vale", "1 karma", "Climbs.", "Sings.", "fencing 3", "disarms", "Luck -1", "Area 51 2", "Wits 4")
    assert not sheet.private and all(each in sheet.text for each in shown)
    await game.mira("object unstat", name="LUCK")
    assert "Luck" not in (await game.mira("object show")).text


@pytest.mark.parametrize(
    ("stats", "reason"),
    [("Fencing", "can't read"), ("Speed 1.5", "can't read"), ("a 1\nA 2", "twice"), ("a 99999", "9999"), ("7", "read")],
)
async def test_a_faulty_form_is_refused_and_hands_back_what_was_typed(game, stats, reason):
    refusal = await game.mira.submit(await game.mira("object edit"), descriptions="A long story", stats=stats)
    assert refusal.refused(reason, "A long story")
    assert "story" not in (await game.mira("object show")).text


async def test_a_long_faulty_form_comes_back_as_a_file_under_the_whole_reason(game):
    typed = "a\n" * 1999
    refused = await game.mira.submit(await game.mira("object edit"), descriptions=typed)
    assert refused.refused("The limit is 100 descriptions. Remove some.")
    assert await refused.files() == {"typed.txt": f"Ada\n{typed}".strip().encode()}


async def test_an_edit_does_not_overwrite_one_made_meanwhile(game):
    form = await game.mira("object edit")
    await game.gm("object stat", name="Grit", value=1, object="Ada")
    assert (await game.mira.submit(form, stats="Wit 1")).refused("changed while")


async def test_damage_is_added_listed_and_healed(game):
    for note in ("Dr. Vale bit it off.", "2", "x" * 200):
        await game.mira("damage add", note=note)
    long = list((await game.gm.suggestions("damage heal", "note", object="Ada")).values())[2]
    for note, healed in ((long, "x" * 200), ("2", "2"), ("1", "Dr. Vale bit it off.")):
        assert (await game.gm("damage heal", object="Ada", note=note)).text == f"Ada is healed of: {healed}"
    assert "no damage" in (await game.mira("damage list")).text


async def test_the_gm_never_takes_points_below_zero(game):
    await game.gm("gm fortune", object="Ada", amount=1)
    assert "Ada has 1 Fortune Token." in (await game.mira("fortune")).text
    assert "loses 1 Fortune Token" in (await game.gm("gm fortune", object="Ada", amount=-5)).text
    assert "Bram has 0 Fortune Tokens" in (await game.gm("fortune")).text
    assert "Bram" not in (await game.mira("fortune")).text


async def test_death_loses_the_points_closes_the_tasks_and_leaves_the_sheet(game):
    await game.gm("gm karma", object="Ada", amount=2)
    await game.mira("damage add", note="Fell")
    task = await game.gm("task gbb", what="Hold on", object="Ada")
    asked = await game.gm("object kill", object="Ada")
    assert asked.refused("Hold on")
    killed = await game.gm.click(asked, "Kill")
    assert "loses 2 karma" in killed.text and "task is closed: Hold on" in killed.text
    assert "Roll" not in task.buttons
    sheet = await game.jonas("object show", object="ada")
    assert "dead" in sheet.text and "karma" not in sheet.text and "Fell" in sheet.text
    assert "Ada" not in (await game.mira("object list")).text
    assert "Ada" in (await game.mira("object list", departed=True)).text


async def test_a_token_shrugs_off_damage_only_until_the_next_roll(game):
    await game.gm("gm fortune", object="Ada", amount=3)
    await game.mira("damage add", note="Old wound")
    await game.mira("gbb")
    await game.mira("damage add", note="Fresh cut")
    offer = await game.mira("fortune")
    shrug = id_of(offer, "Shrug off")
    assert "Fresh cut" in (await game.mira.click(offer, "Shrug off")).text
    assert (await game.mira.press(shrug, offer)).refused("Ada")
    assert "2 Fortune Tokens" in offer.text and "Shrug off" not in offer.buttons


async def test_a_sheet_on_the_table_and_a_new_objects_card_stay_true(game):
    made = await game.mira("object create", name="Mule")
    assert "Play as" in made.buttons
    shown = await game.mira.click(await game.mira("object show", object="Mule"), "Show the table")
    await game.gm("gm modifier", object="Mule", value=-1, reason="Lame")
    assert "Lame" in shown.text and not shown.buttons
    await game.gm("undo")
    assert "Lame" not in shown.text
    await game.gm("object give", object="Mule", player=game.jonas)
    assert str(game.jonas.id) in made.text and str(game.jonas.id) in shown.text
    await game.gm("object kill", object="Mule")
    assert not made.buttons


async def test_a_public_sheets_other_pages_open_privately(game):
    await game.mira.submit(await game.mira("object edit"), stats="\n".join(f'"Stat {n}": 1' for n in range(99)))
    shown = await game.mira.click(await game.mira("object show"), "Show the table")
    more = await game.jonas.click(shown, "Next")
    assert more.private and "Stat 98" in more.text and "Stat 98" not in shown.text
