import re

from bot.chat.commands import COMMANDS
from tests.reference import PAGE, leaves, reference

ROOT = PAGE.parents[1]
PAGES = [ROOT / "README.md", *PAGE.parent.glob("*.md")]


def test_the_command_reference_is_current():
    assert PAGE.read_text(encoding="utf-8") == reference(), "run: python -m tests.reference"


def test_every_link_between_pages_leads_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


def test_descriptions_are_whole_and_commands_fit_discords_limits():
    """discord.py cuts a long description short without a word."""
    for top in COMMANDS:
        texts = [(each.name, each.description) for leaf in leaves(top) for each in (leaf, *leaf.parameters)]
        assert all(0 < len(description) <= 100 and not description.endswith("…") for _, description in texts)
        assert sum(len(name) + len(description) for name, description in texts) < 7000
