import json

import pytest

import core.features  # noqa: F401
from core.adventures.files import shipped
from core.editor.solver.exact import Exact
from core.editor.solver.game import Game
from core.games.shape import Scene
from core.games.sheet import Sheet
from core.games.tasc.pool import Pool
from core.games.ways import several
from tests.play.harness import BUTTON, MENU, parts

each_adventure = pytest.mark.parametrize("adventure", shipped().values(), ids=list(shipped()))
MAIN = 1  # a button's style


def of_kind(adventure, *kinds):
    return [piece for piece in adventure.prep if piece.kind in kinds]


def chance(adventure, task, character):
    """With the best of the stats that the task leaves open, and no help."""
    sheet, terms = Sheet("", character.all_stats), task.terms_in(adventure.game).for_task(adventure.rules)
    if adventure.game == "gbb":
        return terms.setup(Scene()).odds
    if adventure.game == "tasc":
        skill = max(stat.value if (stat := sheet.stat(name)) else 0 for name in several(terms.skill))
        pool = Pool(sheet.stat(terms.dice).value, terms.die, terms.st, terms.ct)
        return pool.lowered(pool.splits(skill)[0]).odds(terms.needs).success
    quality, skill = (max(stats, key=lambda stat: stat.value) for stats in (character.qualities, character.skills))
    setup = terms.but(quality=terms.quality or quality.name, skill=terms.skill or skill.name).setup(Scene(roller=sheet))
    return setup.odds(setup.quality.value).success


@each_adventure
def test_it_is_a_whole_evening_whose_tasks_could_go_either_way(adventure):
    assert len({(each.all_stats, each.competences) for each in adventure.characters}) == 4
    assert len(of_kind(adventure, "chapter")) == 3 and of_kind(adventure, "fight", "challenge")
    assert of_kind(adventure, "handout") and all(piece.notes for piece in adventure.prep[1:])
    assert len(of_kind(adventure, "task")) >= 4
    for task in of_kind(adventure, "task"):
        chances = [chance(adventure, task, each) for each in adventure.characters]
        assert task.success and task.failure and not task.who
        assert 0.25 < sum(chances) / 4 < 0.7 and min(chances) > 0.15 and max(chances) < 0.97, task.name


def test_the_whales_challenge_rewards_good_choices():
    whale = shipped()["whale"]
    (challenge,) = of_kind(whale, "challenge")
    skills = sorted((stat.value, stat.name) for each in whale.characters for stat in each.skills)
    party = {name: value for value, name in skills}  # whoever is best
    assert 0.7 < Exact(Game(challenge.plan, party)).chance < 0.95


def answer(box):
    return [box["options"][0]["value"]] if "options" in box else box.get("value") or "With style"


async def press_on(person, seen):
    """Whatever stands out first, as a hurried player would. None if nothing does."""
    message = seen.messages[-1]
    main = next((each["label"] for each in parts(message, BUTTON) if each["style"] == MAIN), None)
    menu = next(iter(parts(message, MENU)), None)
    if not (main or menu):
        return None
    done = await (person.click(seen, main) if main else person.pick(seen, menu["options"][0]["label"]))
    if done.result.modal:
        return await person.submit(done, {key: answer(box) for key, box in done.form.items() if box["required"]})
    return await press_on(person, done) if main == "Open" else done


async def settle(*people):
    """Until nothing waits on any of them."""
    for _ in range(60):
        if not any([await press_on(person, await person("todo")) for person in people]):
            return
    pytest.fail("play goes round in circles")


@each_adventure
async def test_it_plays_from_start_to_end(server, adventure):
    server.seed_dice(2)
    gm, mira = server.gm, server.mira
    await mira.click(await gm("campaign start", adventure=adventure.name), f"Take {adventure.characters[1].name}")

    for piece in adventure.prep[1:]:
        panel = await gm("play")
        assert piece.name in panel.text and piece.notes.splitlines()[0] in panel.text
        assert not (await gm.click(panel, "Play now")).private
        while piece.kind == "challenge" and await press_on(mira, await mira("challenge show")):
            await settle(mira)
        if piece.kind in ("task", "fight"):
            await settle(mira, gm)
    assert "Play now" not in (await gm("play")).buttons

    files = await (await gm("campaign export")).files()
    export = json.loads(next(data for name, data in files.items() if name.endswith(".json")))
    assert len(export["chapters"]) == 3
    assert [task["state"] for task in export["tasks"] if task.get("batch")] == ["rolled"] * len(
        of_kind(adventure, "task")
    )
    (climax,) = export["battles"] + export["challenges"]
    assert climax.get("over") or climax["state"] in ("won", "costly", "lost")
    assert adventure.prep[-1].text.splitlines()[0] in (await mira("recap")).text
