"""Campaigns left open, with controls that are picked out one by one, since what they do depends on the moment."""

from tests.play.harness import BUTTON, MENU, TEXT, parts
from tests.releases.replay import PEOPLE, seated

ROW = 1


class Controls:
    """Notes a control without using it. `shows` is a word of its answer, for one that stores nothing."""

    def __init__(self, game):
        self.game, self.noted = game, []

    def button(self, person, seen, label, shows=""):
        message, button = _find(seen, BUTTON, lambda item: item["label"] == label)
        self._note(person, message, "button", label, button["custom_id"], shows)

    def menu(self, person, seen, placeholder, *labels, shows=""):
        """With no labels, its first option."""
        message, menu = _find(seen, MENU, lambda item: item["placeholder"] == placeholder)
        values = {option["label"]: option["value"] for option in menu["options"]}
        picked = [values[label] for label in labels or list(values)[:1]]
        self._note(person, message, "menu", placeholder, menu["custom_id"], shows, values=picked)

    def form(self, person, opened, card=None, /, **typed):
        """`card` is the one whose control opened it. A menu in a form takes a list, and has its first option if not."""
        filled = {
            key: [field["options"][0]["value"]] if "options" in field else field.get("value") or ""
            for key, field in opened.form.items()
        }
        assert set(typed) <= set(filled), filled
        modal, message = opened.result.modal, card and card.messages[-1]
        self._note(person, message, "form", modal["title"], modal["custom_id"], "", fields=filled | typed)

    async def button_and_form(self, person, seen, label, /, **typed):
        self.button(person, seen, label)
        self.form(person, await person.click(seen, label), seen, **typed)

    def _note(self, person, message, kind, label, id, shows, **given):
        who = next(name for name in PEOPLE if getattr(self.game, name).id == person.id)
        card = message and card_of(message, id)
        about = {"kind": kind, "label": label, "id": id, "who": who, "channel": person.channel.name}
        self.noted.append(about | given | {"shows": shows, "card": card})


def card_of(message, id):
    """As much of a message as the bot reads when this control is used: its words and its panel's mark."""
    words = [{"type": TEXT, "content": item["content"]} for item in parts(message, TEXT)]
    used = [item for kind in (BUTTON, MENU) for item in parts(message, kind) if item["custom_id"] == id]
    inside = [*words, *({"type": ROW, "components": [_bare(item)]} for item in used)]
    box = {key: value for key, value in message.components[0].items() if key in ("type", "id")}
    return {"private": message.ephemeral, "components": [box | {"components": inside}]}


def _bare(item):
    kept = {key: item[key] for key in ("type", "custom_id", "style", "label") if key in item}
    if "options" in item:
        kept["options"] = [{"label": "…", "value": item["options"][0]["value"]}]
    return kept


def _find(seen, kind, wanted):
    found = [(message, item) for message in reversed(seen.messages) for item in parts(message, kind) if wanted(item)]
    assert found, (seen.text, seen.buttons, seen.menus)
    return found[0]


async def post_everything(game, controls):
    for scene in (_nowhere, _objects, _lists, _tasks, _rolls, _muster, _defence, _reeling, _victory, _rout):
        await scene(game, controls)


async def _nowhere(game, controls):
    mira = game.mira.at(game.guild.create_text_channel("nowhere"))
    controls.menu(mira, await mira("help"), "More help", "Battles", shows="Add the party")
    privacy = await mira("privacy")
    controls.button(mira, privacy, "Erase me", shows="Erase you")
    warning = await mira.click(privacy, "Erase me")
    controls.button(mira, warning, "Cancel", shows="Nothing was changed")
    controls.button(mira, warning, "Erase", shows="erased from")
    for command, options, dice, shows in [
        ("roll", {"dice": "4d6kh3+1", "times": 2}, (), "4d6kh3"),
        ("roll", {"dice": "d20", "what": "A *quiet* word", "private": True}, (), "A *quiet* word"),
        ("gbb", {"modifier": 2, "what": "Leap"}, (), "Leap"),
        ("lucky7", {"quality": "2", "skill": "1", "difficulty": 10, "what": "Bluff"}, (6, 5), "Bluff"),
        ("tasc", {"dice": "3", "st": 6, "what": "Row"}, (5, 5, 5), "ST 6"),
    ]:
        game.dice(*dice)
        controls.button(mira, await mira(command, **options), "Roll again", shows=shows)
    game.dice(10, 9, 7, 7)
    keep = await mira("lucky7", quality="4", difficulty=16, what="Duel")
    controls.menu(mira, keep, "Which two do you keep?", "Keep 10 and 9", shows="= 19")
    split = await mira("tasc", skill="2", what="Haul", private=True)
    controls.menu(mira, split, "How do you use your skill?", "SP on 6+, CP on 2 or less", shows="ST 6")


async def _objects(game, controls):
    channel = game.guild.create_text_channel("objects")
    gm, mira, jonas = (getattr(game, name).at(channel) for name in PEOPLE)
    opening = await gm("campaign start", name="Objects")
    controls.button(mira, opening, "How to play", shows="Good, Better, Best")
    await controls.button_and_form(mira, opening, "Create my character", name="Cleo", description="Keeps the light.")
    await mira("object create", name="Ada")
    await jonas("object create", name="Bram")
    mule = await mira("object create", name="Mule")
    await mira("object use", object="Ada")
    controls.button(mira, mule, "Play as")
    await controls.button_and_form(mira, mule, "Edit", descriptions="Stubborn.", stats="Strength: 3 | kicks")
    await gm("object create", name="Golem")
    await mira("object join", group="Crew")
    await jonas("object join", group="Crew")
    await gm("damage add", object="Ada", note="A crack")
    for name in ("Golem", "Crew", "Ada"):
        await gm("gm karma", object=name, amount=2)
        await gm("gm fortune", object=name, amount=1)
    controls.form(gm, await gm("object split", object="Golem"), parts="Head\nHands", karma="1, 1")
    controls.form(gm, await gm("object disband", group="Crew"), karma="1, 1")
    sheet = await mira("object show")
    controls.button(mira, sheet, "Show the table", shows="A crack")
    controls.button(mira, sheet, "Shrug off")
    controls.button(mira, await mira("fortune"), "Stop offering tokens on my rolls")
    await jonas.click(await jonas("fortune"), "Stop offering tokens on my rolls")
    controls.button(jonas, await jonas("fortune"), "Offer tokens on my rolls")
    controls.button(gm, await gm("campaign delete"), "Delete", shows="deleted")


async def _lists(game, controls):
    gm, mira, _ = await seated(game, "lists", "Lists")
    game.dice(3, 4)
    await mira("gbb", what="Leap")
    controls.menu(mira, await mira("history"), "Open a roll's card", shows="Leap")
    for letter in "ABCDEFGHIJK":
        await gm("object create", name=f"Ghost {letter * 8}")
        await gm("object kill", object=f"Ghost {letter * 8}")
        await gm("object create", name=f"Rat {letter * 8}")
    for letter in "ABCDEFGHIJKLMNOP":
        await gm("effect add", name=f"Windfall {letter}", points="SP")
        await mira("damage add", note=f"Wound {letter} ".ljust(200, "x"))
    for letter in "ABCDEFG":
        await gm("task gbb", what=f"Chore {letter}", object="Bram")
    for person, command, options, shows in [
        (mira, "object list", {}, "Rat"),
        (mira, "object list", {"departed": True}, "Ghost"),
        (mira, "object show", {}, "Wound P"),
        (mira, "damage list", {}, "Wound P"),
        (mira, "campaign show", {}, "Rat K"),
        (mira, "effect list", {}, "Page 2"),
        (mira, "task list", {}, "Chore G"),
        (gm, "todo", {}, "Chore G"),
        (gm, "karma", {}, "Rat K"),
        (gm, "fortune", {}, "Rat K"),
        (mira, "history", {}, "Windfall"),
        (mira, "history", {"object": "Ada"}, "Wound A"),
    ]:
        controls.button(person, await person(command, **options), "Next", shows=shows)
    controls.button(mira, await mira.click(await mira("history"), "Next"), "Previous", shows="Chore G")
    controls.button(mira, await mira.click(await mira("object show"), "Show the table"), "Next", shows="Wound P")
    controls.menu(mira, await mira("task list"), "Open a task's card", shows="Chore A")


async def _tasks(game, controls):
    gm, mira, jonas = await seated(game, "tasks", "Tasks")
    await gm("gm karma", object="Ada", amount=2)
    task = await gm("task gbb", what="Climb", modifier=1, object="Ada")
    controls.button(mira, task, "Roll")
    controls.menu(mira, task, next(iter(task.menus)), "Spend 2 karma and roll")
    await controls.button_and_form(gm, await gm.click(task, "GM…"), "Change terms", modifier="2")
    todo = await gm("todo")
    controls.button(gm, todo, "Settle")
    controls.button(gm, todo, "Open", shows="Climb")
    controls.button(gm, todo, "Nudge", shows="waiting on you")
    controls.button(mira, await gm.click(todo, "Nudge"), "What is waiting", shows="Climb")
    controls.button(mira, await mira("todo"), "Roll")
    task = await gm("task gbb", what="Run")
    controls.button(jonas, task, "Roll")
    controls.button(mira, task, "Spend karma", shows="Run")
    controls.menu(gm, await gm.click(task, "GM…"), "Roll for one of them", "Bram")
    for who in ({"object": "Ada"}, {}):
        task = await gm("task lucky7", what="Bow", difficulty=9, quality="3", skill="0", **who)
        controls.button(mira, task, "Roll and pick my dice")
    await controls.button_and_form(gm, await gm.click(task, "GM…"), "Change terms", difficulty="12")
    controls.button(mira, await gm("task gbb", what="Listen", object="Ada", blind=True), "Roll")
    await gm("object create", name="Spy", hidden=True)
    controls.button(gm, await gm("task gbb", what="Sneak", object="Spy"), "Roll")
    task = await gm("task tasc", what="Wrestle", object="Ada", skill="0", against="Bram")
    controls.button(mira, task, "Roll")
    await controls.button_and_form(gm, await gm.click(task, "GM…"), "Change terms", dice="5")
    proposal = await jonas("attempt", what="Swim")
    for label in ("-2", "+1", "Decline"):
        controls.button(gm, proposal, label)
    proposal = await jonas("attempt", what="Vault", system="lucky7")
    controls.button(gm, proposal, "13 hard")
    await controls.button_and_form(gm, proposal, "Other terms", difficulty="11", quality="2")
    await gm("campaign rules", self_rolls=False)
    controls.button(gm, await jonas("gbb", what="Dive", modifier=2), "Approve")


async def _rolls(game, controls):
    gm, mira, jonas = await seated(game, "rolls", "Rolls")
    await gm("campaign rules", karma_timing="after")
    await mira("object stat", name="Agility", value=3)
    game.dice(3, 4)
    controls.button(gm, await gm("gbb", what="Weather", modifier=1), "Roll again")
    controls.button(gm, await gm("roll", dice="d20", what="Omens", private=True), "Roll again")
    game.dice(4, 5)
    controls.button(mira, await mira("gbb", what="Peer", private=True), "Reveal")
    game.dice(4, 5)
    blind = await mira.click(await gm("task gbb", what="Listen", object="Ada", blind=True), "Roll")
    controls.button(gm, blind, "Peek", shows="Success")
    controls.button(gm, blind, "Reveal")
    game.dice(1, 2)
    failed = await mira.click(await gm("task gbb", what="Climb", object="Ada", failure="A long fall"), "Roll")
    await controls.button_and_form(mira, failed, "Add damage")
    await gm("gm karma", object="Ada", amount=2)
    game.dice(3, 4)
    short = await mira("gbb", what="Leap")
    controls.button(mira, short, "Spend 1 karma")
    controls.button(mira, short, "Accept")
    controls.button(gm, await gm("todo"), "Settle")

    asked = await mira.click(await gm("task lucky7", what="Reef", difficulty=13, object="Ada"), "Roll")
    controls.menu(mira, asked, "Which Quality?", "Agility 3")
    controls.menu(mira, asked, "Which Quality?", "2")
    game.dice(10, 9, 7, 7)
    controls.menu(mira, await mira("lucky7", quality="4", difficulty=16), "Which two do you keep?", "Keep 7 and 7")
    game.dice(4, 2, 4, 2)
    blunder, other = [await mira("lucky7", quality="2", skill="3", difficulty=9) for _ in range(2)]
    await controls.button_and_form(mira, blunder, "Narrate", narration="She trips.")
    controls.button(mira, blunder, "Skip")
    told = await mira.submit(await mira.click(other, "Narrate"), narration="She slips.")
    controls.button(gm, told, "Award Fortune")
    controls.button(gm, told, "No token")
    await gm("gm fortune", object="Bram", amount=1)
    game.dice(5, 4)
    controls.button(jonas, await jonas("lucky7", quality="2", difficulty=12), "Spend a Fortune Token")

    controls.menu(mira, await mira("tasc", skill="2"), "How do you use your skill?", "SP on 6+, CP on 2 or less")
    await gm("effect add", name="Save the cargo", points="SP")
    game.dice(9, 9, 9, 5)
    points = await mira("tasc", what="Haul")
    controls.button(mira, points, "Accomplish it (1 SP)")
    controls.menu(mira, points, "Spend 3 SP", "Accomplish the task", "Gain momentum", "Save the cargo")
    picks = ("Accomplish the task", "Set up an ally", "Something else…")
    controls.menu(mira, points, "Spend 3 SP", *picks)
    controls.form(mira, await mira.pick(points, *picks), points, **{"own.text": "She finds a key", "own.cost": "1"})
    for letter in "ABCDEFGHIJKLMNOPQRST":
        await gm("effect add", name=f"Mishap {letter}", points="CP")
    game.dice(1, 1, 5, 5)
    trouble = await mira("tasc", what="Row")
    controls.button(gm, trouble, "Done")
    controls.menu(gm, trouble, "Spend 2 CP", "Thrown off balance")
    controls.menu(gm, trouble, "Spend 2 CP (more)")

    await gm("challenge create", name="The Flood")
    board = await gm("challenge approach", name="Dig", skill="Agility", dice=2)
    game.dice(5, 5)
    board = await mira.pick(await mira.pick(board, "Dig"), "SP on 6+, CP on 1 or less")
    controls.menu(mira, board, "Take an approach", "Dig")
    controls.button(mira, board, "What points can buy", shows="Make headway")


async def _duel(game, name):
    """Ada, with karma and a token, then an orc. Each has one hit point."""
    gm, mira, _ = await seated(game, name.lower(), name)
    await gm("gm karma", object="Ada", amount=1)
    await gm("gm fortune", object="Ada", amount=1)
    await gm("battle start")
    game.dice(6, 6, 1, 2)
    await gm("battle add", object="Ada", hp=1)
    return gm, mira, await gm("battle add", object="Orc", hp=1)


async def _muster(game, controls):
    gm, mira, tracker = await _duel(game, "Muster")
    controls.button(gm, tracker, "Add the party")
    await controls.button_and_form(gm, tracker, "Add enemies", name="Rat", count="2", hp="1", terms=["2"])
    controls.menu(mira, tracker, "Pick a target", "Orc")
    controls.menu(mira, tracker, "Or attack with karma", "Orc")
    controls.button(mira, tracker, "Skip turn")
    todo = await gm("todo")
    controls.button(gm, todo, "Open", shows="Orc")
    controls.button(gm, todo, "Settle")
    controls.button(gm, todo, "Nudge", shows="waiting on you")


async def _defence(game, controls):
    gm, mira, _ = await _duel(game, "Defence")
    controls.button(mira, await gm.pick(await gm("battle next"), "Ada"), "Roll")
    controls.button(mira, await mira("battle show"), "Open it", shows="Defend against Orc")


async def _reeling(game, controls):
    gm, mira, _ = await _duel(game, "Reeling")
    defence = await gm.pick(await gm("battle next"), "Ada")
    game.dice(1, 2)
    reeling = await mira.click(defence, "Roll")
    controls.button(mira, reeling, "Shrug off")
    controls.button(mira, reeling, "Accept")


async def _victory(game, controls):
    gm, mira, tracker = await _duel(game, "Victory")
    game.dice(5, 5)
    won = await mira.pick(tracker, "Orc")
    await controls.button_and_form(mira, won, "Write fate", fate="Tied up", keep=["yes"])
    controls.button(mira, await mira("todo"), "Leave it untold")
    controls.button(gm, won, "End battle")
    controls.button(gm, await gm("todo"), "Nudge", shows="waiting on you")


async def _rout(game, controls):
    """So many are hit, and so many have fallen, that their buttons become menus."""
    gm, mira, _ = await _duel(game, "Rout")
    await gm("battle add", object="Rat", count=6)
    await gm("battle add", object="Troll", count=6)
    for number in range(1, 7):
        await gm("battle hp", object=f"Rat {number}", value=0)
        await gm("gm fortune", object=f"Troll {number}", amount=1)
    for number in range(1, 7):
        tracker = await gm("battle show")
        while "Ada's turn" not in tracker.text:
            tracker = await gm("battle next")
        game.dice(5, 5)
        tracker = await mira.pick(tracker, f"Troll {number}")
    controls.menu(gm, tracker, "Write fate")
    controls.menu(gm, tracker, "Shrug off")
