"""The real bot in simcord's browser preview, on a throwaway database."""

import asyncio
import signal
import webbrowser
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from simcord.backend.access import can_access_message

from bot.chat.dice import EMOJI
from bot.client import Tablekeeper
from bot.hosting.preview import pictured_dice, preview_of
from bot.storage.keeper import Keeper
from bot.storage.store import Store
from bot.trouble import Trouble
from core.adventures.files import shipped

WELCOME = """\
The demo is at {url}

An adventure has begun. You are Mira, a player: press Roll, and take a character.
Change the viewer to play Jonas, or Gwen the GM, whose /play has the next scene and her notes.
Type a command and pick it from the list; pasting won't work. To try the other two games, have Gwen
use /campaign end and then /play.
Nothing is kept. Press Ctrl+C to stop."""
ADVENTURE = "goose"
AUTOCOMPLETE_ANSWER = 8


async def play(port: int | None, browser: bool) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    with TemporaryDirectory(prefix="tablekeeper-demo-") as folder:
        async with (
            Store(f"sqlite:///{Path(folder) / 'demo.db'}") as store,
            simcord.run(_client(store), check_errors=False, settle_timeout=30) as env,
        ):
            _keep_time(env)
            await _host(env, port, browser, stop)


def _client(store: Store) -> Tablekeeper:
    client = Tablekeeper(Keeper(store), shard_count=1)
    client.desk.redrawing.rest = 0  # simcord shows a move only once the bot is idle, and has no rate limit to spare
    return client


def _keep_time(env: simcord.Env) -> None:
    """simcord's clock stands still. Its own way to move it would turn away a click that came meanwhile."""
    env.backend.advance_clock(max(0, (datetime.now(UTC) - env.now()).total_seconds()))


async def _begin(env: simcord.Env) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """As any GM would: start an adventure, and play the first thing in it."""
    if env.bot.user:
        await env.bot.user.edit(username="Tablekeeper")
    guild = env.create_guild("Tablekeeper demo")
    channel = guild.create_text_channel("adventure")
    mira, jonas, gwen = (guild.add_member(env.create_user(name)) for name in ("Mira", "Jonas", "Gwen"))
    await env.settle()
    started = await gwen.slash(channel, "campaign start", adventure=shipped()[ADVENTURE].name)
    await gwen.click(started.followups[-1], label="Play now")
    return channel, [mira, jonas, gwen]


async def _host(env: simcord.Env, port: int | None, browser: bool, stop: asyncio.Event) -> None:
    with pictured_dice(env) as assets:
        channel, viewers = await _begin(env)
        try:
            async with preview_of(env, channel, viewers, assets, port or None) as preview:
                print(WELCOME.format(url=preview.url), flush=True)
                if browser:
                    await asyncio.to_thread(webbrowser.open, preview.url)
                await _keep_fresh(env, preview, stop)
        except (OSError, simcord.SetupError) as error:
            raise Trouble(f"The demo can't be served: {error}\nTry another --port, or leave it out.") from None


async def _keep_fresh(env: simcord.Env, preview: simcord.Preview, stop: asyncio.Event) -> None:
    """Other tabs learn of a move only from a refresh, which interrupts typing, so it waits for a write."""
    seen, closed = len(env.http_requests), asyncio.ensure_future(preview.wait_closed())
    rolls = _rolls(env, preview.channel.id)
    while not stop.is_set() and not (await asyncio.wait([closed], timeout=0.1))[0]:
        _keep_time(env)
        requests = env.http_requests
        with suppress(simcord.SetupError):  # a move is under way, so try again
            if any(
                each.method != "GET" and (each.json or {}).get("type") != AUTOCOMPLETE_ANSWER
                for each in requests[seen:]
            ):
                now = _rolls(env, preview.channel.id)
                _follow(env, preview, now - rolls)
                await preview.refresh()
                rolls = now
            seen = len(requests)
    closed.cancel()


def _rolls(env: simcord.Env, channel: int) -> set[int]:
    return {each.id for each in env.backend.messages[channel].values() if EMOJI.search(str(each.components))}


def _follow(env: simcord.Env, preview: simcord.Preview, new_rolls: set[int]) -> None:
    """A tab scrolls only to its target, so a reply would land out of sight. simcord has no public way to move that.

    Dice come before the latest message, since on a phone the tracker that follows them fills the screen.
    """
    channel = preview.channel.id
    for page in preview._pages.values():
        messages = env.backend.messages[channel].values()
        visible = {each.id for each in messages if can_access_message(env, channel, each, page.viewer)}
        page.target_id = max(visible & new_rolls or visible, default=None)
