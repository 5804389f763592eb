"""Where features meet, as they do in an evening with a shipped adventure."""

from tests.adventures.test_starting import GOOSE, OPERA, takes


async def play_next(gm):
    return await gm.click(await gm("play"), "Play now")


async def test_a_latecomer_is_named_on_the_task_given_terms_and_waited_for(server):
    gm, mira, jonas = server.gm, server.mira, server.jonas
    begun = await gm("campaign start", adventure=GOOSE)
    await mira.click(begun, "Take Nan")
    task = await play_next(gm)
    await jonas.click(begun, "Take Tib")
    assert "Tib" in task.text and "Waiting on" in (await gm("play")).text.split("Tib · Chase")[1]
    await gm("undo")
    assert "Tib" not in task.text

    await jonas.click(begun, "Take Sir Clank")
    panel = await gm.click(task, "GM…")
    assert ["Sir Clank" in str(list(menu)) for menu in panel.menus.values()] == [True, True]
    await mira.click(task, "Roll")
    assert "Everyone has rolled" not in task.text
    assert "Sir Clank" in (await jonas.click(task, "Roll")).text
    assert "Sir Clank rolled" in (await gm("play")).text


async def test_a_handout_posted_too_soon_is_not_read_out_by_its_undoing(server):
    gm = server.gm
    await gm("campaign start", adventure=OPERA)
    await play_next(gm)
    assert "DROWNED" in (await play_next(gm)).text
    for seen in (await gm("play"), await gm("undo")):
        assert "A programme" in seen.text and "DROWNED" not in seen.text


async def test_the_whole_party_gets_a_point_in_one_move(server):
    gm = server.gm
    begun = await gm("campaign start", adventure=GOOSE)
    await server.mira.click(begun, "Take Nan")
    await server.jonas.click(begun, "Take Tib")
    before = await server.entries()
    given = await gm.submit(await gm.click(await gm("play"), "Points"), object=["1", "2"], purse=["karma"], amount="1")
    assert "Nan gains 1 karma" in given.text and "Tib gains 1 karma" in given.text
    assert await server.entries() == before + 1


async def test_lucky_7_odds_are_those_of_the_rollers_own_qualities(server):
    gm, mira = server.gm, server.mira
    await mira.click(begun := await gm("campaign start", adventure=OPERA), "Take Margot")
    await server.jonas.click(begun, "Take Bruno")
    task = await gm("task lucky7", what="Swing", difficulty=15, skill="Acrobatics")
    margots, brunos = task.text.split("Bruno")
    assert "28.0% to 52.6%" in margots and "Grace 52.6%" in margots and "Might 69.8%" in brunos


async def test_a_task_is_not_undone_from_under_a_latecomer(server):
    gm = server.gm
    begun = await gm("campaign start", adventure=GOOSE)
    await server.mira.click(begun, "Take Nan")
    await play_next(gm)
    panel = await gm("play")
    await server.jonas.click(begun, "Take Tib")
    before = await server.entries()
    assert "Tib has joined" in (await gm.click(panel, "Undo")).text and await server.entries() == before
    for _ in range(2):
        await gm("undo")
    assert "Chase" not in (await server.mira("todo")).text


async def test_an_undone_task_says_so_and_the_gm_sees_both_of_a_players_characters(server):
    gm, mira = server.gm, server.mira
    begun = await gm("campaign start", adventure=GOOSE)
    assert "House rule" not in begun.text
    task = await play_next(gm)
    await gm("undo")
    assert "Undone" in task.text and "Closed" not in task.text
    await mira.click(begun, "Take Nan")
    await mira.click(await mira.click(begun, "Take Tib"), "Yes, take both")
    await gm("task gbb", what="Run")
    party = (await gm("play")).text.split("Run")[0]
    assert "Nan" in party and "Tib" in party


async def test_a_ready_made_characters_player_takes_another_after_its_death(server):
    gm, mira = server.gm, server.mira
    begun = await gm("campaign start", adventure=GOOSE)
    await mira.click(begun, "Take Nan")
    await gm("object kill", object="Nan")
    panel = await mira("play")
    [offered] = panel.menus.values()
    assert "Nan" not in str(list(offered)) and "Nan" not in takes(begun)
    assert "Tib" in (await mira.click(begun, "Take Tib")).text
    for _ in range(2):
        await gm("undo")
    assert "Tib" in takes(begun) and "Nan" not in takes(begun) and "Nan" in (await mira("play")).text


async def test_a_new_campaign_is_told_which_house_rules_its_adventure_set(server):
    file = b'name = "Slow"\ngame = "gbb"\n[rules]\nremind_after = 48\ncriticals = false\n[[creatures]]\nname = "Rat"\n'
    begun = await server.gm("campaign start", file=("a.toml", file))
    opening = begun.text.split("All you need")[0]
    assert opening.count("House rule") == 2 and "48 hours" in opening
