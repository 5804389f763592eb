"""In a game with skills, the forms on /play say which one a task takes."""

import pytest

from bot.tasks import stakes_box
from core.tasks.records import Task
from tests.play.reading import stored


@pytest.mark.parametrize(("system", "level"), [("tasc", "2"), ("lucky7", "13")])
async def test_one_form_gives_a_task_its_skill_and_both_stakes_now_or_for_later(game, system, level):
    gm = game.gm
    await gm("campaign rules", system=system)
    await gm("object stat", object="Ada", name="Locks", value=2, kind="skill")
    await gm("object stat", object="Bram", name="Fighting", value=1, kind="skill")
    form = await gm.click(await gm("play"), "Set a task")
    assert [option["value"] for option in form.form["skill"]["options"]] == ["Locks", "Fighting"]
    await gm.submit(form, what="Hold the bridge", level=[level], skill=["Fighting"], stakes="✓ Held\n✗ Overrun")
    await gm.submit(await gm.click(await gm("play"), "Set a task"), what="Anything", level=[level])

    later = await gm.click(await gm("play"), "Task for later")
    await gm.submit(later, what="Swim", level=[level], skill="Swimming", stakes="✓ \n✗ Soaked")
    item = await gm.pick(await gm("prep"), "1. Swim")
    await gm.submit(await gm.click(item, "Edit"), what="Dive", level=[level])
    await gm.click(await gm("play"), "Play now")
    assert {(t.stakes.what, t.terms.skill, t.stakes.success, t.stakes.failure) for t in await stored(game, Task)} == {
        ("Hold the bridge", "Fighting", "Held", "Overrun"),
        ("Anything", None, "", ""),
        ("Dive", "Swimming", "", "Soaked"),
    }


@pytest.mark.parametrize(
    ("typed", "success", "failure"),
    [
        ("✓ Up\r\n  ✗Down", "Up", "Down"),
        ("Up\nDown", "Up", "Down"),
        ("Up", "Up", ""),
        ("✗ Down", "", "Down"),
        ("✓ Up\nand away\n✗ Down\nand out", "Up and away", "Down and out"),
        ("✓ ✗ marks the spot\n✗", "✗ marks the spot", ""),
    ],
)
def test_the_box_of_stakes_is_read_with_or_without_its_marks(typed, success, failure):
    assert [" ".join(part.split()) for part in stakes_box.read(typed)] == [success, failure]


async def test_a_new_effect_says_what_it_is_for(game):
    narrow = await game.gm("effect add", name="It splinters", points="CP", skill="Locks", way="By force")
    assert "only for Locks, By force" in narrow.text
    assert "only" not in (await game.gm("effect add", name="Noise", points="CP")).text
