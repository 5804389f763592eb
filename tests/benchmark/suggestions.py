"""Every kind of autocomplete, with nothing typed and with a slip of the finger."""

from tests.benchmark.mix import WRECK

# By its name in bot.commands.suggest: a command, its option, what is typed, and the other options.
KINDS = {
    "ANY_OBJECT": ("object show", "object", "the old wrek", {}),
    "OWN_OBJECT": ("gbb", "object", "the old wrek", {}),
    "HIDDEN_OBJECT": ("object reveal", "object", "the strangr", {}),
    "GROUP": ("object join", "group", "the crw", {}),
    "FIGHTER": ("battle hp", "object", "the old wrek", {}),
    "object_or_enemy": ("battle add", "object", "the old wrek", {}),
    "STAT": ("object stat", "name", "agilty", {"object": "Ada"}),
    "RATING": ("lucky7", "quality", "agilty", {"object": "Ada"}),
    "RIVAL_RATING": ("task tasc", "against_skill", "agilty", {"against": "Ada"}),
    "NOTE": ("damage heal", "note", "limp", {"object": WRECK}),
    "MODIFIER": ("gm clear", "modifier", "listng badly", {"object": WRECK}),
    "TASK": ("task close", "task", "the", {}),
    "APPROACH": ("challenge try", "approach", "bial", {}),
    "EFFECT": ("effect remove", "name", "serch the north gate", {}),
    "WAY": ("tasc", "way", "serch", {}),
    "SITUATION": ("tasc", "situation", "the nrth gate", {}),
    "SHIPPED": ("challenge start", "challenge", "dark lighthous", {}),
    "campaigns": ("campaign link", "campaign", "the slat road", {}),
}


async def suggestions(t):
    await t.slash(t.gm, "battle start")
    await t.slash(t.gm, "battle add", object=WRECK)
    await t.slash(t.gm, "challenge create", name="The Flood")
    await t.slash(t.gm, "challenge approach", name="Bail", skill="Rowing")
    for kind, (path, option, typed, options) in KINDS.items():
        for text in ("", typed):
            await t.suggest(kind, path, option, text, **options)
    await t.slash(t.gm, "challenge end")
    await t.slash(t.gm, "battle end")
