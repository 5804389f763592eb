import re

from bot.chat.commands import COMMANDS
from core.adventures.files import LARGEST_FILE
from core.basics import limits
from core.games import ways
from core.story import records as story
from tests.demo.pictures import IMAGES, first_evening
from tests.play.harness import BUTTON, MENU, Person, parts
from tests.reference import PAGE, leaves, reference

ROOT = PAGE.parents[1]
PAGES = {page: page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *PAGE.parent.glob("*.md"))}
NOT_GUIDES = {"README", "architecture", "commands", "dice", "hosting", "languages", "performance", "setup"}


def manual(name):
    return PAGES[PAGE.with_name(f"{name}.md")]


def prose(text):
    return " ".join(re.sub(r"```.*?```", "", text, flags=re.DOTALL).split())


def bold(text):
    return re.findall(r"\*\*(.+?)\*\*", prose(text))


def pictures(text):
    return re.findall(r'<img src="(?:docs/)?images/(\w+)\.png" width="\d+" alt="[^"]+">', text)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_command_reference_is_current():
    assert PAGE.read_text(encoding="utf-8") == reference(), "run: python -m tests.reference"


def test_every_link_between_pages_leads_somewhere():
    for page, text in PAGES.items():
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name} links to {path}"
            assert not anchor or anchor in anchors(target), f"{page.name} links to {path}#{anchor}"


def test_the_readme_lists_every_page_and_every_picture_is_used():
    readme = PAGES[ROOT / "README.md"]
    assert [page.name for page in PAGE.parent.glob("*.md") if f"(docs/{page.name})" not in readme] == []
    assert {name for text in PAGES.values() for name in pictures(text)} == {each.stem for each in IMAGES.iterdir()}


def test_a_name_in_bold_is_one_that_the_bot_shows():
    """The guides keep bold for buttons and menus, and put a word that they explain in italics."""
    source = "".join(
        file.read_text(encoding="utf-8") for each in ("bot", "core") for file in (ROOT / each).rglob("*.py")
    )
    for page, text in PAGES.items():
        if page.stem not in {*NOT_GUIDES, "first-evening"}:
            quoted = re.sub(r"^>.*", "", text, flags=re.MULTILINE)
            assert [name for name in bold(quoted) if f'"{name}' not in source] == [], page.name


def test_every_command_that_a_page_names_exists():
    real = [leaf.qualified_name for top in COMMANDS for leaf in leaves(top)]
    for page, text in PAGES.items():
        if page.stem not in ("hosting", "languages"):  # where a slash means other things
            for typed in re.findall(r"`/([a-z0-9]+(?: [a-z0-9]+(?=[ `]))?)", prose(text)):
                assert any(f"{name} ".startswith(f"{typed} ") or name == typed.split()[0] for name in real), typed


def test_the_limits_are_the_real_ones():
    stated = dict(re.findall(r"^\| (.+?) \| ([\d,]*\d)", manual("limits"), re.MULTILINE))
    real = {
        "Characters in a name": limits.NAME,
        "Living objects": limits.OBJECTS,
        "Open tasks": limits.OPEN_TASKS,
        "Starting stats": limits.TEMPLATE,
        "Fighters in a battle, the party included": limits.FIGHTERS,
        "Standing modifiers": limits.MODIFIERS,
        "Items in prep, or in an adventure with its creatures": limits.PREP,
        "Ready-made characters on offer": limits.READY_MADE,
        "Bytes in an adventure file": LARGEST_FILE,
        "Items in a library": limits.LIBRARY_ITEMS,
        "Notes in a campaign": story.MOST_NOTES,
        "Chapters": story.MOST_CHAPTERS,
        "Effects of your own": limits.EFFECTS,
        "Ways of your own": limits.WAYS,
        "Skills in a way": ways.MOST_SKILLS,
        "Situations in one place": limits.SITUATIONS,
        "Approaches in a challenge": limits.APPROACHES,
    }
    assert {what: stated[what] for what in real} == {what: f"{most:,}" for what, most in real.items()}


async def test_the_first_evening_goes_as_its_page_says(server, monkeypatch):
    page, steps, shown, act, click = manual("first-evening"), [], set(), server.act, Person.click

    async def watch(action):
        seen = await act(action)
        for message in seen.messages:
            shown.update(each["label"] for each in parts(message, BUTTON))
            shown.update(each["placeholder"] for each in parts(message, MENU))
        shown.update(re.findall(r"[\d.]+%", f"{seen.text} {seen.menus}"))
        return seen

    async def press(person, seen, label):
        steps.append(f"**{label}**")
        return await click(person, seen, label)

    async def shot(name, *_):
        steps.append(f"images/{name}.png")

    monkeypatch.setattr(server, "act", watch)
    monkeypatch.setattr(Person, "click", press)
    await first_evening(server, shot)

    assert [f"images/{name}.png" for name in pictures(page)] == [step for step in steps if step.endswith(".png")]
    pressed = [step for step in dict.fromkeys(steps) if step.startswith("**")]
    assert sorted(pressed, key=prose(page).index) == pressed
    assert {*bold(page), *re.findall(r"[\d.]+%", page)} <= shown


def test_descriptions_are_whole_and_commands_fit_discords_limits():
    """discord.py cuts a long description short without a word."""
    for top in COMMANDS:
        texts = [(each.name, each.description) for leaf in leaves(top) for each in (leaf, *leaf.parameters)]
        assert all(0 < len(description) <= 100 and not description.endswith("…") for _, description in texts)
        assert sum(len(name) + len(description) for name, description in texts) < 7000
