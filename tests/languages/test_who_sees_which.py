"""Through the real bot, at a table that speaks one made-up language, with people who speak another."""

import json
import shutil
from types import SimpleNamespace

import pytest

from bot.help.cards import topics
from bot.storage.keeper import Visit
from core.engine.campaign import Campaign
from core.games.sheet import Modifier
from core.games.situations.shipped import shipped
from core.situations.book import mark_of
from tests.languages.escapes import english_in, words_of
from tests.languages.made_up import ARMENIAN as OWN
from tests.languages.made_up import CYRILLIC as TABLE
from tests.languages.made_up import readable
from tests.play.harness import id_of, playing
from tests.play.reading import living, stored
from tests.releases.kept import RELEASES

NAMES = ("Saltmarsh", "Ada", "Bram", "Climb", "Zed", "Adda")
LISTS = ("help", "odds gbb", "stats", "fair show", "privacy", "library", "campaign show",
         "object list", "damage list", "effect list", "fortune")  # fmt: skip


@pytest.fixture
async def game(made_up, server):
    """Gwen starts it in one language, and then joins Mira in the other. Jonas speaks one that the bot doesn't."""
    server.seed_dice(1)
    server.gm.speaks(TABLE.code)
    await server.gm("campaign start", name="Saltmarsh", system="tasc")
    for person, locale in ((server.gm, OWN.code), (server.mira, OWN.code), (server.jonas, "ja")):
        person.speaks(locale)
    await server.mira("object create", name="Ada")
    return server


def languages_in(shown):
    """Of a reply, a message or a text."""
    if not isinstance(shown, str):
        parts = [shown.result.modal] if getattr(shown, "result", None) and shown.result.modal else []
        parts += [part for each in getattr(shown, "messages", [shown]) for part in each.components]
        shown = "\n".join(words_of(parts))
    return {each for each in (TABLE, OWN) if each.words_in(shown)} | ({"en"} if english_in(shown, NAMES) else set())


async def test_what_one_person_sees_is_in_their_language(game):
    assert languages_in(await game.mira("gm karma", object="Ada", amount=1)) == {OWN}
    assert languages_in(await game.jonas("gm karma", object="Ada", amount=1)) == {"en"}
    assert languages_in(await game.gm("object create", name="Zed", hidden=True)) == {OWN}
    assert OWN("Zed (hidden)").split()[1] in " ".join(await game.gm.suggestions("object show", "object"))
    assert languages_in(await game.in_dm(game.mira)("tasc", dice="6")) == {OWN}

    question = await game.gm("object create", name="Adda")
    assert question.private and languages_in(question) == {OWN}
    answer = await game.gm.click(question, question.buttons[0])
    assert [languages_in(message) for message in answer.messages] == [{OWN}, {TABLE}]

    game.dice(9, 1, 5)
    secret = await game.gm("tasc", object="Zed", dice="3", skill="0", what="Climb")
    assert secret.private and f"[9→{OWN('SP')}] [1→{OWN('CP')}] [5]" in secret.text


async def test_what_the_table_shares_is_in_its_language_whoever_acts(game, monkeypatch):
    monkeypatch.setattr("bot.reminders.sending.time", SimpleNamespace(time=lambda: 0))  # for the look at each start
    await game.gm("campaign rules", remind_after=1)
    task = await game.gm("task gbb", what="Climb", object="Ada")
    assert languages_in(task) == {TABLE} and "41,7\N{NO-BREAK SPACE}%" in task.text
    await game.restart()
    await game.gm("gm modifier", object="Ada", value=1, reason="Zed")
    assert languages_in(task) == {TABLE} and "58,3\N{NO-BREAK SPACE}%" in task.text

    await game.bot.reminders.send_due(2**40)
    *_, reminder = game.env.backend.messages[game.channel.id].values()
    assert "⏰" in str(reminder.components) and languages_in(reminder) == {TABLE}

    assert languages_in(await game.mira.click(task, TABLE("Roll"))) == {TABLE}
    history, recap = await game.mira("history"), await game.jonas("recap")
    assert history.private and languages_in(history) == languages_in(recap) == {TABLE}
    download = await game.mira.click(recap, TABLE("Download"))
    assert languages_in(download) == {OWN}
    assert languages_in((await download.files())["story.md"].decode()) == {TABLE}
    assert languages_in((await (await game.gm("campaign export")).files())["saltmarsh.md"].decode()) == {TABLE}
    assert languages_in((await game.gm("fair reveal")).messages[-1]) == {TABLE}


async def test_the_gm_changes_the_language_and_can_undo_it(game):
    task = await game.gm("task gbb", what="Climb", object="Ada")
    assert languages_in(await game.gm("campaign rules", language="fr")) == languages_in(task) == {OWN}
    assert languages_in(await game.gm("undo")) == languages_in(task) == {TABLE}

    changed = await game.gm.pick(await game.gm("campaign rules"), "Dansk")
    assert [languages_in(message) for message in changed.messages] == [{OWN}, {"en"}]  # Danish is not translated here
    assert [each.language for each in await stored(game, Campaign)] == ["da"]
    assert (await game.mira("campaign rules", language="de")).refused(OWN("Only the GM"))


async def test_stored_words_are_the_tables_and_ours_are_known_in_any_language(game):
    form = await game.jonas.click(await game.jonas("play"), "Create my character")
    assert languages_in(form) == {"en"}
    await game.jonas.submit(form, name="Bram")
    assert [stat.name for stat in (await living(game, "Bram")).stats][:3] == list(
        map(TABLE, ("Body", "Mind", "Fighting"))
    )

    offered = await game.gm.suggestions("effect remove", "name")
    assert any(OWN("Lose time") in label for label in offered)
    for name in (OWN("Lose time"), TABLE("Get hurt"), "Draw attention"):
        assert languages_in(await game.gm("effect remove", name=name)) == {TABLE}
    assert len((await stored(game, Campaign))[0].dropped_effects) == 3

    # Darkness raises the target of a skill that the table calls by its own name.
    terms = {"object": "Bram", "dice": "4", "skill": TABLE("Fighting"), "what": "Climb"}
    dark = await game.gm("task tasc", **terms, situation=OWN("Darkness"), way=TABLE("All out"))
    assert TABLE("Darkness") in dark.text and languages_in(dark) == {TABLE}
    assert TABLE("ST 8") in dark.text
    todo = await game.jonas("todo")
    assert TABLE("ST 8") in (await game.jonas.click(todo, "Roll")).text  # the odds that he was shown were the table's

    earned = Modifier(value=1, cause="g2")
    bram = (await living(game, "Bram")).but(modifiers=(earned,))
    await game.keeper.play(Visit(1, game.gm.id, game.guild.id, game.channel.id, 0), lambda draft: draft.put(bram))
    (offered,) = (await game.gm.suggestions("gm clear", "modifier", object="Bram")).values()
    assert offered == OWN("Gain momentum")
    await game.gm("gm clear", object="Bram", modifier=offered)
    assert not (await living(game, "Bram")).modifiers

    ways = await game.gm("effect ways")
    assert languages_in(await game.gm.pick(ways, TABLE("All out"))) == {OWN, TABLE}

    book = await game.gm.click(await game.gm("play"), OWN("Situations"))
    page = await game.gm.press(id_of(book, OWN("Read one")), book, mark_of(shipped("Darkness")))
    copy = await game.gm.click(page, OWN("Edit a copy"))
    heading = await game.gm.click(copy, OWN("Name and description"))
    assert languages_in(heading) == {OWN} and heading.form["name"]["value"] == TABLE("Darkness")
    assert OWN("Darkness") in (await game.gm("prep")).text


async def test_a_campaign_from_an_adventure_is_in_its_gms_language_and_an_old_one_in_english(made_up, tmp_path):
    async with playing(f"sqlite:///{shutil.copy(RELEASES[0] / 'tablekeeper.db', tmp_path)}") as game:
        await game.env.advance_time(60)  # or new interactions would repeat the ids of the stored ones
        game.gm.speaks(OWN.code)
        old = json.loads((RELEASES[0] / "export.json").read_bytes())
        imported = await game.gm("campaign import", file=("export.json", json.dumps(old).encode()))
        assert languages_in(imported.messages[-1]) == {"en"}
        elsewhere = game.gm.at(game.guild.create_text_channel("new"))
        assert OWN in languages_in(await elsewhere("campaign start", adventure="The Goose Has the Crown"))
        assert sorted(each.language for each in await stored(game, Campaign)) == ["en", "en", OWN.code]


async def test_guides_lists_and_charts_have_no_english(game):
    """What the any-order games never ask for."""
    await game.mira("tasc", dice="3", skill="0")
    commands = [("help", {"topic": topic}) for topic in topics()]
    commands += [(name, {}) for name in LISTS]
    commands += [("odds lucky7", {"quality": "3", "difficulty": 9}), ("odds tasc", {"dice": "5", "skill": "2"})]
    for name, options in commands:
        seen = await game.mira(name, **options)
        shown = "\n".join(words_of([part for message in seen.messages for part in message.components]))
        assert english_in(shown, NAMES) == [] and not (TABLE if seen.private else OWN).words_in(shown), readable(shown)
