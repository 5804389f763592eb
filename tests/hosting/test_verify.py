import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from core.basics.dice import seal_of


@pytest.mark.parametrize(("counts", "shown"), [({}, False), ({"hidden": 1234, "undone": 56}, True)])
def test_it_counts_the_secret_rolls_that_the_file_leaves_out(tmp_path, counts, shown):
    audit = {"seed": bytes(32).hex(), "seal": seal_of(bytes(32)), "draws": []}
    (tmp_path / "audit.json").write_text(json.dumps(audit | counts))
    ran = CliRunner().invoke(app, ["verify", "audit.json"])
    assert ran.exit_code == 0
    assert ("Secret rolls" in ran.output) == ("1,234 (56 undone)" in ran.output) == shown
