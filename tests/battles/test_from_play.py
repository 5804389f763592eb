"""A battle on /play's panels, where its buttons meet those of what waits."""


async def test_both_panels_lead_to_a_battle_whoever_it_waits_for(game):
    await game.gm("battle start")
    await game.gm("battle add", object="Ada")
    await game.gm("battle add", object="Orc")
    for _ in range(3):
        for person in (game.gm, game.mira, game.jonas):
            panel = await person("play")
            opened = await person.click(panel, "Battle" if "Battle" in panel.buttons else "Open")
            assert opened.private and "Orc" in opened.text
        await game.gm("battle next")
