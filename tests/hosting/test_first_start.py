import asyncio
import os
from importlib.metadata import version
from pathlib import Path

import pytest

from bot.settings import read_settings
from tests.wire.harness import until


async def test_the_version_is_shown_whatever_the_settings(host):
    assert (await host.run("--version", SHARD_COUNT="many")).output.split() == ["Tablekeeper", version("tablekeeper")]


async def test_in_a_terminal_it_asks_for_the_token_checks_it_and_keeps_it_private(host):
    termios = pytest.importorskip("termios")
    Path(".env").write_text("# Mine\nDISCORD_TOKEN=\nLOG_LEVEL=ERROR")
    keyboard, terminal = os.openpty()
    process = await host.spawn(stdin=terminal, DISCORD_TOKEN="")

    async def answer(line):
        await host.hear(process, "Paste the token")
        await until(lambda: not termios.tcgetattr(terminal)[3] & termios.ECHO)
        os.write(keyboard, f"{line}\n".encode())

    await answer("wrong")
    await host.hear(process, "rejected the token")
    assert "wrong" not in Path(".env").read_text()
    await answer(f' "{host.discord.token}" ')
    assert host.discord.token not in await host.hear(process, "is running")
    os.close(keyboard)
    os.close(terminal)

    assert Path(".env").stat().st_mode & 0o077 == 0
    settings = read_settings()
    assert (settings.discord_token.get_secret_value(), settings.log_level) == (host.discord.token, "ERROR")


async def test_a_new_database_is_announced_once_and_an_open_env_file_is_closed(host):
    Path(".env").write_text("LOG_LEVEL=INFO\n")
    Path(".env").chmod(0o644)
    for new in (True, False):
        process = await host.spawn()
        said = await host.hear(process, "is running")
        await until(lambda: list(host.folder.glob("backups/*.db")))
        process.terminate()
        await asyncio.wait_for(process.wait(), 30)
        assert (f"new, empty database at {host.file}" in said) == ("made private" in said) == new
    assert Path(".env").stat().st_mode & 0o077 == 0

    host.file.unlink()
    for command in ((), ("doctor",)):
        assert (await host.run(*command)).said(1, "there are backups", "tablekeeper restore")
    assert not host.file.exists()
