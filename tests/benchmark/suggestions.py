"""Every kind of autocomplete, with nothing typed and with a slip of the finger."""

from tests.benchmark.mix import WRECK

# A command, its option, what is typed, and the other options.
KINDS = [
    ("object show", "object", "the old wrek", {}),
    ("gbb", "object", "the old wrek", {}),
    ("object reveal", "object", "the strangr", {}),
    ("object join", "group", "the crw", {}),
    ("battle hp", "object", "the old wrek", {}),
    ("battle add", "object", "the old wrek", {}),
    ("object stat", "name", "agilty", {"object": "Ada"}),
    ("lucky7", "quality", "agilty", {"object": "Ada"}),
    ("task tasc", "against_skill", "agilty", {"against": "Ada"}),
    ("damage heal", "note", "limp", {"object": WRECK}),
    ("gm clear", "modifier", "listng badly", {"object": WRECK}),
    ("task close", "task", "the", {}),
    ("challenge try", "approach", "bial", {}),
    ("effect remove", "name", "serch the north gate", {}),
    ("tasc", "way", "serch", {}),
    ("tasc", "situation", "the nrth gate", {}),
    ("challenge start", "challenge", "dark lighthous", {}),
    ("campaign link", "campaign", "the slat road", {}),
]


async def suggestions(t):
    await t.slash(t.gm, "battle start")
    await t.slash(t.gm, "battle add", object=WRECK)
    await t.slash(t.gm, "challenge create", name="The Flood")
    await t.slash(t.gm, "challenge approach", name="Bail", skill="Rowing")
    for path, option, typed, options in KINDS:
        for text in ("", typed):
            await t.suggest(path, option, text, **options)
    await t.slash(t.gm, "challenge end")
    await t.slash(t.gm, "battle end")
