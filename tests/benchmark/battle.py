"""What a battle costs in requests, and leaves in the channel."""

import re
from collections import Counter

from tests.benchmark.report import section
from tests.benchmark.running import accepted, stage, start
from tests.benchmark.seating import HEROES, seat
from tests.benchmark.tour import control
from tests.wire.loopback import Reply
from tests.wire.loopback.protocol import EPHEMERAL, Component

ROLLS, PLAYERS, ENEMIES = 28, 2, 2
PAUSE = 1.1  # seconds of quiet after each tap: longer than the bot waits to merge edits, as people's pauses are
REQUESTS = {
    "Answers to taps": r"POST /interactions/.*",
    "Follow-ups": r"\w+ /webhooks/.*",
    "Edits in the background": r"PATCH /channels/.*",
    "Deletions in the background": r"DELETE /channels/.*",
}


class Battle:
    """Each person does what the channel's latest card asks of them."""

    def __init__(self, seats):
        self.seats, self.taps = seats, 0

    @property
    def public(self):
        return [message for message in self.seats.channel.messages if not message["flags"] & EPHEMERAL]

    async def tap(self, action):
        self.taps += 1
        reply = accepted(await action)
        await self.seats.gm.discord.settle(PAUSE)
        return reply

    async def begin(self):
        """With hit points enough that nobody falls, so that the dice don't change the count."""
        channel, gm = self.seats.channel, self.seats.gm
        await self.tap(gm.slash(channel, "battle start"))
        for hero in HEROES[:PLAYERS]:
            await self.tap(gm.slash(channel, "battle add", object=hero, hp=ROLLS))
        await self.tap(gm.slash(channel, "battle add", object="Goblin", count=ENEMIES, hp=ROLLS))

    async def turn(self):
        tracker, menu = self._latest("attack", Component.STRING_SELECT)
        who = self._asked(tracker)
        await self.tap(who.select(tracker, menu["custom_id"], menu["options"][0]["value"]))
        if who is self.seats.gm:
            defence, button = self._latest("roll", Component.BUTTON)
            await self.tap(self._asked(defence).click(defence, button["custom_id"]))

    def _latest(self, name, kind):
        cards = map(Reply.of, reversed(self.public))
        return next((card, found) for card in cards if (found := control(card, name, kind)))

    def _asked(self, card):
        named = re.findall(r"<@(\d+)>", card.text)[-1:]
        return next((player for player in self.seats.players if player.id in named), self.seats.gm)


async def run():
    async with stage() as (discord, folder):
        seats = seat(discord, "Table")
        await start(discord, folder)
        await seats.gm.slash(seats.channel, "campaign start", name="The Salt Road")
        for player, hero in zip(seats.players[:PLAYERS], HEROES, strict=False):
            await player.slash(seats.channel, "object create", name=hero)
        await discord.settle(PAUSE)
        battle = Battle(seats)
        before = len(battle.public)
        discord.calls.clear()
        await battle.begin()
        for _ in range(ROLLS):
            await battle.turn()
        await battle.tap(seats.gm.slash(seats.channel, "battle end"))
        left, calls = battle.public[before:], list(discord.calls)
    if (rolled := sum("<:d6_" in Reply.of(message).text for message in left)) < ROLLS:
        raise RuntimeError(f"only {rolled} of the messages show dice")
    kinds = Counter(name for call in calls for name, route in REQUESTS.items() if re.fullmatch(route, call.route))
    section(
        f"A battle of {ROLLS} rolls",
        f"{PLAYERS} players fight {ENEMIES} goblins in Good, Better, Best, from /battle start to /battle end, with a "
        f"pause of {PAUSE} s after each tap and the channel's rate limits in force. Nobody falls.",
        ["", "Count"],
        [
            ["Messages left in the channel", len(left)],
            ["Taps", battle.taps],
            ["HTTP calls", len(calls)],
            *([name, kinds[name]] for name in REQUESTS),
            ["Calls that failed or were rate-limited", sum(call.status >= 400 for call in calls)],
        ],
    )
