"""A move happens whole or not at all, undo puts it back, and an export holds all of it."""

import json

from tests.play.any_order.steps import Check

MAY_BE_BLANK = ("tally", "player", "saved_rolls")


class Whole(Check):
    def __init__(self):
        self.table = None  # the keeper's, after the last step
        self.before = {}  # and before each entry

    async def after(self, step, table):
        assert "went wrong" not in step.seen.text
        id = step.after.entry.campaign
        cached = dict(table.game.keeper._cache.items())[id]
        before, self.table = self.table, cached.table
        if not step.moved:
            assert self.table == before
            return
        assert (await table.game.store.load(id))[0] == self.table, "The cache differs from the database"
        entry = step.after.entry
        self.before[entry.number] = before
        if entry.undoes == entry.number - 1 and self.before[entry.undoes]:
            now, then = in_play(self.table), in_play(self.before[entry.undoes])
            assert now == then, [(then.get(key), now.get(key)) for key in now | then if now.get(key) != then.get(key)]

    async def at_the_end(self, table):
        gm = table.game.gm
        copy = gm.at(table.game.guild.create_text_channel("copy"))
        data = (await (await gm("campaign export")).files())["chaos.json"]
        imported = await copy("campaign import", file=("chaos.json", data))
        assert "is imported" in imported.text, imported.text
        first, second = json.loads(data), json.loads((await (await copy("campaign export")).files())["chaos.json"])
        assert second["history"].pop()["event"]["kind"] == "imported"
        second["campaign"]["version"] = first["campaign"]["version"]
        assert second == first


def in_play(table):
    """Undoing the first of its kind leaves a blank record behind, which is the same as none."""
    records = (record for records in table.live.values() for record in records.values())
    return {(record.KIND, record.id): record for record in records if not is_blank(record)}


def is_blank(record):
    return record.KIND in MAY_BE_BLANK and record.but(version=0) == record.unmade().but(version=0)
