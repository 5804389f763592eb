"""Every figure on How?, as a player reads it, is what counting the faces gives."""

import re

import pytest

from core.games.general_ways import general_ways
from core.games.situations.shipped import shipped
from core.languages import ENGLISH
from tests.ways.counting import Throw, any_cp, enough, throws, wins

SHEETS = {"Ada": {"Fighting": 2, "Locks": 3, "Agility": 0}, "Bram": {"Fighting": 1, "Agility": 4}}
OWN = {"By force": (("Locks",), (2, -1, 2, 0)), "Gently": (("Locks", "Agility"), (0, 0, -3, 1))}
WAYS = OWN | {way.name: (way.skills, way.shift) for way in general_ways(ENGLISH).values()}
FIGURE = r"([<>]?[\d.]+)%"


class Side:
    """What an object could throw, worked out from its sheet and the rules alone."""

    def __init__(self, name, usual, skills, situation=None, modifier=0):
        self.sheet, self.usual, self.modifier = SHEETS[name], usual, modifier
        self.around = shipped(situation).changes if situation else ()
        self.skills = [(skill, self.sheet[skill]) for skill in skills or self.sheet]
        self.skills += [] if skills else [("", value) for value in range(6)]

    def throws(self, skill, value, way):
        changes = [
            (each.dice, each.st, each.ct, each.needs) for each in self.around if skill in (each.skills or [skill])
        ]
        return throws(self.usual, value, [*changes, (self.modifier, 0, 0, 0), *([WAYS[way][1]] if way else [])])

    def everything(self):
        manners = [(skill, value, way) for skill, value in self.skills for way in ways_of(skill)]
        return {(skill, way, throw) for skill, value, way in manners for throw in self.throws(skill, value, way)}

    def read(self, label, so_far):
        """What an option stands for, from its words."""
        picked = dict(so_far)
        for part in label.rstrip("…").split(" · "):
            if found := re.fullmatch(r"ST (\d+), CT (\d+)|SP on (\d+)\+, CP on (\d+) or less", part):
                picked["targets"] = tuple(int(each) for each in found.groups() if each)
            elif part in WAYS or part == "Plainly":
                picked["way"] = part if part in WAYS else None
            else:
                name, _, value = part.replace("No skill", " 0").replace("Another skill, at", "").partition(" ")
                picked["skill"] = (name, int(value))
        possible = self.throws(*picked["skill"], picked.get("way"))
        return picked, [each for each in possible if picked.get("targets", (each.st, each.ct)) == (each.st, each.ct)]


def ways_of(skill):
    return [None, *(name for name, (skills, _) in WAYS.items() if skill in skills)]


def check(detail, possible, against, holding):
    """Every figure in it must be one that is expected."""
    if holding:
        expected = {"to stop them": [1 - wins(roller, each) for each in possible for roller in against]}
    elif against:
        expected = {"to win": [wins(each, rival) for each in possible for rival in against]}
    else:
        expected = {"enough SP": list(map(enough, possible))}
        expected["enough SP and no CP"] = [enough(each, clean=True) for each in possible]
    expected["any CP"] = list(map(any_cp, possible))
    shown = [re.fullmatch(f"{FIGURE}(?: to {FIGURE})? (.+)", part) for part in detail.split(" · ") if "%" in part]
    assert possible and len(shown) >= 2, detail
    for low, high, what in (each.groups() for each in shown):
        for figure, chance in ((low, min(expected[what])), (high or low, max(expected[what]))):
            value = {"<0.1": 0.025, ">99.9": 99.975}.get(figure) or float(figure)
            assert abs(value - 100 * chance) <= 0.0500001, (detail, possible)


async def explore(game, player, roll, side, so_far, against=(), holding=False):
    """Checks each option, and goes into those that lead on. Gives every throw that can be picked."""
    reached = set()
    for label, detail in [option for menu in roll.menus.values() for option in menu.items()]:
        if label == "Another skill…":
            await player.pick(roll, label)
            assert len(*roll.menus.values()) == 6
            reached |= await explore(game, player, roll, side, so_far, against, holding)
            roll.messages = (await game.gm("undo")).messages[-1:]
            continue
        picked, possible = side.read(label, so_far)
        if detail != "Pick its way and split":
            check(detail, possible, against, holding)
        if not label.endswith("…"):
            (throw,) = possible
            reached.add((picked["skill"][0], picked.get("way"), throw))
        elif picked["skill"][0]:
            await player.pick(roll, label)
            reached |= await explore(game, player, roll, side, picked, against, holding)
            roll.messages = (await game.gm("undo")).messages[-1:]  # its card is posted again
    return reached


@pytest.fixture
async def table(game):
    await game.gm("campaign rules", system="tasc")
    for name, sheet in SHEETS.items():
        for stat, value in sheet.items():
            await game.gm("object stat", object=name, name=stat, value=value)
    for name, (skills, shift) in OWN.items():
        changes = [f"{term}{by:+}" for term, by in zip(("dice", "st", "ct", "needs"), shift, strict=True) if by]
        form = await game.gm.click(await game.gm("effect ways"), "New way")
        await game.gm.submit(form, name=name, skills=", ".join(skills), changes=changes)
    return game


async def begin(game, side, skills, situation, **more):
    if side.modifier:
        await game.gm("gm modifier", object="Ada", value=side.modifier, reason="Luck")
    dice, die, st, ct, needs = side.usual
    more |= {"skill": ", ".join(skills)} if skills else {}
    more |= {"situation": situation} if situation else {}
    task = await game.gm(
        "task tasc", what="Try", object="Ada", dice=str(dice), die=die, st=st, ct=ct, needs=needs, **more
    )
    return await game.mira.click(task, "Roll")


async def test_alone_with_ways_situations_and_modifiers(table):
    for usual, skills, situation, modifier in [
        (Throw(4, 10, 7, 3, 1), ["Fighting"], None, 0),
        (Throw(4, 10, 7, 3, 2), [], "Darkness", -1),
        (Throw(3, 6, 6, 5, 1), ["Locks", "Fighting"], "Close quarters", 2),
        (Throw(1, 8, 2, 1, 1), ["Agility"], "Darkness", -3),  # every floor
        (Throw(19, 20, 15, 9, 9), ["Locks"], "All eyes on you", 1),
    ]:
        side = Side("Ada", usual, skills, situation, modifier)
        roll = await begin(table, side, skills, situation)
        reached = await explore(table, table.mira, roll, side, {"skill": side.skills[0]})
        assert {each for each in reached if each[0]} == {each for each in side.everything() if each[0]}


async def test_each_side_of_an_opposed_test_and_the_dice_that_follow(table):
    usual, skills = Throw(3, 10, 7, 3, 1), ["Fighting", "Agility"]
    ada, bram = Side("Ada", usual, skills, "Darkness", 1), Side("Bram", usual, skills, "Darkness")
    roll = await begin(table, ada, skills, "Darkness", against="Bram")
    possible = [throw for *_, throw in bram.everything()]
    assert await explore(table, table.mira, roll, ada, {}, possible) == ada.everything()

    _, (hers,) = ada.read("Agility 0 · Gently", {})
    roll = await table.mira.pick(roll, "Agility 0 · Gently")
    assert await explore(table, table.jonas, roll, bram, {}, [hers], holding=True) == bram.everything()

    label = next(label for menu in roll.menus.values() for label in menu if "All out" in label)
    _, (his,) = bram.read(label, {})
    table.dice(*[5] * (hers.dice + his.dice))
    roll = await table.jonas.pick(roll, label)
    assert roll.text.count("[5") == hers.dice + his.dice and f"lead of {hers.needs} SP" in roll.text
    assert f"Agility 0 · ST {hers.st} · CT {hers.ct}" in roll.text
    assert f"Fighting 1 · ST {his.st} · CT {his.ct}" in roll.text
    assert "Ada's way: Gently" in roll.text and "Bram's way: All out" in roll.text
