"""Every command and control but the long jobs. A scene leaves the table as it found it, so it can be played again."""

from itertools import count

from tests.benchmark.mix import WRECK
from tests.benchmark.tour import control
from tests.wire.loopback.protocol import Component

SCENES = []


def scene(function):
    SCENES.append(function)
    return function


@scene
async def reading(t):
    for path, turn in (
        ("campaign show", "overview"),
        ("object list", "objects"),
        ("task list", "tasks"),
        ("effect list", "effects"),
        ("karma", "purse"),
        ("history", "history"),
        ("todo", "todo"),
    ):
        await t.turn(t.gm, await t.slash(t.gm, path), turn)
    for path in ("karma", "fortune", "todo", "history"):
        await t.slash(t.player, path, case="as a player")
    await t.slash(t.player, "history", object=WRECK, case="one object")
    await t.slash(t.gm, "object list", departed=True, case="departed")
    await t.turn(t.gm, await t.slash(t.gm, "object show", object=WRECK), "sheet")
    await t.turn(t.gm, await t.slash(t.gm, "damage list", object=WRECK), "damage")
    await t.pick(t.gm, await t.slash(t.gm, "task list"), "task_card")
    await t.pick(t.player, await t.slash(t.player, "help"), "help")
    await t.slash(t.player, "fair show")
    await t.slash(t.player, "stats")
    await t.slash(t.player, "stats", object="Ada", case="one object")
    await t.slash(t.player, "odds gbb", modifier=1)
    await t.slash(t.player, "odds lucky7", quality="4", difficulty=16)
    await t.slash(t.player, "odds tasc", dice="8", skill="2")


@scene
async def rolling(t):
    await t.slash(t.player, "gbb", modifier=1)
    await t.slash(t.gm, "undo")
    await t.slash(t.gm, "gbb", object=WRECK, case="naming an object")
    await t.press(t.player, await t.slash(t.player, "roll", dice="4d6kh3"), "again")
    await t.slash(t.player, "lucky7", quality="Agility", skill="Fencing", difficulty=13)
    await t.press(t.player, await t.slash(t.player, "gbb", private=True, case="private"), "reveal")
    roll = await t.slash(t.player, "tasc", dice="20", st=2, ct=1)
    form = await t.pick(t.player, roll, "choose", "own")
    roll = await t.submit(t.player, form, **{"own.text": "The lock gives"})
    await t.finish(t.gm, roll)
    elsewhere = await t.slash(t.player, "tasc", skill="2", where=t.seats.spare, case="no campaign")
    await t.pick(t.player, elsewhere, "alone")


@scene
async def tasks(t):
    async def try_a_task():
        task = await t.slash(t.gm, "task gbb", what="Leap the gap", modifier=-3, object="Ada", failure="A limp")
        return await t.press(t.player, task, "roll")

    await t.submit(t.player, await t.press(t.player, await t.until("hurt", try_a_task), "hurt"))
    await t.slash(t.gm, "damage heal", object="Ada", note="A limp")
    await t.slash(t.gm, "gm karma", object="Ada", amount=1)
    task = await t.slash(t.gm, "task gbb", what="Weather the storm", case="everyone")
    await t.press(t.player, task, "my_share")
    await t.press(t.player, task, "share")
    tools = await t.press(t.gm, task, "task_gm")
    await t.submit(t.gm, await t.pick(t.gm, tools, "pick_share"), modifier="1")
    await t.submit(t.gm, await t.press(t.gm, tools, "stakes"), failure="A soaking")
    await t.pick(t.gm, tools, "proxy")
    await t.slash(t.gm, "task close", task="Weather the storm")
    await t.slash(t.gm, "gm karma", object="Ada", amount=-1)
    task = await t.slash(t.gm, "task lucky7", what="Win the toast", difficulty=13, quality="3", object="Ada")
    await t.submit(t.gm, await t.press(t.gm, await t.press(t.gm, task, "task_gm"), "terms"), difficulty="10")
    await t.slash(t.gm, "task close", task="Win the toast")
    await t.slash(t.gm, "task tasc", what="Arm-wrestle", dice="4", skill="1", object="Ada", against=WRECK)
    await t.slash(t.gm, "task close", task="Arm-wrestle")
    await t.press(t.gm, await t.slash(t.player, "attempt", what="Fly"), "decline")
    await t.press(t.player, await t.press(t.gm, await t.slash(t.player, "attempt", what="Swim"), "level"), "roll")


@scene
async def slow_play(t):
    await t.slash(t.player, "tasc", dice="20", st=2, ct=1)  # it waits for its SP to be spent
    page = await t.find(t.gm, "todo", "settle")
    await t.press(t.gm, page, "nudge")
    await t.press(t.gm, page, "settle")


@scene
async def sheets(t):
    card = await t.slash(t.player, "object create", name="Understudy", description="Always ready.")
    await t.press(t.player, card, "use")
    await t.submit(t.player, await t.press(t.player, card, "edit"), stats="Agility: 2")
    mistyped = await t.player.submit(await t.slash(t.player, "object edit"), {"name": "Bram"})
    await t.press(t.player, mistyped, "reopen")
    await t.slash(t.player, "object stat", name="Lore", value=3)
    await t.slash(t.player, "object unstat", name="Lore")
    await t.press(t.player, await t.slash(t.player, "object show", case="one's own"), "share_sheet")
    await t.slash(t.gm, "gm fortune", object="Understudy", amount=1)
    await t.slash(t.player, "damage add", note="A sprain")
    purse = await t.slash(t.player, "fortune", object="Understudy")
    await t.press(t.player, purse, "shrug")
    await t.press(t.player, purse, "offers")
    await t.slash(t.gm, "gm modifier", object="Understudy", value=1, reason="Rested")
    await t.slash(t.gm, "gm clear", object="Understudy")
    await t.slash(t.player, "object use", object="Ada")
    await t.slash(t.player, "object give", object="Understudy", player=t.seats.players[1])
    await t.slash(t.gm, "object kill", object="Understudy")
    form = await t.press(t.player, await t.slash(t.player, "campaign show", case="as a player"), "character")
    await t.submit(t.player, form, name="Newcomer")
    await t.slash(t.gm, "object kill", object="Newcomer")


@scene
async def reshaping(t):
    await t.slash(t.gm, "object create", name="Golem", hidden=True)
    await t.slash(t.gm, "object reveal", object="Golem")
    await t.submit(t.gm, await t.slash(t.gm, "object split", object="Golem"), parts="Left half\nRight half")
    await t.slash(t.gm, "object join", group="The Halves", object="Left half")
    await t.slash(t.gm, "object join", group="The Halves", object="Right half")
    await t.slash(t.gm, "object leave", object="Right half")
    await t.slash(t.gm, "gm karma", object="The Halves", amount=2)
    await t.submit(t.gm, await t.slash(t.gm, "object disband", group="The Halves"))
    await t.slash(t.gm, "object merge", object="Left half", into="Right half")
    await t.slash(t.gm, "object kill", object="Right half")


@scene
async def battles(t):
    async def strike():
        await t.pick(t.gm, await t.slash(t.gm, "battle show"), "attack")
        return await t.slash(t.gm, "battle show")

    await t.press(t.gm, await t.slash(t.gm, "battle start"), "party")
    await t.submit(t.gm, await t.press(t.gm, await t.slash(t.gm, "battle show"), "enemies"), name="Crab")
    await t.press(t.gm, await t.slash(t.gm, "object kill", object="Crab"), "reply", "Kill")
    await t.slash(t.gm, "battle add", object=WRECK)
    await t.slash(t.gm, "battle hp", object=WRECK, value=5)
    await t.press(t.gm, await t.slash(t.gm, "battle next"), "pass")
    await t.slash(t.gm, "battle remove", object=WRECK)
    await t.slash(t.gm, "battle end")
    await t.slash(t.gm, "battle start")
    await t.slash(t.gm, "battle add", object="Rat", count=2, hp=1, attack=3, case="new enemies")
    await t.until("fate", strike)
    form = await t.press(t.gm, await t.slash(t.gm, "battle show"), "fate")
    await t.press(t.gm, await t.submit(t.gm, form, fate="It flees"), "peace")


@scene
async def many_fallen(t):
    await t.slash(t.gm, "battle start")
    await t.slash(t.gm, "battle add", object="Bat", count=5, case="new enemies")
    for number in (1, 2, 3):
        tracker = await t.slash(t.gm, "battle hp", object=f"Bat {number}", value=0)
    await t.pick(t.gm, tracker, "fates")
    await t.slash(t.gm, "battle end")
    for _ in range(3):
        await t.press(t.gm, await t.find(t.gm, "todo", "untold"), "untold")


@scene
async def many_hit(t):
    """A hit can be shrugged off until its victim's next roll, and three such hits make a menu."""
    targets, wasps = count(), [f"Wasp {number}" for number in range(1, 9)]

    async def strike():
        tracker = await t.slash(t.gm, "battle show")
        options = control(tracker, "attack", Component.STRING_SELECT)["options"]
        await t.pick(t.gm, tracker, "attack", options[next(targets) % len(options)]["value"])
        return await t.slash(t.gm, "battle show")

    await t.slash(t.gm, "battle start")
    await t.slash(t.gm, "battle add", object="Wasp", count=len(wasps), hp=99, attack=3, case="new enemies")
    for wasp in wasps:
        await t.slash(t.gm, "gm fortune", object=wasp, amount=2)
    await t.pick(t.gm, await t.until("shrugs", strike), "shrugs")
    await t.slash(t.gm, "battle end")
    for wasp in wasps:  # their points have kept them in play
        await t.slash(t.gm, "object kill", object=wasp)


@scene
async def challenges(t):
    await t.slash(t.gm, "challenge start", challenge="The Dark Lighthouse")
    await t.slash(t.gm, "challenge end")
    await t.slash(t.gm, "challenge create", name="The Flood", goal=30, limit=30)
    await t.press(t.gm, await t.find(t.gm, "todo", "challenge"), "challenge")
    await t.slash(t.gm, "challenge approach", name="Bail", skill="Mechanics")
    await t.pick(t.seats.players[1], await t.slash(t.player, "challenge show"), "approach")
    roll = await t.pick(t.player, await t.slash(t.player, "challenge try", approach="Bail"), "choose")
    await t.pick(t.player, await t.finish(t.gm, roll), "approach_next")
    await t.press(t.player, await t.slash(t.player, "challenge show"), "challenge_effects")
    await t.slash(t.gm, "challenge end")
    await t.slash(t.gm, "challenge create", name="The Well", goal=30, limit=30)
    await t.slash(t.gm, "challenge approach", name="Dig", skill="Mechanics", tries=1)
    await t.finish(t.gm, await t.pick(t.player, await t.slash(t.player, "challenge try", approach="Dig"), "choose"))
    await t.press(t.gm, await t.slash(t.gm, "challenge show"), "challenge_give_up")
    await t.slash(t.gm, "effect add", name="Save the cargo", points="SP")
    await t.slash(t.gm, "effect remove", name="Save the cargo")


@scene
async def housekeeping(t):
    spare, visitor = t.seats.spare, t.gm.guild.member("Visitor")
    await t.slash(t.gm, "campaign rules", criticals=True)
    rules = await t.slash(t.gm, "campaign rules", case="showing")
    await t.pick(t.gm, rules, "rule")
    await t.slash(t.gm, "undo")
    await t.pick(t.gm, rules, "language", "de")
    await t.slash(t.gm, "undo")
    await t.pick(t.gm, rules, "usual_game", "tasc")
    await t.submit(t.gm, await t.press(t.gm, rules, "rule_numbers"), tasc_dice="5")
    await t.slash(t.gm, "undo")
    await t.slash(t.gm, "campaign rules", system="gbb")
    await t.slash(t.gm, "campaign gm", member=t.player)
    await t.slash(t.player, "campaign gm", member=t.gm)
    await t.slash(t.gm, "campaign link", campaign="The Salt Road", where=spare)
    await t.slash(t.gm, "campaign unlink", where=spare)
    await t.slash(t.gm, "campaign end")
    await t.slash(t.gm, "campaign resume", campaign="The Salt Road")
    await t.press(t.gm, await t.slash(t.gm, "campaign delete"), "cancel")
    await t.slash(t.gm, "campaign start", name="A one-shot", where=spare)
    await t.press(t.gm, await t.slash(t.gm, "campaign delete", where=spare), "delete", case="a new campaign")
    await t.slash(visitor, "roll", dice="d20")
    warning = await t.press(visitor, await t.slash(visitor, "privacy"), "erase", case="asking")
    await t.press(visitor, warning, "erase", "Erase")
