"""General ways, when the table changes its language."""

from core.basics.translations import translations
from core.games.general_ways import general_ways
from core.games.ways import IN_ENGLISH
from core.languages import language
from core.rolls.records import Roll
from tests.play.reading import stored


async def test_a_task_keeps_its_general_way_through_a_change_of_language(game):
    await game.mira("object stat", name="Fighting", value=0)
    await game.gm("campaign rules", language="de")
    german = general_ways(language("de"))[1].name
    await game.gm("task tasc", what="Duel", object="Ada", dice="3", skill="Fighting", way=german)
    await game.gm("campaign rules", language="fr")
    await game.mira.click(await game.mira("todo"), "Roll")
    [roll] = await stored(game, Roll)
    assert (roll.result.hands[0].way.name, len(roll.dice)) == (general_ways(language("fr"))[1].name, 4)


async def test_a_general_way_that_the_gm_changed_is_not_doubled_by_a_change_of_language(game):
    await game.gm.pick(await game.gm.pick(await game.gm("effect ways"), "All out"), "Left wide open")
    await game.gm("campaign rules", language="de")
    listed = (await game.gm("effect ways")).text
    assert "All out" in listed and general_ways(language("de"))[1].name not in listed


def test_no_word_names_two_general_ways():
    names = [name for each in IN_ENGLISH for name in translations(each)]
    assert names and len(names) == len(set(names))
