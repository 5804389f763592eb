"""`tablekeeper campaigns` and `tablekeeper delete-campaign`."""

from collections import defaultdict

import typer

from bot.campaign.listings import day
from bot.hosting.inspecting import existing, inspecting
from bot.servers.retention import KEPT
from bot.storage import directory, schema
from bot.storage.database import Database, Unavailable
from bot.storage.directory import Listing
from bot.storage.store import Store
from bot.trouble import Trouble
from core.basics.text import tidy


def pending_deletion(server: int, left: int) -> str:
    return f"Server {server}: unless the bot is added again, its campaigns will be deleted on {day(left + KEPT)}."


async def list_campaigns(url: str) -> None:
    """It only reads, so the bot may be running."""
    listings, departures = await _read(url)
    by_server = defaultdict[int, list[Listing]](list)
    for listing in listings:
        by_server[listing.server].append(listing)
    for server, found in by_server.items():
        if server in departures:
            print(pending_deletion(server, departures[server]))
        else:
            print(f"Server {server}")
        print("\n".join(f"  {_line(listing)}" for listing in found))
    if not listings:
        print("There are no campaigns.")


async def delete_campaign(url: str, id: int, yes: bool) -> None:
    """Opening the store refuses a database that a bot is using, and keeps any from starting meanwhile."""
    listings, _ = await _read(url)
    listing = next((each for each in listings if each.id == id), None)
    if listing is None:
        raise Trouble(f"There is no campaign {id}. `tablekeeper campaigns` lists them.")
    async with Store(url) as store:
        print(_line(listing))
        if not yes:
            typer.confirm("Delete it for good?", abort=True)
        print("Deleting it. A long history takes a while.", flush=True)
        try:
            await store.retire(id)
        except Unavailable as outage:
            raise Trouble(f"Nothing was deleted. {outage}") from None
        finished = await store.purge(id)
    print("Deleted." if finished else "It is out of reach. The bot will remove the rest of it when it next starts.")


async def _read(url: str) -> tuple[list[Listing], dict[int, int]]:
    database = Database(url)
    if database.file:
        existing(database.file)
    async with inspecting(database) as connection:
        if await connection.run_sync(schema.age_of) != schema.latest():
            raise Trouble("This database isn't set up for this version yet. Start the bot once, then try again.")
        return await directory.listings(connection), await directory.departed(connection)


def _line(listing: Listing) -> str:
    state = "ended" if listing.ended or not listing.channels else f"running in channel {listing.channels[0]}"
    gm = f"GM {listing.gm}" if listing.gm else "no GM"
    return f"{listing.id}  {tidy(listing.name)}  ({state}, {gm}, last played {day(listing.played)})"
