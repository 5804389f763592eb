import pytest

from tests.play.harness import playing


@pytest.fixture
async def server(database_url):
    """No campaign yet."""
    async with playing(database_url) as game:
        yield game


@pytest.fixture
async def game(server):
    """Gwen's campaign, in which Mira plays Ada and Jonas plays Bram."""
    await server.gm("campaign start", name="Saltmarsh")
    await server.mira("object create", name="Ada")
    await server.jonas("object create", name="Bram")
    return server
