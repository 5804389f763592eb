import sys

import pytest

from tests.wire.harness import Host, Table
from tests.wire.loopback import Discord


@pytest.fixture
async def host(tmp_path):
    """Nothing is running yet. Whatever a test does, the log must end with no token and no surprise in it."""
    if sys.platform == "win32":
        pytest.skip("The wire tests need POSIX signals and process groups")
    async with Discord() as discord:
        with (tmp_path / "log").open("a") as log:
            host = Host(discord, tmp_path, log)
            yield host
    assert discord.token not in host.log and "token-" not in host.log
    assert host.log.count("Traceback") == host.expected_tracebacks, host.log


@pytest.fixture
async def table(host):
    """The bot is running, and Mira plays Ada in a new campaign."""
    await host.start()
    return await Table(host.discord).begin()
