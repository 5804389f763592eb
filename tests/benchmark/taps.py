"""How many taps the usual jobs take, counted by doing them. A tap is a click, a pick, a sent form or a command."""

from tests.benchmark.report import section
from tests.benchmark.running import stage, start
from tests.benchmark.seating import begin, seat
from tests.benchmark.tour import Tour, control, value_of
from tests.wire.loopback.protocol import Component


async def run():
    rows = []
    async with stage() as (discord, folder):
        discord.buckets.limits.clear()
        await start(discord, folder)
        for job, goal in JOBS.items():
            await begin(seats := seat(discord, job.__name__))
            await job(tour := Tour(seats, quiet=0.2))
            rows.append([job.__doc__, sum(map(len, tour.replies.values())), goal])
    section(
        "Taps",
        "A tap is a click, a pick, a sent form or a command. Each job is played in a new campaign, and its result is "
        "checked.",
        ["Job", "Taps", "Goal"],
        rows,
    )


async def repeat(t):
    """Repeat a roll of my character's"""
    first = await t.slash(t.player, "gbb", what="Climb", modifier=2)
    t.replies.clear()
    _expect(await t.press(t.player, first, "repeat"), "Climb", "<:d6_", "+2")


async def usual(t):
    """Make one of my usual rolls, from /play"""
    first = await t.slash(t.player, "gbb", what="Climb", modifier=2)
    await t.submit(t.player, await t.press(t.player, first, "save_roll"))
    t.replies.clear()
    _expect(await t.press(t.player, await t.slash(t.player, "play"), "roll_saved"), "Climb", "<:d6_", "+2")


async def stunt(t):
    """A stunt in a battle, for player and GM together, hit included"""
    await t.slash(t.gm, "battle start")
    await t.slash(t.gm, "battle add", object="Ada", hp=30)
    await t.slash(t.gm, "battle add", object="Ogre", hp=1)
    for _ in range(20):  # until the dice allow a hit
        tracker = await t.slash(t.gm, "battle show")
        if f"<@{t.player.id}>" not in tracker.text:
            tracker = await t.slash(t.gm, "battle next")
        t.replies.clear()
        proposal = await t.submit(t.player, await t.press(t.player, tracker, "stunt"), what="Drop the chandelier")
        await t.press(t.player, await t.press(t.gm, proposal, "level", "+3"), "roll")
        if control(await t.gm.slash(t.seats.channel, "battle show"), "fate", Component.BUTTON):
            return
    raise RuntimeError("the stunt never felled the ogre")


async def recap(t):
    """Last chapter's recap, for the table"""
    await t.slash(t.gm, "chapter", title="The marsh")
    await t.slash(t.player, "gbb", what="Climb")
    await t.slash(t.gm, "chapter", title="The bell")
    t.replies.clear()
    _expect(await t.slash(t.player, "recap"), "The marsh", "Climb")


async def approach(t):
    """One approach in a challenge with `auto_trouble`, with a skill to split and SP to spare"""
    await t.slash(t.player, "object stat", name="Rowing", value=2)
    await t.slash(t.gm, "challenge create", name="The Flood", goal=30, limit=30, auto_trouble=True)
    card, menu = await t.slash(t.gm, "challenge approach", name="Row", skill="Rowing", dice=5, st=5, ct=2), "approach"
    for _ in range(8):  # until one that was picked from a result has SP to spare
        t.replies.clear()
        roll = await t.pick(t.player, await t.pick(t.player, card, menu), "choose")
        to_spare = control(roll, "choose", Component.BUTTON, "Accomplish it, ")
        card = await t.finish(t.player, roll)
        if to_spare and menu == "approach_next":
            return _expect(card, "Success", "Progress +")
        menu = "approach_next"
    raise RuntimeError("no roll had SP to spare")


async def prepared_task(t):
    """Play a task that I prepared last week"""
    for what in ("Swim", "Climb"):
        await t.slash(t.gm, "task gbb", what=what, later=True)
    t.replies.clear()
    listed = await t.slash(t.gm, "prep")
    page = await t.pick(t.gm, listed, "prep_items", value_of(listed, "prep_items", "2. Climb"))
    _expect(await t.press(t.gm, page, "prep_play"), "Task 1", "Climb")


async def prepared_fight(t):
    """Start a prepared fight against my own monsters"""
    await t.submit(t.gm, await t.pick(t.gm, await t.slash(t.gm, "prep"), "prep_add", "creature"), name="Goblin")
    form = await t.pick(t.gm, await t.slash(t.gm, "prep"), "prep_add", "fight")
    await t.submit(t.gm, form, name="Ambush", enemies="3 Goblin")
    t.replies.clear()
    _expect(await t.press(t.gm, await t.slash(t.gm, "play"), "prep_play"), "Goblin 3", "Ada")


async def situation(t):
    """Drop a situation on a TASC scene, counting /play"""
    spare = t.seats.spare
    await t.slash(t.gm, "campaign start", name="A dark night", system="tasc", where=spare)
    t.replies.clear()
    book = await t.press(t.gm, await t.slash(t.gm, "play", where=spare), "situations")
    _expect(await t.pick(t.gm, book, "sit_drop"), "Darkness", "Slip away unseen")


async def adventure(t):
    """From an empty channel to a first task in a ready-made adventure, counting /play"""
    begun = await t.press(t.gm, await t.slash(t.gm, "play", where=t.seats.spare), "adventure_start")
    _expect(await t.press(t.gm, begun, "prep_play"), "Task 1", "Chase the goose")


async def ready_made(t):
    """A new player takes a ready-made character and rolls, counting /play"""
    await adventure(t)
    t.replies.clear()
    panel = await t.pick(t.player, await t.slash(t.player, "play", where=t.seats.spare), "ready_take")
    _expect(await t.press(t.player, panel, "roll"), "Tib", "<:d6_")


def _expect(reply, *values):
    if not all(value in reply.text for value in values):
        raise RuntimeError(f"wanted {values} in: {reply.text}")


JOBS = {
    repeat: 1,
    usual: 2,
    adventure: 3,
    ready_made: 3,
    prepared_task: 3,
    prepared_fight: 3,
    stunt: 4,
    recap: 1,
    approach: 3,
    situation: 3,
}
