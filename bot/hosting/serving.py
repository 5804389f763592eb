"""Running the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import AbstractAsyncContextManager, nullcontext, suppress

from bot.client import Tablekeeper
from bot.hosting.backups import Backups
from bot.hosting.reaching import explained, point_at_discord, point_at_gateway, token_of
from bot.hosting.schedule import Schedule
from bot.settings import Settings
from bot.storage.keeper import Keeper
from bot.storage.store import Store

log = logging.getLogger(__name__)


def login_delay(remaining: int, total: int, reset_after: float, needed: int) -> float:
    """Seconds to wait before connecting. Discord resets the token of a bot that uses up its logins for the day, so
    once half are gone, the rest are spread over the time that is left. A tenth are never touched."""
    if remaining >= total / 2:
        return 0
    return reset_after / max(1, (remaining - total // 10) // needed)


async def serve(settings: Settings) -> None:
    token, stop = token_of(settings), asyncio.Event()
    for each in _stop_signals():
        with suppress(NotImplementedError):  # on Windows, Ctrl+C cancels us instead
            asyncio.get_running_loop().add_signal_handler(each, stop.set)
    shards = settings.shard_count, settings.shard_ids
    async with (
        Store(settings.database_url.get_secret_value(), *shards) as store,
        _backing_up(settings, store),
        Tablekeeper(Keeper(store), *shards, servers=settings.servers) as client,
    ):
        point_at_discord(client, settings)
        running = asyncio.create_task(_connect(client, token, settings))
        stopping = asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                running.result()
            log.info("Stopping, once the moves under way have been answered.")
        finally:
            await client.wind_down()
            for task in (running, stopping):
                task.cancel()
    log.info("Stopped. Everything is saved.")


def shorten_pauses() -> None:
    """Those of the garbage collector, once start-up is over."""
    gc.freeze()  # what start-up made lives for good
    # Most objects die with their interaction, unaided. A campaign that is being loaded is scanned in small portions.
    gc.set_threshold(6_000, 0, 150)


def _stop_signals() -> list[signal.Signals]:
    """Closing the terminal sends SIGHUP. Under `nohup` it is ignored, and must stay so."""
    signals = [signal.SIGTERM, signal.SIGINT]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signals.append(signal.SIGHUP)
    return signals


def _backing_up(settings: Settings, store: Store) -> AbstractAsyncContextManager[None]:
    backups = Backups.of(settings, store.database)
    return Schedule(backups, store).running() if backups else nullcontext()


async def _connect(client: Tablekeeper, token: str, settings: Settings) -> None:
    with explained():
        await client.login(token)
        shards, gateway, logins = await client.http.get_bot_gateway()
        client.shard_count = client.shard_count or shards
        point_at_gateway(gateway, settings)
        needed = len(client.shard_ids or range(client.shard_count))
        if delay := login_delay(logins["remaining"], logins["total"], logins["reset_after"] / 1000, needed):
            log.warning(
                "Only %d of today's logins are left. Waiting %d seconds to spare them.", logins["remaining"], delay
            )
            await asyncio.sleep(delay)
        print(f"Tablekeeper is running. Invite it to a server with:\n{client.invite_link}", flush=True)
        shorten_pauses()
        await client.connect()
