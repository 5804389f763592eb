"""Speech, notes, chapters and recaps. As in `scenes`, each leaves the table as it found it."""

from tests.benchmark.panels import and_undo, panel
from tests.benchmark.scenes import scene


@scene
async def telling(t):
    for who, path, options in (
        (t.player, "say", {"line": "Mind the gap"}),
        (t.player, "note", {"text": "The key is brass"}),
        (t.gm, "chapter", {"title": "The last tide"}),
    ):
        await t.slash(who, path, **options)
        await t.slash(t.gm, "undo")
    await and_undo(t, await panel(t, t.player, "story_say"), t.player, line="After you")
    await and_undo(t, await panel(t, t.gm, "play_more", "story_chapter"), name="The last tide")
    notes = await panel(t, t.player, "play_more", "story_notes")
    await t.submit(t.player, await t.press(t.player, notes, "story_note"), text="The door is iron")
    await t.pick(t.player, await t.slash(t.player, "note", case="the list"), "story_unnote")


@scene
async def recapping(t):
    await t.slash(t.player, "recap", chapter="1", case="the first chapter")
    await panel(t, t.player, "recap")
    earlier = await t.pick(t.player, await t.slash(t.player, "recap"), "recap_chapter")
    await t.turn(t.player, earlier, "recap_page")


@scene
async def rolling_with_reminders_on(t):
    await t.slash(t.gm, "campaign rules", remind_after=720, case="reminders")
    await t.slash(t.player, "gbb", modifier=1, case="with reminders on")
    await t.slash(t.gm, "campaign rules", remind_after=0, case="reminders")
