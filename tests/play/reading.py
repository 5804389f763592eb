"""Reading back what a game has stored, and what waits in it."""

from bot.storage import rows
from core.objects.records import Object


async def stored(game, kind):
    """Every record of a kind, public ones first, each in the order of its making."""
    found = [rows.to_record(row) for row in (await game.stored()).get("records", ()) if row.kind == kind.KIND]
    return sorted(found, key=lambda record: (record.id < 0, abs(record.id)))


async def living(game, name):
    table, _ = await game.store.load((await game.stored())["campaigns"][0].id)
    return next(obj for obj in table.live[Object].values() if obj.name == name)


async def pages(person):
    """All of their /todo."""
    seen = await person("todo")
    text = seen.text
    while "Next" in seen.buttons:
        seen = await person.click(seen, "Next")
        text += seen.text
    return text


async def gms_panel(game, card):
    return await game.gm.click(card, "GM…")


async def change_terms(game, card, **typed):
    form = await game.gm.click(await gms_panel(game, card), "Change terms")
    return await game.gm.submit(form, **typed)
