"""Today's bot on a copy of a release's database, and using the controls that the release posted."""

import asyncio
import json
import re
import shutil
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from simcord.actors import _dispatch_actor_interaction
from simcord.backend.serializers import message_payload

from bot.chat import call
from tests.play.harness import BUTTON, MENU, parts, playing

PEOPLE = ("gm", "mira", "jonas")
CLICK, SUBMIT = 3, 5
BOX, LABEL, UPLOAD = 4, 18, 19
PRIVATE, LAYOUT = 1 << 6, 1 << 15
DISCORD_IDS = [
    ("campaigns", "guild"),
    ("people", "account"),
    ("channels", "id"),
    ("cards", "channel"),
    ("library_items", "account"),
    ("library_changes", "account"),
]


async def seated(game, channel, name, **options):
    """A new campaign in a new channel, in which Mira plays Ada and Jonas plays Bram."""
    place = game.guild.create_text_channel(channel)
    gm, mira, jonas = (getattr(game, person).at(place) for person in PEOPLE)
    await gm("campaign start", name=name, **options)
    await mira("object create", name="Ada")
    await jonas("object create", name="Bram")
    return gm, mira, jonas


async def agreed(person, seen):
    """Answers any questions with their first button."""
    while answers := [item for item in controls_on(seen) if name_of(item["custom_id"]) == "reply"]:
        seen = await person.click(seen, answers[0]["label"])
    return seen


def controls_on(seen):
    return [item for message in seen.messages for kind in (BUTTON, MENU) for item in parts(message, kind)]


def name_of(id):
    return id.split(":")[1]


class Frozen:
    """A server whose database is put back after each use of a control. `folder` has the files that forms are given."""

    def __init__(self, game, channels, folder):
        self.game, self.channels, self.folder = game, channels, folder
        self._file, self._fresh = game.store.database.file, sqlite3.connect(":memory:")
        self.dice = []  # that the last control drew

    def person(self, name, channel):
        return getattr(self.game, name).at(self.channels[channel])

    def freeze(self):
        with closing(sqlite3.connect(self._file)) as database:
            database.backup(self._fresh)

    def close(self):
        self._fresh.close()

    async def use(self, control):
        """Returns the answer, and what the control did. The database is then as it was."""
        before = self._summary()
        with (
            patch.object(call, "refusal_card", wraps=call.refusal_card) as refusal,
            patch.object(call, "stale_card", wraps=call.stale_card) as stale,
        ):
            seen = await self.game.act(self._dispatch(control))
            if control.get("agree"):
                seen = await agreed(self.person(control["who"], control["channel"]), seen)
        self.dice = [face for _, face in max((dice.drawn for dice in self.game._made), key=len, default=())]
        after = self._summary()
        did = {
            "facts": [kind for *_, kind in sorted(after["facts"] - before["facts"])],
            "form": list(seen.form) if seen.result.modal else None,
            "answer": None if seen.result.modal else "private" if seen.private else "public",
            "campaigns_deleted": before["campaigns"] - after["campaigns"],
            "erased": before["people"] > after["people"] and before["campaigns"] == after["campaigns"],
            "refused": refusal.called or stale.called,
            "stored": after != before,
            "leads_to": sorted({name_of(item["custom_id"]) for item in controls_on(seen)}),
        }
        if did["stored"]:
            await self._rewind()
        return seen, did

    async def _rewind(self):
        """The keeper forgets what it has read, which is far quicker than a restart."""
        with closing(sqlite3.connect(self._file)) as database:
            self._fresh.backup(database)
        keeper = self.game.keeper
        for campaign in list(keeper._cache):
            keeper._cache.evict(campaign)
        keeper._last_change.clear()
        await keeper.open(keeper.door)

    def _summary(self):
        with closing(sqlite3.connect(self._file)) as database:
            return {
                "facts": set(database.execute("SELECT campaign, entry, line, json_extract(data, '$.kind') FROM facts")),
                "moves": database.execute("SELECT count(*) FROM ledger").fetchone()[0],
                "kept": set(database.execute("SELECT id FROM library_items")),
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
            fields = [_field(*each) for each in control["fields"].items()]
            for key, name in control.get("files", {}).items():
                [file] = backend.store_attachments(person.channel.id, [(name, (self.folder / name).read_bytes())])
                fields.append({"custom_id": key, "type": UPLOAD, "values": [file["id"]]})
                data["resolved"] = {"attachments": {file["id"]: file}}
            data["components"] = [{"type": LABEL, "component": field} for field in fields]
        elif control["kind"] == "menu":
            data |= {"component_type": MENU, "values": control["values"]}
        else:
            data["component_type"] = BUTTON
        kind = SUBMIT if control["kind"] == "form" else CLICK
        return _dispatch_actor_interaction(person.actor, kind, person.channel, data, **source)


def _field(key, value):
    return {"custom_id": key} | (
        {"type": MENU, "values": value} if isinstance(value, list) else {"type": BOX, "value": value}
    )


class Upgraded(Frozen):
    """The release's server, people and channels are played by today's."""

    def __init__(self, game, release, then):
        super().__init__(game, {name: game.guild.create_text_channel(name) for name in then["channels"]}, release)
        self._ids = {then["server"]: game.guild.id}
        self._ids |= {id: getattr(game, name).id for name, id in then["people"].items()}
        self._ids |= {id: self.channels[name].id for name, id in then["channels"].items()}

    def today(self, data):
        """With today's Discord ids."""
        return json.loads(re.sub(r"\d{15,}", lambda id: str(self._ids.get(int(id[0]), id[0])), json.dumps(data)))

    async def move_in(self):
        with closing(sqlite3.connect(self._file)) as database:
            database.create_function("today", 1, lambda id: self._ids.get(-id) if id else None)
            for table, column in DISCORD_IDS:
                database.execute(f"UPDATE {table} SET {column} = -{column}")  # an old id may be another's new one
                database.execute(f"UPDATE {table} SET {column} = today({column})")
            database.commit()
        self.freeze()
        await self.game.env.advance_time(60)  # or new interactions would repeat the ids of the stored ones
        await self.game.restart()

    async def use(self, control):
        return await super().use(self.today(control))


@contextmanager
def undisturbed():
    """No start sends the stored reminders, however many years have passed, and no job waits for a process to start."""
    with (
        patch("bot.reminders.sending.time", SimpleNamespace(time=lambda: 0)),
        patch("bot.jobs.worker.run", lambda work, *_: asyncio.to_thread(work)),
    ):
        yield


@asynccontextmanager
async def upgraded(release, then, scratch):
    """`then` is the release's controls.json."""
    file = shutil.copy(release / "everything.db", scratch)
    with undisturbed():
        async with playing(f"sqlite:///{file}") as game:
            with closing(Upgraded(game, release, then)) as server:
                await server.move_in()
                yield server
