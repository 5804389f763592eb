import os

import pytest

from bot.settings import Settings
from tests.hosting.host import Host, TimelyDiscord


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """Keeps a developer's own settings and database out of reach."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.lower() in Settings.model_fields]:
        monkeypatch.delenv(name)


@pytest.fixture
async def host(tmp_path):
    async with TimelyDiscord() as discord:
        yield Host(discord, tmp_path)


@pytest.fixture
async def bot(host):
    """Running, with a campaign in which Ada has 3 karma and has rolled."""
    running = await host.start()
    await host.gm("campaign start", name="Saltmarsh")
    await host.gm("object create", name="Ada", description="Climbs où elle veut 🧗")
    await host.gm("roll", dice="3d6")
    await host.gm("damage add", object="Ada", note="A twisted ankle")
    assert await host.award(3) == 3
    return running
