"""People's text stays text, and the largest input still fits."""

import pytest
from hypothesis import given, strategies
from markdown_it import MarkdownIt

from bot.chat.words import plain
from core.basics import limits, text

MARKDOWN = MarkdownIt("commonmark", {"linkify": False}).enable("strikethrough")


@given(strategies.text("ab1 .)*_~`|[]()<>#@:/\\-+!\n\u202e", min_size=1).map(text.tidy).filter(bool))
def test_escaped_text_renders_as_typed(typed):
    blocks = MARKDOWN.parse(plain(typed))
    assert [block.type for block in blocks] == ["paragraph_open", "inline", "paragraph_close"]
    assert [(part.type, part.content) for part in blocks[1].children] == [("text", typed)]


async def test_nobody_is_pinged_and_nothing_is_formatted(game):
    note = f"Bitten by @everyone <@&1> <@{game.jonas.id}>"
    await game.mira("object create", name="__Zed__")
    task = await game.gm("task gbb", what="[a](x) [b](y)", object="__Zed__", failure=note, success="# Success")
    assert task.pinged == [game.mira.id]
    assert r"\_\_Zed\_\_" in task.markdown and r"\[a\](x) \[b\](y)" in task.markdown and r"\# Success" in task.markdown
    game.dice(1, 2)
    hurt = await game.mira.submit(await game.mira.click(await game.mira.click(task, "Roll"), "Add damage"))
    for seen in (hurt, await game.mira("damage add", note=note), await game.mira("history")):
        assert note in seen.text and "<@&1>" not in seen.markdown and r"\@everyone" in seen.markdown
    sent = [
        request.json.get("data", request.json) for request in game.env.http_requests if isinstance(request.json, dict)
    ]
    assert all(body["allowed_mentions"]["parse"] == [] for body in sent if "flags" in body)
    assert game.jonas.id not in hurt.pinged


async def pages(person, seen):
    texts = [seen.text]
    while "Next" in seen.buttons:
        seen = await person.click(seen, "Next")
        texts.append(seen.text)
    return "\n".join(texts)


async def test_long_lists_page_and_everything_can_be_reached(game):
    names = [f"{number:03}".ljust(80, "*") for number in range(120)]
    notes = [f"{number:03}".ljust(200, "_") for number in range(40)]
    for name in names:
        await game.mira("object create", name=name)
    for note in notes:
        await game.mira("damage add", note=note)
    for command, wanted in (
        ("object list", names),
        ("campaign show", names),
        ("karma", names),
        ("damage list", notes),
        ("object show", notes),
    ):
        shown = await pages(game.mira, await game.mira(command))
        assert all(each in shown for each in wanted), command
    assert len(await game.mira.suggestions("object show", "object")) == 25
    assert next(iter(await game.mira.suggestions("object show", "object", "119"))) == names[119]


@pytest.mark.parametrize("mark", ["*", "🐉"])
async def test_the_largest_roll_fits_with_its_verdict(game, mark):
    name, long = mark * 80, mark * 200
    await game.mira("object create", name=name)
    await game.mira.submit(await game.mira("object edit", object=name), stats=f'"{name}": 20 | {long}')
    for _ in range(limits.MODIFIERS):
        await game.gm("gm modifier", object=name, value=1, reason=name, lasts="until cleared")
        await game.mira("damage add", note=long, object=name)
    stakes = {"what": long, "success": long, "failure": long, "object": name}
    task = await game.gm("task tasc", dice=name, skill="0", against="Bram", against_dice="20", **stakes)
    game.dice(*[10] * 20, *[1] * 20)
    roll = await game.mira.click(task, "Roll")
    assert "# 20 SP against 0 SP" in roll.text
    task = await game.gm("task lucky7", difficulty=9, quality="4", skill=name, **stakes)
    game.dice(*[10] * 104)
    assert "# Magnificent success" in (await game.mira.click(task, "Roll")).text
    for command in ("todo", "history", "task list", "campaign show"):
        assert not (await game.gm(command)).text.startswith("Something went wrong")
    assert "stats" in (await game.mira("object edit", object=name)).form


async def test_limits_are_refused_by_name(game, monkeypatch):
    for limit, value in (("OBJECTS", 2), ("OPEN_TASKS", 1), ("LINES", 0), ("MODIFIERS", 0)):
        monkeypatch.setattr(limits, limit, value)
    before = await game.entries()
    assert (await game.mira("object create", name="Third")).refused("limit is 2 living objects")
    assert (await game.gm("task gbb", what="Both of you")).refused("limit is 1 open tasks")
    assert (await game.mira("damage add", note="Ouch")).refused("limit is 0 damage notes")
    assert (await game.mira("object stat", name="Wit", value=1)).refused("limit is 0 stats")
    assert (await game.gm("gm modifier", object="Ada", value=1, reason="x")).refused("limit is 0 standing")
    assert (await game.mira("object join", group="x" * 81)).refused("at most 80 characters")
    assert (await game.mira.submit(await game.mira("object edit"), descriptions="x" * 201)).refused("at most 200")
    assert await game.entries() == before


async def test_stats_too_long_for_the_form_are_left_alone_by_it(game):
    for number in range(20):
        await game.mira("object stat", name=f'"Stat {number}"', value=1, magnificent="x" * 200)
    form = await game.mira("object edit")
    assert "stats" not in form.form
    await game.mira.submit(form, name="Adah")
    assert "Stat 19" in await pages(game.mira, await game.mira("object show"))
