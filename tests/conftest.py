import gc
import logging
import os
import uuid
from pathlib import Path

import pytest
from hypothesis import settings
from sqlalchemy import make_url

from core.languages.compiling import compile_catalogues
from tests.play.harness import playing

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

CATALOGUES = Path(__file__).parents[1] / "core/languages"
POSTGRES = os.environ.get("TEST_POSTGRES_URL")


def pytest_configure(config):
    """A corrected catalogue is tested without installing again."""
    stale = (each for each in CATALOGUES.glob("*.po") if not _is_compiled(each))
    if not hasattr(config, "workerinput") and any(stale):
        compile_catalogues(CATALOGUES)


def pytest_xdist_auto_num_workers():
    """One to spare, since the tests of real processes spend much of their time waiting."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """As the bot does once it has started: what has been loaded lives for good, and scanning it only costs time."""
    gc.freeze()
    gc.set_threshold(10_000)


def _is_compiled(source):
    compiled = source.with_suffix(".mo")
    return compiled.exists() and compiled.stat().st_mtime >= source.stat().st_mtime


async def run_on_postgres(statement):
    import asyncpg

    connection = await asyncpg.connect(POSTGRES)
    try:
        await connection.execute(statement)
    finally:
        await connection.close()


@pytest.fixture
async def postgres_url():
    """A new, empty database."""
    if not POSTGRES:
        pytest.skip("PostgreSQL: set TEST_POSTGRES_URL to a server where databases may be created")
    name = f"tablekeeper_{uuid.uuid4().hex}"
    await run_on_postgres(f"CREATE DATABASE {name}")
    yield make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)
    await run_on_postgres(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'tablekeeper.db'}"


@pytest.fixture(params=["sqlite", "postgres"] if POSTGRES else ["sqlite"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
async def server(database_url):
    """No campaign yet."""
    async with playing(database_url) as game:
        yield game


@pytest.fixture
async def game(server):
    """Gwen's campaign, in which Mira plays Ada and Jonas plays Bram."""
    server.seed_dice(1)  # or a critical could fail a test now and then
    await server.gm("campaign start", name="Saltmarsh")
    await server.mira("object create", name="Ada")
    await server.jonas("object create", name="Bram")
    return server


@pytest.fixture(autouse=True)
def no_errors_logged(caplog):
    """discord.py only logs what goes wrong in a handler."""
    yield
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


def pytest_terminal_summary(terminalreporter):
    if not POSTGRES:
        terminalreporter.write_line(
            "The store and play tests ran on SQLite only. Set TEST_POSTGRES_URL for PostgreSQL."
        )
