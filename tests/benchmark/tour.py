"""People at one table who note every reply under the name of what they did."""

import asyncio
from collections import defaultdict

from tests.benchmark.running import accepted, finished
from tests.wire.loopback.protocol import Component, label, walk

QUIET = 0.004  # seconds with no request from the bot, after which its follow-ups are taken to be over
COLD = ("/karma", "/play", "/history", "/stats", "/undo")  # a restart takes seconds, and loading is the same for all
TRIES = 60  # at something that the dice must allow


class Tour:
    def __init__(self, seats, restart=None, quiet=QUIET):
        """With `restart`, the first use of each step in COLD is the first thing that a new process does."""
        self.seats, self._restart, self._quiet = seats, restart, quiet
        self.gm, self.player, self.discord = seats.gm, seats.players[0], seats.gm.discord
        self.replies = defaultdict(list)

    async def slash(self, who, path, /, *, where=None, case="", **options):
        channel = where or self.seats.channel
        return await self._note(f"/{path}", case, lambda: who.slash(channel, path, **options))

    async def suggest(self, where, path, option, typed, /, **options):
        def send():
            return self.gm.autocomplete(where, path, option, **{option: typed}, **options)

        if not (await self._note(f"suggest /{path} {option}", "typed" if typed else "empty", send)).choices:
            raise RuntimeError(f"/{path} suggested nothing for {option}: {typed!r}")

    async def press(self, who, reply, name, text="", *, case=""):
        """The button of the control `name` whose label has `text`."""
        button = await self._offered(reply, name, Component.BUTTON, text)
        return await self._note(f"click {name}", case, lambda: who.click(reply, button["custom_id"]))

    async def pick(self, who, reply, name, value=None, *, case="menu"):
        menu = await self._offered(reply, name, Component.STRING_SELECT)
        value = value or menu["options"][0]["value"]
        return await self._note(f"click {name}", case, lambda: who.select(reply, menu["custom_id"], value))

    async def submit(self, who, form, /, **fields):
        return await self._note(f"form {_name(form.payload)}", "", lambda: who.submit(form, fields))

    async def turn(self, who, reply, name):
        """To the next page, by the last button of the control `name`."""
        *_, button = controls(reply, name, Component.BUTTON)
        return await self._note(f"click {name}", "", lambda: who.click(reply, button["custom_id"]))

    async def finish(self, who, roll):
        """Makes a roll's choices by its buttons, until none is left."""
        while button := control(roll, "choose", Component.BUTTON):
            roll = await self.press(who, roll, "choose", label(button))
        return roll

    async def find(self, who, path, name):
        """The first page of a list that has a button of the control `name`."""
        page = await self.slash(who, path)
        for _ in range(TRIES):
            if control(page, name, Component.BUTTON):
                return page
            page = await self.turn(who, page, path)
        raise RuntimeError(f"no {name} button in /{path}")

    async def until(self, name, act):
        """Acts again until the dice bring up the control `name`."""
        for _ in range(TRIES):
            if controls(reply := await act(), name, Component.BUTTON) or controls(reply, name, Component.STRING_SELECT):
                return reply
        raise RuntimeError(f"no {name} button in {TRIES} tries: {reply.text}")

    async def _offered(self, reply, name, kind, text=""):
        """It may be on a follow-up that is still on its way."""
        for _ in range(TRIES):
            if found := control(reply, name, kind, text):
                return found
            await asyncio.sleep(0.02)
        raise RuntimeError(f"no control {name} among {reply.buttons}: {reply.text}")

    async def _note(self, step, case, send):
        if self._restart and (step, case) not in self.replies and step in COLD:
            await self._restart()
        reply = await send()
        await finished(reply)
        await self.discord.settle(self._quiet)
        self.replies[step, case].append(accepted(reply))
        return reply


def control(reply, name, kind, text=""):
    return next((item for item in controls(reply, name, kind) if text in label(item)), None)


def controls(reply, name, kind):
    items = (item for message in reversed(reply.messages) for item in walk(message["components"]))
    return [item for item in items if item["type"] == kind and _name(item) == name]


def value_of(reply, name, text):
    """Of the option with this label, in the menu of the control `name`."""
    options = control(reply, name, Component.STRING_SELECT)["options"]
    return next((option["value"] for option in options if option["label"] == text), None)


def _name(item):
    return item["custom_id"].split(":")[1]
