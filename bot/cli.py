"""The command line. Each command imports what it needs, so that the small ones start at once."""

import asyncio
import logging
import sys
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.trouble import Trouble

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def run(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False
) -> None:
    """Good, Better, Best, Lucky 7 and TASC on Discord. With no command, runs the bot."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a path or a name may not fit the console's encoding
    if version:
        from importlib import metadata

        print(f"Tablekeeper {metadata.version('tablekeeper')}")
        raise typer.Exit
    if context.invoked_subcommand:
        return
    with advice(), suppress(KeyboardInterrupt):
        from bot.settings import read_settings

        settings = read_settings()
        from bot.hosting.serving import serve
        from bot.hosting.starting import get_ready

        start_logging(settings.log_level)
        fastest_loop()(serve(get_ready(settings)))


@app.command()
def demo(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Where to serve it; any free port if left out.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open it in your browser.")] = True,
) -> None:
    """Play the real bot in a browser, with no Discord account or token."""
    start_logging("ERROR")
    with advice(), suppress(KeyboardInterrupt):
        from bot.hosting.demo import play

        asyncio.run(play(port, browser))


@app.command()
def doctor() -> None:
    """Check the install, settings, token, database and backups."""
    start_logging("ERROR")
    with advice():
        from bot.hosting.doctor import examine

        if not asyncio.run(examine()):
            raise typer.Exit(1)


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="A new file for the copy.")]) -> None:
    """Copy the SQLite database, even while the bot runs."""
    with advice():
        from bot.hosting.backups import back_up_now
        from bot.settings import read_settings

        back_up_now(read_settings().database_url.get_secret_value(), file)


@app.command()
def restore(
    file: Annotated[Path | None, typer.Argument(help="A backup. Leave it out to list them.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Don't ask first.")] = False,
) -> None:
    """List the backups, or go back to one, with the bot stopped."""
    with advice():
        from bot.hosting import restoring
        from bot.settings import read_settings

        restoring.restore(read_settings(), file, yes)


@app.command()
def campaigns() -> None:
    """List every campaign, even while the bot runs."""
    with advice():
        from bot.hosting.campaigns import list_campaigns
        from bot.settings import read_settings

        asyncio.run(list_campaigns(read_settings().database_url.get_secret_value()))


@app.command()
def delete_campaign(
    id: Annotated[int, typer.Argument(help="From `tablekeeper campaigns`.")],
    yes: Annotated[bool, typer.Option("--yes", help="Don't ask first.")] = False,
) -> None:
    """Delete one campaign for good, with the bot stopped."""
    with advice():
        from bot.hosting import campaigns
        from bot.settings import read_settings

        asyncio.run(campaigns.delete_campaign(read_settings().database_url.get_secret_value(), id, yes))


@app.command()
def copy_db(url: Annotated[str, typer.Argument(help="An empty database: postgresql://user:password@host/db")]) -> None:
    """Copy the SQLite database to PostgreSQL, with the bot stopped."""
    with advice():
        from bot.hosting.copying import copy_database
        from bot.settings import read_settings

        asyncio.run(copy_database(read_settings().database_url.get_secret_value(), url))


@app.command()
def verify(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="From /fair reveal.")]) -> None:
    """Check every die in an audit file against its seed."""
    from core.basics.refusal import Refusal
    from core.luck import audit

    with advice():
        try:
            found = audit.read(file.read_bytes())
        except Refusal as refusal:
            raise Trouble(str(refusal)) from None
    if faults := found.faults():
        print("\n".join(faults))
        raise typer.Exit(1)
    dice = sum(len(draw.dice) for draw in found.draws)
    print(f"Every die matches the seed ({dice:,} in {len(found.draws):,} draws), and the seed matches this seal:")
    print(f"{found.seal}\nCompare it with the seal that was posted before the rolls.")
    if found.hidden:
        print(f"Secret rolls that the table has not seen: {found.hidden:,} ({found.undone:,} undone).")
        print("They are not in this file.")


@contextmanager
def advice() -> Iterator[None]:
    try:
        yield
    except Trouble as trouble:
        print(trouble, file=sys.stderr)
        raise typer.Exit(1) from None
    except ImportError as error:
        print(f"The install is incomplete: {error}\nInstall it again, as docs/setup.md shows.", file=sys.stderr)
        raise typer.Exit(1) from None


def start_logging(level: str) -> None:
    """LOG_LEVEL opens up only our own logs. The libraries' debug logs hold tokens and seeds."""
    logging.basicConfig(
        level=max(logging.WARNING, getattr(logging, level)), format="%(asctime)s %(levelname)s %(message)s"
    )
    logging.getLogger("bot").setLevel(level)
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT be supported" not in str(record.msg))


def fastest_loop() -> Callable[[Coroutine[Any, Any, None]], None]:
    if sys.platform == "win32":
        return asyncio.run
    import uvloop

    return uvloop.run
