"""Today's bot on a copy of a release's database, and using the controls that the release posted."""

import json
import re
import shutil
import sqlite3
from contextlib import asynccontextmanager, closing

from simcord.actors import _dispatch_actor_interaction
from simcord.backend.serializers import message_payload

from tests.play.harness import BUTTON, MENU, playing

PEOPLE = ("gm", "mira", "jonas")
CLICK, SUBMIT = 3, 5
PRIVATE, LAYOUT = 1 << 6, 1 << 15


async def seated(game, channel, name):
    """A new campaign in a new channel, in which Mira plays Ada and Jonas plays Bram."""
    place = game.guild.create_text_channel(channel)
    gm, mira, jonas = (getattr(game, person).at(place) for person in PEOPLE)
    await gm("campaign start", name=name)
    await mira("object create", name="Ada")
    await jonas("object create", name="Bram")
    return gm, mira, jonas


async def agreed(person, seen):
    """Answers any questions with their first button."""
    while "Cancel" in seen.buttons:
        seen = await person.click(seen, seen.buttons[0])
    return seen


class Upgraded:
    """The release's server, people and channels are played by today's."""

    def __init__(self, game, file, then):
        self.game, self._file = game, file
        self.channels = {name: game.guild.create_text_channel(name) for name in then["channels"]}
        self._ids = {then["server"]: game.guild.id}
        self._ids |= {id: getattr(game, name).id for name, id in then["people"].items()}
        self._ids |= {id: self.channels[name].id for name, id in then["channels"].items()}
        self._fresh = sqlite3.connect(":memory:")

    def person(self, name, channel):
        return getattr(self.game, name).at(self.channels[channel])

    def today(self, data):
        """With today's Discord ids."""
        return json.loads(re.sub(r"\d{15,}", lambda id: str(self._ids.get(int(id[0]), id[0])), json.dumps(data)))

    async def move_in(self):
        with closing(sqlite3.connect(self._file)) as database:
            database.create_function("today", 1, lambda id: self._ids.get(-id) if id else None)
            for table, column in (("campaigns", "guild"), ("people", "account"), ("channels", "id")):
                database.execute(f"UPDATE {table} SET {column} = -{column}")  # an old id may be another's new one
                database.execute(f"UPDATE {table} SET {column} = today({column})")
            database.commit()
            database.backup(self._fresh)
        await self.game.env.advance_time(60)  # or new interactions would repeat the ids of the stored ones
        await self.game.restart()

    async def start_afresh(self):
        with closing(sqlite3.connect(self._file)) as database:
            self._fresh.backup(database)
        await self.game.restart()

    async def use(self, control):
        """Returns the answer, and what the control did. The database is then as it was."""
        before = self._summary()
        seen = await self.game.act(self._dispatch(self.today(control)))
        after = self._summary()
        did = {
            "facts": [kind for *_, kind in sorted(after["facts"] - before["facts"])],
            "form": list(seen.form) if seen.result.modal else None,
            "answer": None if seen.result.modal else "private" if seen.private else "public",
            "campaigns_deleted": before["campaigns"] - after["campaigns"],
            "erased": before["people"] > after["people"] and before["campaigns"] == after["campaigns"],
        }
        if after != before:
            await self.start_afresh()
        return seen, did

    def _summary(self):
        with closing(sqlite3.connect(self._file)) as database:
            return {
                "facts": set(database.execute("SELECT campaign, entry, line, json_extract(data, '$.kind') FROM facts")),
                "campaigns": database.execute("SELECT count(*) FROM campaigns WHERE whole").fetchone()[0],
                "people": database.execute("SELECT count(DISTINCT account) FROM people").fetchone()[0],
            }

    def _dispatch(self, control):
        person, backend = self.person(control["who"], control["channel"]), self.game.env.backend
        data, source = {"custom_id": control["id"]}, {}
        if card := control["card"]:
            flags = LAYOUT | PRIVATE * card["private"]
            message = backend.create_message(
                person.channel.id, backend.bot_user.id, components=card["components"], flags=flags, broadcast=False
            )
            source = {"extra": {"message": dict(message_payload(backend, message))}, "source_message_id": message.id}
        if control["kind"] == "form":
            data["components"] = [{"type": 18, "component": _field(*each)} for each in control["fields"].items()]
        elif control["kind"] == "menu":
            data |= {"component_type": MENU, "values": control["values"]}
        else:
            data["component_type"] = BUTTON
        kind = SUBMIT if control["kind"] == "form" else CLICK
        return _dispatch_actor_interaction(person.actor, kind, person.channel, data, **source)


def _field(key, value):
    return {"custom_id": key} | (
        {"type": MENU, "values": value} if isinstance(value, list) else {"type": 4, "value": value}
    )


@asynccontextmanager
async def upgraded(release, then, scratch):
    """`then` is the release's controls.json."""
    file = shutil.copy(release / "everything.db", scratch)
    async with playing(f"sqlite:///{file}") as game:
        server = Upgraded(game, file, then)
        await server.move_in()
        with closing(server._fresh):
            yield server
