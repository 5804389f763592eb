"""`tablekeeper backup`: a checked copy of the SQLite file."""

import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.hosting.inspecting import count_campaigns, existing, inspecting, live_files, require_intact
from bot.store import schema
from bot.store.database import Database
from bot.trouble import Trouble

USE_PG_DUMP = """\
This database is on PostgreSQL, which has its own tool for backups. It is safe while the bot runs:
pg_dump --format=custom --file=tablekeeper.dump YOUR_DATABASE_URL"""


async def back_up(url: str, target: Path) -> None:
    file = Database(url).file
    if not file:
        raise Trouble(USE_PG_DUMP)
    if target.resolve() in live_files(existing(file)):
        raise Trouble(f"{target} belongs to the live database. Choose another name.")
    try:
        with TemporaryDirectory(dir=target.parent, prefix="tablekeeper-backup-") as folder:
            copy = Path(folder) / "copy.db"
            schema.back_up(file, copy)
            async with inspecting(Database(f"sqlite:///{copy}")) as connection:
                await require_intact(connection)
                campaigns = await count_campaigns(connection)
            target.touch(mode=0o600, exist_ok=False)  # claims the name, so nothing can be overwritten
            copy.replace(target)
    except FileExistsError:
        raise Trouble(f"{target} already exists, and was left as it is. Choose a new file name.") from None
    except OSError as error:
        raise Trouble(f"No backup was made. Nothing can be written in {target.parent}: {error.strerror}.") from None
    except (sqlite3.Error, Trouble) as error:
        raise Trouble(f"No backup was made of {file}: {error}") from None
    print(f"Saved {campaigns} to {target} and checked the copy. Keep it private: it holds secrets and dice seeds.")
