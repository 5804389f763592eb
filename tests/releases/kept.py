"""The releases whose files are kept here."""

from copy import deepcopy
from pathlib import Path

import pytest

from core.engine.upgrades import FORM, upgraded_line, upgraded_record
from core.transfer.export import SECTIONS

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/export.json"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def assert_holds(new, old, place="export"):
    """A later version may add fields, and lose none."""
    if isinstance(old, dict):
        for key in old:
            assert_holds(new[key], old[key], f"{place}.{key}")
    elif isinstance(old, list):
        for index, pair in enumerate(zip(new, old, strict=True)):
            assert_holds(*pair, f"{place}.{index}")
    else:
        assert new == old, place


def in_todays_form(export):
    export, form = deepcopy(export), export["version"]
    for section, kind in SECTIONS.items():
        export[section] = [upgraded_record(kind.KIND, each, form) for each in export.get(section, ())]
    return export | {"version": FORM, "history": [upgraded_line(line, form) for line in export["history"]]}
