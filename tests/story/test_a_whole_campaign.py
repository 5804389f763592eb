"""Three chapters, from an empty channel to the story's download and a second server."""

from tests.library.test_library import keep, on_a_second_server


async def test_a_campaign_is_prepared_played_across_a_restart_and_told(server):
    game, gm, mira = server, server.gm, server.mira
    game.seed_dice(1)
    await gm("campaign start", name="Saltmarsh")
    await gm.submit(await gm.pick(await gm("prep"), "Creature"), name="Eel King", hit_points="2", seen=["table"])
    card = await gm("prep")
    for kind, boxes in (
        ("Chapter", {"name": "The causeway", "notes": "The sexton lies."}),
        ("Task", {"what": "Cross it", "level": ["0"], "success": "Dry feet"}),
        ("Fight", {"name": "Ambush", "enemies": "Eel King"}),
        ("Chapter", {"name": "The crypt"}),
        ("Handout", {"name": "A letter", "text": "Come at low tide."}),
        ("Chapter", {"name": "The bell"}),
        ("Fight", {"name": "Rematch", "enemies": "2 Eel King"}),
        ("Handout", {"name": "Never played", "text": "A twist"}),
    ):
        card = await gm.submit(await gm.pick(card, kind), boxes)  # each is added from the card of the one before

    async def play_next():
        return await gm.click(await gm("play"), "Play now")

    await mira("object create", name="Ada")
    await play_next()
    game.dice(5, 4)
    await mira.click(await play_next(), "Roll")
    undone = await play_next()
    await gm("undo")
    assert "over" in undone.text and "standing" not in undone.text
    assert "Eel King ♥♥" in (await play_next()).text
    await gm("battle hp", object="Eel King", value=1)
    await game.restart()
    await gm("battle end")
    await play_next()
    await play_next()
    await mira("say", line="Hold on!")
    await mira("note", text="I distrust the sexton", private=True)
    await play_next()
    assert "Eel King 2 ♥♥" in (await play_next()).text
    await gm("battle end")

    recap = await mira("recap")
    assert "The bell" in recap.text and "The battle is over" in recap.text
    assert list(*recap.menus.values()) == ["Chapter 1: The causeway", "Chapter 2: The crypt"]
    story = (await (await mira.click(recap, "Download")).files())["story.md"].decode()
    told = ["The causeway", "Dry feet", "Eel King", "The crypt", "low tide", "Hold on", "The bell", "Eel King 2"]
    assert sorted(told, key=story.index) == told
    assert not [secret for secret in ("sexton", "Ambush", "Never played", "twist") if secret in story]

    await gm("gm karma", object="Ada", amount=3)
    await keep(mira, "Ada")
    jonas, mira = await on_a_second_server(game, game.jonas, mira)
    await jonas("campaign start", name="Elsewhere")
    await jonas.click(await mira.click(await mira.click(await mira("play"), "From my library"), "Bring"), "Allow")
    assert "3 karma" in (await mira("play")).text
