"""A state machine that gives the real bot commands and clicks in any order."""

import asyncio
import json
import re
from contextlib import AsyncExitStack
from tempfile import TemporaryDirectory

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from core.records import Object
from tests.play.harness import BUTTON, MENU, parts, playing

HEROES = ("Ada", "Bram")
ANYONE = (*HEROES, "Orc", "Crew", "Zorg")  # Zorg is hidden
COMMANDS = [
    *((name, {"object": who, **terms}) for who in HEROES for name, terms in [
        ("gbb", {}),
        ("gbb", {"karma": 1, "private": True}),
        ("lucky7", {"quality": "1", "difficulty": 9}),
        ("lucky7", {"quality": "4", "difficulty": 17, "choose": True, "private": True}),
        ("tasc", {"dice": "6", "skill": "1", "what": "Dig"}),
        ("attempt", {"what": "Dig"}),
        ("task gbb", {"what": "Duck", "blind": True}),
        ("task lucky7", {"what": "Lie", "difficulty": 12}),
        ("task tasc", {"what": "Wrestle", "against": "Orc", "dice": "7"}),
        ("challenge try", {"approach": "Row"}),
        ("fortune", {}),
    ]),
    *((name, {"object": who, **options}) for who in ANYONE for name, options in [
        ("gm karma", {"amount": 2}),
        ("gm fortune", {"amount": -1}),
        ("gm modifier", {"value": -1, "reason": "Mud"}),
        ("damage add", {"note": "Cut"}),
        ("battle add", {"hp": 1}),
        ("object join", {"group": "Crew"}),
        ("object split", {}),
    ]),
    ("object kill", {"object": "Orc"}),
    ("object merge", {"object": "Bram", "into": "Ada"}),
    ("object merge", {"object": "Zorg", "into": "Orc", "karma": 1}),
    ("object disband", {"group": "Crew"}),
    ("task tasc", {"what": "Zorg", "object": "Zorg"}),
    ("task gbb", {"what": "Run"}),
    ("campaign rules", {"karma_timing": "after", "soak": True}),
    ("campaign rules", {"self_rolls": False}),
    ("battle remove", {"object": "Ada"}),
    ("battle start", {"system": "lucky7"}),
    *((name, {}) for name in ("todo", "history", "undo", "battle next", "battle show", "battle end", "challenge show")),
]  # fmt: skip
ANSWERS = {"parts": "Left\nRight", "modifier": "1", "difficulty": "9"}


class AnyOrder(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner, self.stack, self.cards = asyncio.Runner(), AsyncExitStack(), []
        self.runner.run(self.set_up())

    async def set_up(self):
        folder = self.stack.enter_context(TemporaryDirectory())
        self.game = game = await self.stack.enter_async_context(playing(f"sqlite:///{folder}/game.db"))
        game.seed_dice(1)
        await game.gm("campaign start", name="Chaos")
        for player, name in ((game.mira, "Ada"), (game.jonas, "Bram"), (game.gm, "Orc"), (game.gm, "Zorg")):
            await player("object create", name=name, hidden=name == "Zorg")
            await game.gm("gm karma", object=name, amount=2)
            await game.gm("gm fortune", object=name, amount=2)
        await game.gm("challenge create", name="Storm", goal=3, limit=3)
        self.cards.append(await game.gm("challenge approach", name="Row", skill="Grit"))
        await game.gm.click(await game.gm("battle start"), "Add the party")
        self.cards.append(await game.gm("battle add", object="Orc", hp=2))
        (self.id,) = game.keeper._cache

    def teardown(self):
        try:
            self.runner.run(self.export_then_import_gives_an_equal_campaign())
        finally:
            self.runner.run(self.stack.aclose())
            self.runner.close()

    @property
    def table(self):
        return self.game.keeper._cache[self.id].table

    @rule(who=st.sampled_from(["gm", "gm", "mira"]), command=st.sampled_from(COMMANDS), undo=st.integers(0, 4))
    def command(self, who, command, undo):
        person = getattr(self.game, who)
        self.runner.run(self.step(person, person(command[0], **command[1]), undo == 4))

    @rule(who=st.sampled_from(["gm", "gm", "mira"]), picks=st.lists(st.integers(0, 99), min_size=2, max_size=5))
    def clicks(self, who, picks):
        """Mostly on the latest card, so that rolls are played to their end."""
        person = getattr(self.game, who)
        for pick in picks:
            card = self.cards[-1 if pick % 4 else pick % len(self.cards)]
            controls = [item for each in card.messages for kind in (MENU, BUTTON) for item in parts(each, kind)]
            if controls and (person.id == card.owner or not card.messages[0].ephemeral):
                control = controls[pick // 4 % len(controls)]
                values = [option["value"] for option in control.get("options", [])]
                click = person.press(control["custom_id"], card, *values[pick % max(1, len(values)) :][:1])
                self.runner.run(self.step(person, click, pick % 7 == 6))

    async def step(self, person, action, undo):
        before, points = self.table, await self.points()
        seen = await action
        if seen.result.modal:
            answers = {
                key: [field["options"][0]["value"]]
                if "options" in field
                else ANSWERS.get(key, field.get("value") or "1")
                for key, field in seen.form.items()
            }
            seen = await person.submit(seen, answers)
        assert "went wrong" not in seen.text
        assert not any("Zorg" in str(message.components) for message in seen.messages if not message.ephemeral)
        if seen.buttons or seen.menus:
            self.cards.append(seen)
        if self.table.entry == before.entry:
            assert self.table == before
            return
        stored = await self.game.stored()
        entry = max(stored["ledger"])
        if entry.undoes is None:
            facts = [json.loads(row.data) for row in stored["facts"] if row.entry == entry.number]
            self.check_points(points, await self.points(), facts, person)
        if undo and entry.befores is not None:
            assert "Undone by the GM" in (await self.game.gm("undo")).text
            assert in_play(self.table) == in_play(before)

    def check_points(self, before, after, facts, person):
        """They appear only by a rule or the GM's grant."""
        for purse, rule_gives in (("karma", r"a natural (2|12)"), ("fortune", "a blunder")):
            earned = [fact for fact in facts if fact["kind"] == f"{purse}_earned"]
            assert all(re.fullmatch(rule_gives, fact["text"]) and fact["amount"] == 1 for fact in earned)
            grant = person is self.game.gm and [fact["kind"] for fact in facts] == [f"{purse}_changed"]
            assert after[purse] - before[purse] <= len(earned) + (facts[0]["amount"] if grant else 0)

    async def points(self):
        rows = (await self.game.stored())["objects"]
        return {purse: sum(getattr(row, purse) for row in rows) for purse in ("karma", "fortune")}

    @invariant()
    def points_are_never_negative(self):
        assert all(obj.karma >= 0 and obj.fortune >= 0 for obj in self.table.live[Object].values())

    @invariant()
    def the_cache_equals_a_fresh_load(self):
        assert self.runner.run(self.game.store.load(self.id))[0] == self.table

    async def export_then_import_gives_an_equal_campaign(self):
        copy = self.game.gm.at(self.game.guild.create_text_channel("copy"))
        data = (await (await self.game.gm("campaign export")).files())["chaos.json"]
        assert "is imported" in (await copy("campaign import", file=("chaos.json", data))).text
        first, second = json.loads(data), json.loads((await (await copy("campaign export")).files())["chaos.json"])
        assert second["history"].pop()["fact"]["kind"] == "imported"
        second["campaign"]["version"] = first["campaign"]["version"]
        assert second == first


def in_play(table):
    """An undone first roll or choice leaves a blank tally or set of preferences behind, which is the same as none."""
    records = (record for records in table.live.values() for record in records.values())
    blank = lambda record: record.KIND in ("tally", "player") and record.but(version=0) == record.unmade()  # noqa: E731
    return {(record.KIND, record.id): record for record in records if not blank(record)}


TestAnyOrder = AnyOrder.TestCase
# Shrinking would replay whole games for minutes.
TestAnyOrder.settings = settings(max_examples=15, stateful_step_count=40, phases=[Phase.generate])
