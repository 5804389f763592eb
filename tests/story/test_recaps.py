"""An evening, and how it is told afterwards."""

import json
import re

from bot.chat.call import Call
from core.story.records import LONGEST_LINE
from tests.battles.fights import duel
from tests.play.test_transfer import import_
from tests.releases.kept import each_release
from tests.releases.replay import upgraded


def in_order(text, *pieces):
    assert re.search(".*".join(map(re.escape, pieces)), text, re.DOTALL), text
    return True


async def downloaded(person, recap):
    reply = await person.click(recap, "Download")
    assert reply.private
    return {name: data.decode() for name, data in (await reply.files()).items()}


async def evening(game):
    await game.gm("chapter", title="The marsh")
    await game.gm("say", line="Fog rolls in.")
    task = await game.gm("task gbb", what="Leap the chasm", object="Ada", success="She lands", failure="She falls")
    game.dice(1, 2)
    await game.mira.click(task, "Roll")
    await game.mira("damage add", note="Twisted ankle")
    await game.gm("gm karma", object="Ada", amount=1, reason="Bookkeeping")
    await game.jonas("gbb")
    await game.jonas("say", line="Hold on!")
    game.dice(4, 2)
    blunder = await game.jonas("lucky7", quality="2", skill="3", difficulty=9)
    await game.jonas.submit(await game.jonas.click(blunder, "Narrate"), narration="The rope is a snake")
    await game.mira("note", text="The bell rings at low tide")
    tracker = await duel(game, hp=1)
    game.dice(5, 5)
    over = await game.gm.click(await game.mira.pick(tracker, "Orc"), "End battle")
    await game.mira.submit(await game.mira.click(over, "Write fate"), fate="Flees into the reeds")


EVENING = (
    "The marsh", "Fog rolls in.", "Leap the chasm", "Failure", "She falls", "Twisted ankle", "Hold on!",
    "The rope is a snake", "low tide", "battle: Ada, Orc", "Brought down: Orc", "Flees into the reeds",
)  # fmt: skip


async def test_an_evening_is_told_in_order_and_survives_a_restart_and_an_import(game):
    assert (await game.mira("recap")).refused("nothing to tell")
    assert (await game.mira("chapter", title="Mine")).refused("Only the GM")
    await evening(game)
    await game.gm("chapter", title="The bell")
    await game.restart()
    recap = await game.mira("recap")
    assert not recap.private and not recap.pinged and in_order(recap.text, *EVENING)
    assert not any(each in recap.text for each in ("Bookkeeping", "She lands", "Attack", "HP"))
    assert recap.text.count("Bram") == 2
    assert (await game.mira("recap", chapter="the bell")).refused("nothing to tell")
    assert (await game.mira("recap", chapter="The march")).refused("Did you mean The marsh")

    await game.gm("challenge start", challenge="Water in the Deep Shaft")
    await game.gm("challenge end")
    latest = await game.mira("recap")
    assert in_order(latest.text, "Chapter 2", "The bell", "begins", "ends") and "marsh" not in latest.text
    earlier = await game.jonas.pick(latest, "Chapter 1: The marsh")
    assert earlier.private and earlier.text == recap.text
    assert (await game.jonas.suggestions("recap", "chapter", "mar"))["Chapter 1: The marsh"] == "1"
    story = (await downloaded(game.jonas, latest))["story.md"]
    assert in_order(story, "# Saltmarsh", *EVENING, "## Chapter 2: The bell") and "Prologue" not in story

    await import_(game, (await (await game.gm("campaign export")).files())["saltmarsh.json"])
    assert (await game.mira.at(game.new)("recap", chapter="1")).text == recap.text
    assert "low tide" in (await game.mira.at(game.new)("note")).text


async def test_no_secret_is_told_whoever_asks_until_it_is_revealed(game):
    await game.gm("object create", name="Spy", hidden=True, player=game.jonas)
    await game.gm("damage add", object="Spy", note="Hush wound")
    await game.mira("note", text="Hush plan", private=True)
    await game.gm("note", text="Hush twist", private=True)
    game.dice(5, 5)
    private = await game.mira("gbb", what="Hush pocket", private=True)
    task = await game.gm("task gbb", what="Listen", object="Ada", blind=True, success="Hush steps")
    game.dice(5, 5)
    blind = await game.mira.click(task, "Roll")
    assert (await game.gm("recap")).refused("nothing to tell")

    assert (await game.mira("say", line="Me", object="Spy")).refused("no object")
    assert (await game.mira("say", line="Me", object="Bram")).refused("isn't yours")
    stored, asked = await game.entries(), await game.jonas("say", line="Turn back", object="Spy")
    assert asked.private and await game.entries() == stored
    await game.jonas.click(asked, "Speak unseen")
    recap = await game.gm("recap")
    assert "An unknown voice: “Turn back”" in recap.text
    seen = str([message.components for message in game.channel.history(viewer=game.mira.actor)])
    assert "Spy" not in seen.replace("called “Spy”", "")
    for told in (recap.text, (await downloaded(game.gm, recap))["story.md"]):
        assert not re.search("Spy|Hush|Listen", told)

    await game.mira.click(private, "Reveal")
    await game.gm.click(blind, "Reveal")
    await game.gm("object reveal", object="Spy")
    recap = await game.jonas("recap")
    assert in_order(recap.text, "unknown voice", "Hush pocket", "Listen", "Hush steps", "Spy is revealed")
    assert recap.text.count("Hush") == 2


async def test_what_was_posted_stops_telling_what_is_undone_removed_or_erased(game):
    await game.mira("say", line="Before it all")
    await game.gm("chapter", title="The marsh")
    chapter = await game.entries()
    game.dice(5, 5)
    await game.mira("gbb", what="Leap")
    note = await game.mira("note", text="A red herring")
    about = await game.mira("say", line=f"Ask <@{game.jonas.id}> & @everyone <b>&amp;</b>")
    said = await game.mira("say", line="Oops")
    recap = await game.mira("recap")
    assert not about.pinged and not recap.pinged and in_order(recap.text, "Leap", "herring", "@everyone", "Oops")
    story = (await downloaded(game.mira, recap))["story.md"]
    assert r"Ask someone & \@everyone \<b\>\&amp;" in story and str(game.jonas.id) not in story

    await game.restart()
    await game.gm("undo")
    assert "Oops" not in recap.text + said.text
    await game.gm("undo", entry=chapter + 1)
    assert "Leap" not in recap.text
    await game.mira.pick(await game.mira("note"), "A red herring")
    assert "herring" not in recap.text + note.text
    await game.gm("undo")
    assert "herring" in recap.text and "herring" in note.text
    await game.gm("undo", entry=chapter)
    assert in_order(recap.text, "The story so far", "Before it all", "herring") and "marsh" not in recap.text

    await game.jonas.click(await game.jonas.click(await game.jonas("privacy"), "Erase me"), "Erase")
    assert all("former player" in each.text and str(game.jonas.id) not in each.text for each in (recap, about))


async def test_a_long_chapter_pages_both_ways_and_downloads_in_parts(game, monkeypatch):
    for number in range(14):
        await game.mira("say", line=f"L{number} ".ljust(LONGEST_LINE, "*" if number % 3 else "x"))
    posted = await game.mira("recap")
    first, page = posted.text, await game.jonas.click(posted, "Read on")
    forward = [first, page.text]
    assert page.private and posted.text == first
    while "Read on" in page.buttons:
        await game.jonas.click(page, "Read on")
        forward.append(page.text)
    page = await game.jonas.click(posted, "Last page")
    backward = [page.text]
    while "Previous" in page.buttons:
        await game.jonas.click(page, "Previous")
        backward.insert(0, page.text)

    monkeypatch.setattr(Call, "largest_file", 5000)
    files = await downloaded(game.jonas, posted)
    assert len(files) > 1 and all(len(each.encode()) <= 5000 for each in files.values())
    for pages in (forward, backward, files.values()):
        assert re.findall(r"L(\d+) ", "".join(pages)) == list(map(str, range(14))) and "…" not in "".join(pages)


async def test_notes_are_read_and_removed_only_by_those_who_may(game, monkeypatch):
    await game.mira("note", text="Shared")
    assert (await game.mira("note", text="Mine", private=True)).private
    await game.gm("note", text="Twist", private=True)
    lists = [await person("note") for person in (game.jonas, game.mira, game.gm)]
    assert [re.findall("Shared|Mine|Twist", each.text) for each in lists] == [
        ["Shared"],
        ["Mine", "Shared"],
        ["Twist", "Mine", "Shared"],
    ]
    remove = re.search(r"\d+:story_unnote:0", str(lists[1].messages[0].components))[0]
    assert not lists[0].menus and (await game.jonas.press(remove, lists[0], "1")).refused("its writer")
    assert (await game.jonas.press(remove, lists[0], "-1")).refused("no longer there")
    assert (await game.mira("note", text="\u200b")).refused("empty")

    monkeypatch.setattr("core.story.moves.MOST_NOTES_EACH", 2)
    assert (await game.mira("note", text="More")).refused("limit is 2")
    await game.gm.pick(lists[2], "Mine")
    await game.mira.submit(await game.mira.click(lists[1], "Add a note"), text="Two\nlines", readers=["private"])
    assert "Two lines" in lists[1].text and "Mine" not in lists[1].text
    assert "Two" not in (await game.jonas("note")).text + (await game.jonas("history")).text


@each_release
async def test_a_releases_history_is_told(release, tmp_path):
    async with upgraded(release, json.loads((release / "controls.json").read_bytes()), tmp_path) as server:
        told = (await server.person("gm", "everything")("recap", chapter="0")).text
    assert in_order(told, "A bruise", "Leap", "He trips.", "Listen", "Ada, Orc, Bram", "Tied up", "won, at a cost")
    assert told.count("Listen") == 1 and "Traitor" not in told


async def test_blind_and_private_rolls_join_the_story_only_once_revealed(game):
    gm, mira = game.gm, game.mira
    await gm("say", line="Fog.")
    task = await gm("task gbb", what="Listen", object="Ada", success="A whisper", blind=True)
    game.dice(5, 5)
    blind = await mira.click(task, "Roll")
    game.dice(6, 5)
    private = await mira("gbb", what="Pilfer", private=True)

    async def tellings(person):
        recap = await person("recap")
        return recap.text, (await downloaded(person, recap))["story.md"]

    for told in (*await tellings(gm), *await tellings(mira)):
        assert "whisper" not in told and "Pilfer" not in told
    await gm.click(blind, "Reveal")
    await mira.click(private, "Reveal")
    for told in await tellings(game.jonas):
        assert told.count("A whisper") == told.count("Pilfer") == 1
