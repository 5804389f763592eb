import pytest

from core.basics.words import msg
from core.games.asking import ask_for
from core.games.sheet import Stat
from tests.play.harness import id_of
from tests.play.reading import change_terms

KEEP = "Which two do you keep?"


def verdict(seen):
    return next(line.lstrip("# ") for line in seen.text.splitlines() if line.startswith("## "))


def key_of(name, value):
    return ask_for("", msg(""), [Stat(name=name, value=value)], default=0).menu[0].key


def shows(seen, *values):
    return all(value in seen.text for value in values)


async def tokens(game):
    return int((await game.mira("fortune")).text.split("Ada has ")[1].split()[0])


async def test_quality_and_skill_are_numbers_or_stats(game):
    game.dice(2, 6, 5)
    roll = await game.mira("lucky7", quality="3", skill="2", difficulty=13, what="Swing across")
    assert verdict(roll) == "Success" and shows(roll, "Swing across", "~~[2]~~ [6] [5] +2 = 13", "Quality 3")

    await game.mira("object stat", name="Agility", value=2)
    await game.mira("object stat", name="Fencing", value=1)
    await game.gm("gm modifier", object="Ada", value=-2, reason="wet deck")
    game.dice(6, 5)
    roll = await game.mira("lucky7", quality="agility", skill=" FENCING", difficulty=11)
    assert verdict(roll) == "Failure" and shows(roll, "[6] [5] -1 = 10", "Agility 2", "+1 Fencing", "-2 wet deck")


@pytest.mark.parametrize(("rule", "faces", "kept"), [("quality", [9], "[9] ="), ("quality+1", [9, 2], "[9] [2] =")])
async def test_the_house_rule_sets_how_many_dice_a_quality_rolls(game, rule, faces, kept):
    await game.gm("campaign rules", lucky7_dice=rule)
    game.dice(*faces)
    assert kept in (await game.mira("lucky7", quality="1", difficulty=7)).text


async def test_a_trade_off_is_put_to_the_player_with_each_pairs_chances(game):
    game.dice(10, 9, 7, 7)
    roll = await game.mira("lucky7", quality="4", difficulty=16)
    assert list(roll.menus[KEEP].items())[:1] == [("Keep 10 and 9", "100% success · 0% magnificent")]
    assert roll.menus[KEEP]["Keep 7 and 7"] == "90.0% success · 29.0% magnificent · a match: extra dice"
    assert (await game.jonas.pick(roll, "Keep 7 and 7")).refused("another player's")

    game.dice(7, 2)
    done = await game.mira.pick(roll, "Keep 7 and 7")
    assert verdict(done) == "Magnificent success" and shows(done, "~~[9]~~ [7] [7] + [7] [2]", "23")


async def test_with_no_trade_off_the_best_pair_is_kept_unasked(game):
    game.dice(10, 9, 7, 7, 8)  # 19 can't reach 20, and the 7s might
    roll = await game.mira("lucky7", quality="4", difficulty=20)
    assert verdict(roll) == "Success" and "~~[9]~~ [7] [7] + [8]" in roll.text and not roll.menus


@pytest.mark.parametrize("as_task", [False, True])
async def test_a_player_who_chooses_may_blunder_on_purpose(game, as_task):
    if as_task:
        task = await game.gm("task lucky7", what="Bow", difficulty=5, quality="3", skill="0", object="Ada")
    game.dice(9, 3, 2)
    roll = await (
        game.mira.click(task, "Roll and pick my dice")
        if as_task
        else game.mira("lucky7", quality="3", difficulty=5, choose=True)
    )
    assert "a blunder" in roll.menus[KEEP]["Keep 3 and 2"]
    assert verdict(await game.mira.pick(roll, "Keep 3 and 2")) == "Success · Blunder"


async def test_a_magnificent_success_shows_the_skills_effect_and_may_be_narrated(game):
    await game.mira("object stat", name="Fencing", value=2, magnificent="disarms the foe")
    game.dice(8, 6)
    assert "disarms" not in (await game.mira("lucky7", quality="2", skill="Fencing", difficulty=10)).text

    game.dice(8, 8, 8, 3)
    roll = await game.mira("lucky7", quality="2", skill="Fencing", difficulty=10)
    assert shows(roll, "[8] [8] + [8] [3] +2 = 29", "disarms the foe")
    told = await game.mira.submit(await game.mira.click(roll, "Narrate"), narration="His sabre lands in the soup.")
    assert "> His sabre lands in the soup." in told.text and "Narrate" not in told.buttons


async def narrated_blunder(game):
    game.dice(4, 2)
    roll = await game.mira("lucky7", quality="2", skill="3", difficulty=9)
    assert verdict(roll) == "Success · Blunder" and "Award Fortune" not in roll.buttons
    assert (await game.jonas.click(roll, "Narrate")).refused("another player's")
    return await game.mira.submit(await game.mira.click(roll, "Narrate"), narration="She slides into him, @everyone")


async def test_a_narrated_blunder_earns_at_most_one_token_and_only_from_the_gm(game):
    told = await narrated_blunder(game)
    assert "She slides into him, @everyone" in told.text and told.pinged == [game.gm.id]
    assert (await game.mira.click(told, "Award Fortune")).refused("the GM's")
    assert await tokens(game) == 0

    award = id_of(told, "Award Fortune")
    assert "Ada earns 1 Fortune Token for a blunder" in (await game.gm.click(told, "Award Fortune")).text
    assert (await game.gm.press(award, told)).refused("out of date")
    assert await tokens(game) == 1


async def test_the_gm_may_give_no_token(game):
    assert "Award Fortune" not in (await game.gm.click(await narrated_blunder(game), "No token")).buttons
    assert await tokens(game) == 0


async def test_tokens_buy_dice_one_at_a_time(game):
    await game.gm("gm fortune", object="Ada", amount=3)
    game.dice(3, 1)
    roll = await game.mira("lucky7", quality="2", difficulty=12)
    assert verdict(roll) == "Short by 8" and "20.0% success" in roll.text

    spend = id_of(roll, "Spend a Fortune Token")
    game.dice(5)
    roll = await game.mira.click(roll, "Spend a Fortune Token")
    assert verdict(roll) == "Short by 4"
    assert (await game.mira.press(spend, roll)).refused("out of date")

    game.dice(7)
    roll = await game.mira.click(roll, "Spend a Fortune Token")
    assert verdict(roll) == "Success" and shows(roll, "~~[1]~~ [5] [7] = 12", "2 dice")
    assert await tokens(game) == 1


async def test_the_last_token_ends_the_asking_and_accepting_spends_none(game):
    await game.gm("gm fortune", object="Ada", amount=1)
    game.dice(3, 1, 3, 1)
    first, second = [await game.mira("lucky7", quality="2", difficulty=12) for _ in range(2)]
    assert verdict(await game.mira.click(first, "Accept")) == "Failure · Blunder" and await tokens(game) == 1
    game.dice(4)
    assert verdict(await game.mira.click(second, "Spend a Fortune Token")) == "Failure"


async def test_one_token_cannot_serve_two_waiting_rolls(game):
    await game.gm("gm fortune", object="Ada", amount=1)
    game.dice(5, 4, 5, 4, 9)
    first, second = [await game.mira("lucky7", quality="2", difficulty=12) for _ in range(2)]
    assert verdict(await game.mira.click(first, "Spend a Fortune Token")) == "Success"
    assert (await game.mira.click(second, "Spend a Fortune Token")).refused("has 0 Fortune Tokens")
    assert verdict(await game.mira.click(second, "Accept")) == "Failure"


async def test_the_asking_can_be_turned_off_and_on(game):
    await game.gm("gm fortune", object="Ada", amount=1)
    for label, expected in (
        ("Stop offering tokens on my rolls", "Failure"),
        ("Offer tokens on my rolls", "Short by 3"),
    ):
        await game.mira.click(await game.mira("fortune"), label)
        game.dice(5, 4)
        assert verdict(await game.mira("lucky7", quality="2", difficulty=12)) == expected


async def test_a_token_shrugs_off_only_damage_taken_since_the_last_roll(game):
    await game.gm("gm fortune", object="Ada", amount=2)
    await game.gm("damage add", object="Ada", note="An old scar")
    game.dice(5, 4)
    await game.mira("lucky7", quality="2", difficulty=7)
    assert "Shrug off" not in (await game.mira("fortune")).buttons

    await game.gm("damage add", object="Ada", note="A fresh cut")
    assert "Ada shrugs off: A fresh cut" in (await game.mira.click(await game.mira("fortune"), "Shrug off")).text
    notes = (await game.mira("damage list")).text
    assert "An old scar" in notes and "A fresh cut" not in notes
    assert await tokens(game) == 1 and "Shrug off" not in (await game.mira("fortune")).buttons


async def test_what_the_gm_left_out_is_asked_of_the_player(game):
    await game.mira("object stat", name="Agility", value=3)
    await game.mira("object stat", name="Sailing", value=5)
    task = await game.gm("task lucky7", what="Reef the sail", difficulty=13, object="Ada")
    assert "0% · 36.0%" in task.text

    roll = await game.mira.click(task, "Roll")
    assert list(roll.menus["Which Quality?"]) == ["Agility 3", "1", "2", "3", "4"]
    roll = await game.mira.pick(roll, "Agility 3")
    game.dice(1, 4, 5)
    roll = await game.mira.pick(roll, "Sailing 5")
    assert verdict(roll) == "Success" and shows(roll, "+5 Sailing", "= 14")


async def test_in_a_task_for_everyone_whoever_lacks_the_stat_is_asked(game):
    await game.mira("object stat", name="Agility", value=2)
    task = await game.gm("task lucky7", what="Duck", difficulty=10, quality="Agility", skill="0")
    game.dice(5, 5)
    assert verdict(await game.mira.click(task, "Roll")) == "Success"
    assert "Which Quality?" in (await game.jonas.click(task, "Roll")).menus


async def test_an_attempt_takes_one_tap_and_its_card_shows_the_odds(game):
    await game.gm("campaign rules", system="lucky7")
    task = await game.gm.click(await game.mira("attempt", what="Vault the bar"), "13 hard")
    assert "Difficulty 13" in task.text
    task = await change_terms(game, task, quality="2", skill="2")
    assert shows(task, "55.0%", "7.6%", "15.0%")
    game.dice(6, 5)
    assert verdict(await game.mira.click(task, "Roll")) == "Success"


async def test_a_waiting_roll_survives_a_restart_and_its_task_gets_no_new_dice(game):
    task = await game.gm("task lucky7", what="Duel", difficulty=16, quality="4", skill="0", object="Ada")
    button = id_of(task, "Roll")
    game.dice(10, 9, 7, 7)
    roll = await game.mira.click(task, "Roll")
    menu = id_of(roll, KEEP)
    await game.restart()

    before = await game.entries()
    assert (await game.mira.press(button, roll)).refused("already rolled", "[10] [9] [7] [7]")
    assert await game.entries() == before
    assert verdict(await game.mira.pick(await game.mira("todo"), "Keep 10 and 9")) == "Success"

    assert (await game.mira.press(menu, roll, "7+7")).refused("out of date", "[10] [9] ~~[7]~~")
    assert await game.entries() == before + 1


async def test_settle_keeps_the_default_pair_and_spends_no_token(game):
    await game.gm("gm fortune", object="Ada", amount=1)
    game.dice(6, 5, 1)
    await game.mira("lucky7", quality="3", difficulty=12, choose=True)
    settled = await game.gm.click(await game.gm("todo"), "Settle")
    assert verdict(settled) == "Failure" and "[6] [5] ~~[1]~~" in settled.text and not settled.private
    assert "the GM acted for the player" in settled.text and await tokens(game) == 1


async def test_settling_a_task_with_open_terms_takes_quality_2_and_no_skill(game):
    await game.mira("object stat", name="Agility", value=4)
    await game.gm("task lucky7", what="Duck", difficulty=10, object="Ada")
    game.dice(6, 5)
    settled = await game.gm.click(await game.gm("todo"), "Settle")
    assert shows(settled, "Quality 2", "[6] [5] = 11")


async def test_odds_come_as_figures_and_a_chart(game):
    odds = await game.mira("odds lucky7", quality="3", skill="2", difficulty=16)
    assert odds.private and shows(odds, "52.6%", "7.8%", "4.2%")
    assert [data[:4] for data in (await odds.files()).values()] == [b"\x89PNG"]
    assert "58.3%" in (await game.mira("odds gbb", modifier=1)).text


@pytest.mark.parametrize(
    ("quality", "difficulty", "shown"), [("4", 100, "<0.1%"), ("4", 3, ">99.9%"), ("1", 11, "0%"), ("2", 2, "100%")]
)
async def test_odds_say_0_or_100_only_when_it_is_so(game, quality, difficulty, shown):
    assert verdict(await game.mira("odds lucky7", quality=quality, difficulty=difficulty)) == f"{shown} to succeed"


async def test_bad_terms_get_a_private_reason_and_change_nothing(game):
    await game.mira("object stat", name="Sailing", value=5)
    before = await game.entries()
    for terms, reason in [
        ({"quality": "0"}, "Quality runs from 1 to 4, not 0"),
        ({"quality": "5"}, "Quality runs from 1 to 4, not 5"),
        ({"quality": "Sailing"}, "Quality runs from 1 to 4, and Sailing is 5"),
        ({"quality": "Grace"}, "Ada has no stat called “Grace”"),
        ({"quality": "2", "skill": "Saling"}, "Its stats include Sailing"),
        ({"quality": "2", "skill": "51"}, "from -20 to 50"),
    ]:
        assert (await game.mira("lucky7", difficulty=10, **terms)).refused(reason)
        assert (await game.mira("odds lucky7", difficulty=10, **terms)).refused(reason)
        assert (await game.gm("task lucky7", what="Duck", object="Ada", difficulty=10, **terms)).refused(reason)
    assert await game.entries() == before


async def test_a_typed_number_is_suggested_as_it_is(game):
    await game.mira("object stat", name="Agility", value=3)
    assert await game.mira.suggestions("lucky7", "quality", "2") == {"2": "2"}
    assert list((await game.mira.suggestions("lucky7", "quality", "agi")).values()) == ["Agility"]


async def test_a_pick_is_out_of_date_once_its_stat_has_changed(game):
    await game.mira("object stat", name="Might", value=4)
    task = await game.gm("task lucky7", what="Lift", difficulty=7, skill="0", object="Ada")
    roll = await game.mira.click(task, "Roll")
    menu, key = id_of(roll, "Which Quality?"), key_of("Might", 4)
    await game.gm("object stat", object="Ada", name="Might", value=1)

    before = await game.entries()
    assert (await game.mira.press(menu, roll, key)).refused("out of date")
    assert await game.entries() == before
    game.dice(7)
    assert verdict(await game.mira.press(menu, roll, key_of("Might", 1))) == "Success"
