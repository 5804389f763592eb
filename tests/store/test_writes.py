"""A slip in a write fails at once, and takes no other write with it."""

import asyncio

import pytest

from bot.storage.store import Store
from tests.hosting.host import sql

ROW = {"id": 7, "guild": 1, "whole": True, "imported": 0}


@pytest.mark.parametrize(
    ("writes", "slip"),
    [
        ({"campaigns": [ROW], "retirement": []}, "retirement"),
        ({"campaigns": [ROW | {"hole": False}]}, "hole"),
        ({"campaigns": [ROW], "retirements": [{"id": 7}]}, "is_id"),
        ({"campaigns": [ROW], "people": [{"campaign": 7, "id": 1}]}, "account"),
    ],
)
async def test_a_misspelt_name_or_key_is_an_error(database_url, writes, slip):
    async with Store(database_url) as store:
        both = store.write(writes), store.write({"campaigns": [ROW | {"id": 8}]})
        error, _ = await asyncio.gather(*both, return_exceptions=True)
    assert isinstance(error, TypeError) and slip in str(error)
    assert await sql(database_url, "SELECT id FROM campaigns") == [(8,)]
