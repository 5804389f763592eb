"""The real bot under simcord, driven as people drive it."""

import re
from collections import namedtuple
from contextlib import asynccontextmanager
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

import simcord
from simcord.components import walk_components

from bot.client import Tablekeeper
from bot.storage.database import Database, url_of
from bot.storage.keeper import Keeper, draw_dice
from bot.storage.store import Store
from bot.storage.tables import metadata
from core.basics.dice import ScriptedDice, Seeds

BUTTON, MENU, TEXT = 2, 3, 10
_EMPTY = bytearray()  # a database with its tables and nothing in them


def parts(message, kind):
    return [item for item in walk_components(message.components) if item["type"] == kind]


class Seen:
    """The messages that answered one action. Later edits show in them."""

    def __init__(self, game, result):
        assert result.acknowledged
        self.game, self.result, self.owner = game, result, result._interaction.user_id
        self.messages = [message for message in (result.response, *result.followups) if message]
        self._pinged = [
            id for each in self.messages if not each._message.edited_timestamp for id in each._message.ping_user_ids
        ]
        for message in self.messages:  # simcord counts characters more leniently than Discord might
            assert sum(len(item["content"].encode("utf-16-le")) for item in parts(message, TEXT)) <= 8000

    @property
    def markdown(self):
        return "\n".join(item["content"] for message in self.messages for item in parts(message, TEXT))

    @property
    def text(self):
        """As it reads on screen."""
        commands = re.sub(r"(?<!\\)<(/[a-z0-9 ]+):[0-9]+>|(?<!\\)`(/[a-z0-9 ]+)`", r"\1\2", self.markdown)
        return re.sub(r"\\(.)|\*\*", lambda match: match[1] or "", commands)

    @property
    def private(self):
        return bool(self.messages) and all(message.ephemeral for message in self.messages)

    @property
    def buttons(self):
        return [item["label"] for message in self.messages for item in parts(message, BUTTON)]

    @property
    def menus(self):
        """Each menu's options, as label and description, by its placeholder."""
        return {
            item["placeholder"]: {option["label"]: option.get("description") for option in item["options"]}
            for message in self.messages
            for item in parts(message, MENU)
        }

    @property
    def pinged(self):
        """simcord counts an edit's mentions as pings, and Discord doesn't."""
        return self._pinged

    @property
    def gone(self):
        """Whether all of it has been deleted since. It can still be clicked, as from a screen that lags."""
        return not any(each.id in self.game.env.backend.messages[each.channel_id] for each in self.messages)

    @property
    def form(self):
        """The open form's fields, by id."""
        return {item["component"]["custom_id"]: item["component"] for item in self.result.modal["components"]}

    async def files(self):
        return {file.filename: await file.read() for message in self.messages for file in message.attachments}

    def refused(self, *words):
        assert self.private, self.text
        for word in words:
            assert word in self.text, self.text
        return True


class Person:
    def __init__(self, game, actor, channel):
        self.game, self.actor, self.channel, self.id = game, actor, channel, actor.id

    def speaks(self, locale):
        """Sets their Discord to another language, such as "pt-BR"."""
        self.game.locales[str(self.id)] = locale

    def at(self, channel):
        return Person(self.game, self.actor, channel)

    async def __call__(self, command, /, **options):
        options = {key: value.actor if isinstance(value, Person) else value for key, value in options.items()}
        where = (self.channel,) if self.channel else ()
        return await self.game.act(self.actor.slash(*where, command, **options))

    async def suggestions(self, command, option, typed="", /, **filled):
        choices = await self.actor.autocomplete(self.channel, command, option, typed, **filled)
        assert len(choices) <= 25
        assert all(0 < len(choice["name"]) <= 100 and len(choice["value"]) <= 100 for choice in choices)
        return {choice["name"]: choice["value"] for choice in choices}

    async def click(self, seen, label):
        found = [(m, item) for m in reversed(seen.messages) for item in parts(m, BUTTON) if item["label"] == label]
        assert found, f"no button {label!r} among {seen.buttons} on: {seen.text}"
        return await self._use(found[0][0], found[0][1]["custom_id"])

    async def pick(self, seen, *labels):
        """From the first menu that offers all of these."""
        for message in reversed(seen.messages):
            for menu in parts(message, MENU):
                values = {option["label"]: option["value"] for option in menu["options"]}
                if all(label in values for label in labels):
                    picked = [values[label] for label in labels]
                    return await self._use(message, menu["custom_id"], *picked)
        raise AssertionError(f"no menu offers {labels} among {seen.menus} on: {seen.text}")

    async def submit(self, seen, fields=None, /, **more):
        """Fields that are left alone keep what they were filled with."""
        assert seen.result.modal, seen.text
        filled = {key: field["value"] for key, field in seen.form.items() if field.get("value")}
        return await self.game.act(self.actor.submit_modal(seen.result, filled | (fields or {}) | more))

    async def press(self, custom_id, seen, *values):
        """A click on a control that the card has since lost: the second of a double click, or from an old screen."""
        data = {"custom_id": custom_id, "component_type": MENU if values else BUTTON}
        data |= {"values": list(values)} if values else {}
        return await self.game.act(simcord.actors._component_interaction(self.actor, seen.messages[0]._message, data))

    async def _use(self, message, custom_id, *values):
        if message.id not in self.game.env.backend.messages[message.channel_id]:
            return await self.press(custom_id, SimpleNamespace(messages=[message]), *values)
        if values:
            return await self.game.act(self.actor.select(message, list(values), custom_id=custom_id))
        return await self.game.act(self.actor.click(message, custom_id=custom_id))

    async def send_form(self, custom_id, seen, fields):
        """A form that this person was never shown."""
        inputs = [
            {"type": 18, "component": {"type": 4, "custom_id": key, "value": text}} for key, text in fields.items()
        ]
        channel = next(each for each in self.game.guild.channels.values() if each.id == seen.messages[0].channel_id)
        return await self.game.act(
            self.actor._dispatch_interaction(5, channel, {"custom_id": custom_id, "components": inputs})
        )


def id_of(seen, label):
    """Of a button by its label, or a menu by its placeholder."""
    controls = [item for message in seen.messages for kind in (BUTTON, MENU) for item in parts(message, kind)]
    return next(item["custom_id"] for item in controls if label in (item.get("label"), item.get("placeholder")))


class Game:
    """A server with a GM, Gwen, and two players, Mira and Jonas."""

    def __init__(self, store):
        self.store, self._script, self._made, self._seed = store, [], [], None
        self.locales = {}  # by account

    def new_bot(self):
        self.keeper = Keeper(self.store, self._dice)
        self.bot = Tablekeeper(self.keeper, shard_count=1)
        self.bot.desk.redrawing.rest = 0
        return self.bot

    async def seat(self, env):
        self.env, self.guild = env, env.create_guild()
        env.backend.emit = partial(self._emit, env.backend.emit)
        self.channel = self.guild.create_text_channel("play")
        self.gm, self.mira, self.jonas = map(self.join, ("Gwen", "Mira", "Jonas"))
        await env.settle()

    def join(self, name, **options):
        return Person(self, self.guild.add_member(self.env.create_user(name), **options), self.channel)

    def in_dm(self, person):
        return Person(self, person.actor.user, None)

    def dice(self, *faces):
        """The next dice to be drawn. With none scripted, they are the real ones."""
        assert not self._script, f"these dice were never drawn: {self._script}"
        self._script = list(faces)

    def seed_dice(self, seed):
        """Unscripted dice are the same on every run."""
        self._seed = Seeds(bytes([seed]), bytes([seed, seed]))

    def seal_dice(self):
        """They come from the campaign's own seed, as in real play."""
        self._seed = None

    async def restart(self):
        await self.env.restart_bot(self.new_bot())

    async def act(self, action):
        self._made = []
        result = await action
        await self.bot.desk.redrawing.settled()
        del self._script[: max((len(dice.drawn) for dice in self._made), default=0)]
        return Seen(self, result)

    async def entries(self):
        """How many moves have been stored in all, to show that a refusal changed nothing."""
        async with self.store.database.reading() as connection:
            return (await connection.exec_driver_sql("SELECT count(*) FROM ledger")).scalar()

    async def stored(self):
        """Every row in the database, by table."""
        async with self.store.database.reading() as connection:
            found = {table.name: (await connection.execute(table.select())).all() for table in metadata.sorted_tables}
        return {name: _in_full(rows) for name, rows in found.items() if rows and name != "stored_form"}

    def _emit(self, emit, event, payload):
        """simcord has everyone speak English."""
        if event == "INTERACTION_CREATE":
            payload["locale"] = self.locales.get(payload.get("member", payload)["user"]["id"], payload["locale"])
        return emit(event, payload)

    def _dice(self, seed, interaction):
        """A move may be run more than once, and cards are drawn with dice that are never thrown."""
        dice = ScriptedDice(self._script) if self._script else draw_dice(self._seed or seed, interaction)
        self._made.append(dice)
        return dice


def _in_full(rows):
    """SQLAlchemy's own rows cut long values short when printed, which would hide them from a search."""
    return list(map(namedtuple("Row", rows[0]._fields)._make, rows))


@asynccontextmanager
async def playing(database_url):
    await _lay_tables(Database(database_url).file)
    async with Store(database_url) as store, _connected(Game(store)) as game:
        yield game


async def _lay_tables(file):
    """Migrating costs more than most tests do, so it is done once and the empty database is copied."""
    if not file or file.exists():
        return
    if not _EMPTY:
        async with Store(url_of(file)):
            pass
        _EMPTY.extend(file.read_bytes())
    file.write_bytes(_EMPTY)


@asynccontextmanager
async def _connected(game):
    with (
        patch("bot.chat.channels.A_SECOND", 10**6),  # simcord has no rate limit, and its clock stands still
        patch("bot.reminders.sending.INTERVAL", 10**6),  # tests say when to look, so a slow run plays as a quick one
    ):
        env = simcord.Env(game.new_bot(), settle_timeout=30)  # simcord.run can't span a fixture's set-up and tear-down
        env._settle_internal = partial(env._settle_internal, idle=0.002)  # or one interaction in twenty idles for 50 ms
        await env.start()
        try:
            await game.seat(env)
            yield game
        finally:
            await env.shutdown()
        env.raise_errors()
