"""The releases whose files are kept here."""

import re
from collections import defaultdict
from copy import deepcopy
from pathlib import Path

import pytest

from core.engine.upgrades import FORM, upgraded_line, upgraded_record
from core.transfer.export import SECTIONS

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/export.json"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
each_since_2 = pytest.mark.parametrize("release", RELEASES[1:], ids=lambda release: release.name)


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


async def whole_history(person):
    page = await person("history")
    pages = [page.text]
    while "Next" in page.buttons:
        page = await person.click(page, "Next")
        pages.append(page.text)
    return "\n".join(pages)


async def told_entries(person):
    """The words of each entry in their history, by its number."""
    told = defaultdict(str)
    for number, text in re.findall(r"Entry (\d+)\b(.*?)(?=Entry \d+\b|\Z)", await whole_history(person), re.DOTALL):
        told[int(number)] += re.sub(r"<[^>]*>", "", text)
    return told


def is_told(value, text):
    return re.search(rf"(?<!\w){re.escape(value)}(?!\w)", text, re.IGNORECASE)
