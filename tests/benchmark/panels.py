"""/play, and all that is reached from it. As in `scenes`, each leaves the table as it found it."""

from tests.benchmark.mix import WRECK
from tests.benchmark.scenes import scene
from tests.benchmark.tour import value_of


async def panel(t, who, *path):
    """Opens /play and presses these controls in turn."""
    reply = await t.slash(who, "play", case="as the GM" if who is t.gm else "")
    for name in path:
        reply = await t.press(who, reply, name)
    return reply


async def and_undo(t, form, who=None, **fields):
    await t.submit(who or t.gm, form, **fields)
    await t.slash(t.gm, "undo")


@scene
async def a_players_panel(t):
    for name in ("task_list", "show_history", "rules", "play_back"):
        await panel(t, t.player, "play_more", name)
    await t.pick(t.player, await panel(t, t.player, "play_more", "show_history"), "open")
    await t.slash(t.player, "object create", name="Twin")
    roles = await panel(t, t.player, "play_more", "play_roles")
    await t.pick(t.player, roles, "play_as", value_of(roles, "play_as", "Ada"))
    await t.slash(t.gm, "object kill", object="Twin")
    await and_undo(t, await panel(t, t.player, "play_more", "note_damage"), t.player, note="A graze")
    await t.submit(t.player, await t.pick(t.player, await panel(t, t.player), "new_roll", "gbb"), what="Jump")


@scene
async def usual_rolls(t):
    roll = await t.press(t.player, await t.slash(t.player, "gbb", what="Climb"), "repeat")
    await t.submit(t.player, await t.press(t.player, roll, "save_roll"))
    await panel(t, t.player, "roll_saved")
    form = await t.pick(t.player, await panel(t, t.player, "saved_rolls"), "rename_saved")
    await t.submit(t.player, form, what="Scramble")
    await t.pick(t.player, await panel(t, t.player, "saved_rolls"), "remove_saved")


@scene
async def competences(t):
    await t.submit(t.player, await panel(t, t.player, "open_sheet", "edit_outfit"), competences="Climbing")
    await t.submit(t.player, await panel(t, t.player, "attempt"), what="Scale the wall")
    await t.slash(t.gm, "task close", task="Scale the wall")
    proposal = await t.slash(t.player, "attempt", what="Swim", using="Climbing", case="with a competence")
    await t.press(t.gm, await t.press(t.gm, proposal, "refuse_aid"), "decline")
    task = await t.slash(t.gm, "task gbb", what="Haul the boat", object="Ada, Bram", case="for two")
    await t.pick(t.player, await t.press(t.player, task, "own_share"), "task_aid")
    await t.pick(t.gm, await t.press(t.gm, task, "task_gm"), "pick_refusal")
    await t.slash(t.gm, "task close", task="Haul the boat")
    await t.slash(t.gm, "battle start")
    await t.slash(t.gm, "battle add", object="Ada")
    await t.slash(t.gm, "battle add", object=WRECK)
    await t.pick(t.player, await t.until("battle_aid", lambda: t.slash(t.gm, "battle next")), "battle_aid")
    await t.slash(t.gm, "battle end")
    await t.submit(t.player, await panel(t, t.player, "open_sheet", "edit_outfit"), competences="Sailing")


@scene
async def the_gms_panel(t):
    await and_undo(t, await panel(t, t.gm, "set_task"), what="Hold the gate")
    await and_undo(t, await panel(t, t.gm, "gm_modifier"), object=["1"], reason="Rested")
    await and_undo(t, await panel(t, t.gm, "gm_points"), object=["1"])
    await and_undo(t, await panel(t, t.gm, "play_more", "new_creature"), name="Gull")
    await t.submit(t.gm, await panel(t, t.gm, "gm_damage"), object=["1"], note="A bruise")
    await panel(t, t.gm, "undo")
    await t.turn(t.gm, await panel(t, t.gm, "gm_heal"), "burdens")
    await t.pick(t.gm, await panel(t, t.gm, "gm_heal"), "lift")
    await t.slash(t.gm, "undo")
    await t.pick(t.gm, await t.slash(t.gm, "object list"), "pick_sheet")
    sheet = await t.slash(t.gm, "object show", object=WRECK)
    await and_undo(t, await t.press(t.gm, sheet, "edit_gm_sheet"), notes="Something lives in the hold")


@scene
async def acting_as_a_creature(t):
    await t.slash(t.gm, "object create", name="Wraith", hidden=True)
    for name in ("reveal_object", "kill"):
        roles = await panel(t, t.gm, "play_more", "play_roles")
        while not (id := value_of(roles, "play_as", "Wraith")):
            roles = await t.turn(t.gm, roles, "play_roles")
        await t.press(t.gm, await t.pick(t.gm, roles, "play_as", id), name)


@scene
async def a_battle_from_the_panel(t):
    await panel(t, t.gm, "battle_start")
    await t.slash(t.gm, "battle add", object="Ada")
    form = await panel(t, t.gm, "battle_gm", "enemies")
    await t.submit(t.gm, form, name="Imp", count="2")
    await t.pick(t.gm, await panel(t, t.gm, "battle_gm"), "battle_level")
    await t.submit(t.gm, await t.pick(t.gm, await panel(t, t.gm, "battle_gm"), "battle_fighters"), hp="9")
    tracker = await panel(t, t.gm, "battle_gm", "battle_show")
    stunt = await t.submit(t.gm, await t.press(t.gm, tracker, "stunt"), what="Swing from the rafters")
    await t.press(t.gm, stunt, "decline")
    await t.pick(t.gm, await panel(t, t.gm, "battle_gm"), "battle_keep")
    await t.slash(t.gm, "undo")
    await t.slash(t.gm, "battle end")


@scene
async def a_new_campaign_from_the_panel(t):
    spare = t.seats.spare
    form = await t.press(t.gm, await t.slash(t.gm, "play", where=spare, case="no campaign"), "start")
    welcome = await t.submit(t.gm, form, name="A one-shot", system=["tasc"])

    async def opened(name):
        return await t.press(t.gm, await t.press(t.gm, welcome, "play", case="a new campaign"), name)

    await t.submit(t.gm, await t.press(t.gm, await opened("play_more"), "template"), other="Grit: 2")
    await t.pick(t.gm, await opened("challenge_list"), "challenge_start")
    await t.press(t.gm, await opened("open"), "challenge_end")
    await t.press(t.gm, await t.slash(t.gm, "campaign delete", where=spare), "delete", case="a new campaign")
