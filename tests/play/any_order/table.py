"""People who give the real bot commands and clicks in any order. A seed gives the same evening every time."""

import sqlite3
from collections import Counter, namedtuple
from dataclasses import replace
from functools import cache
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

from simcord.backend.models import Message

from tests.play.any_order.commands import Commands
from tests.play.any_order.drafts import gm_edits
from tests.play.any_order.forms import filled
from tests.play.any_order.steps import EPHEMERAL, Control, Deed, Step, Stored, controls_of, every_page
from tests.play.harness import Person, Seen

# They only lead to other cards, so they are pressed less.
ASIDES = (
    "nudge",
    "effects",
    "offers",
    "share_sheet",
    "cancel",
    "help",
    "show_history",
    "history",
    "play_back",
    "story_file",
    "editor_rates",
)


class Card(NamedTuple):
    seen: Seen | None  # None if it came by an edit
    message: Message
    controls: list[Control]
    only: Person | None  # who can see it, if it is private
    deed: Deed  # that brought it

    @property
    def asks(self):
        return self.controls[0].name == "reply"


class Table:
    def __init__(self, game, file, seed, checks):
        self.game, self.random, self.checks = game, Random(seed), checks
        self.commands, self.players = Commands(self.random), [game.mira, game.jonas]
        self.cards, self.log, self.tested, self._todos = [], [], Counter(), {}
        self.viewers, self._drawn = {}, {}  # by message: who alone can see it, and what it last held
        self._pressed = set()  # controls, by name
        self.system = "tasc" if seed % 3 == 1 else "gbb"  # only a TASC campaign has situations
        self.database = sqlite3.connect(file)
        self.database.row_factory = lambda cursor, row: _row_type(cursor.description)(*row)
        game.seed_dice(seed % 256)

    async def set_up(self):
        gm, mira, jonas = self.game.gm, *self.players
        await gm("campaign start", name="Chaos", system=self.system)
        self.stored = Stored(self.database)
        await self.command(gm, "campaign rules", remind_after=24)
        await self._prepare()
        for person, name in ((mira, "Ada"), (jonas, "Bram"), (gm, "Orc")):
            await self.command(person, "object create", name=name)
        await self.command(gm, "object create", name="Zorg", hidden=True)
        await self.command(gm, "object create", name="Wisp", hidden=True, player=mira)
        await self.command(mira, "object join", group="Crew")
        for name in ("Ada", "Bram", "Zorg", "Crew"):
            await self.command(gm, "gm karma", object=name, amount=2, reason=self.commands.word())
        for name in ("Ada", "Zorg"):
            await self.command(gm, "gm fortune", object=name, amount=2, reason=self.commands.word())
        await self._write_on("Ada", gm, "edit_gm_sheet", notes=self.commands.word())
        await self._write_on("Ada", mira, "edit_outfit", gear="Rope")
        if self.system == "tasc":
            await self._open_the_book("sit_drop")
        await self._keep_and_bring()
        await self._warm_up()
        await self.command(gm, "challenge create", name="Storm", goal=3, limit=3)
        await self.command(gm, "challenge approach", name="Row", skill="Grit")
        await self.command(gm, "battle start", system=self.random.choice(["gbb", "lucky7", "tasc"]))
        for name in ("Ada", "Wisp", self.random.choice(["Orc", "Zorg"])):
            await self.command(gm, "battle add", object=name, hp=self.random.randint(1, 2))

    async def play(self, turns):
        editing = self.random.randrange(turns)
        for turn in range(turns):
            if turn == editing:
                await gm_edits(self)
            if turn == turns // 3:
                self.players.append(self.game.join("Noor"))
            entry = self.stored.entry.number
            moves = {
                self._gm_commands: 8,
                self._player_commands: 4,
                self._someone_presses: 4,
                self._someone_rolls: 5,
                self._someone_catches_up: 2,
                self._someone_plays: 4,
                self._someone_tries_something_new: 4,
                self._open_the_book: 5 if self.system == "tasc" else 0,
            }
            await self.random.choices(list(moves), list(moves.values()))[0]()
            if self.stored.entry.number > entry and self.stored.can_undo and self.random.random() < 0.1:
                await self._take_it_back()
        for check in self.checks:
            await check.at_the_end(self)

    def number(self, person):
        """As the campaign knows them."""
        return self.stored.people.get(person.id)

    def visible_to(self, player):
        return [obj for obj in self.stored.living if not obj.hidden or obj.audience == self.number(player)]

    async def todo(self, person):
        """Read once after each move, however many checks want it."""
        key = person.id, self.stored.entry.number
        if key not in self._todos:
            self._todos[key] = await every_page(person, "todo")
        return self._todos[key]

    async def command(self, person, command, /, **options):
        typed = {key: value.actor.name if isinstance(value, Person) else value for key, value in options.items()}
        deed = Deed(person, command, options)
        return await self._carry_out(deed, person(command, **options), f"/{command} {typed}", is_command=True)

    async def _prepare(self):
        """One task is played to an empty table, and the rest wait."""
        gm, word = self.game.gm, self.commands.word
        await self.command(gm, "task gbb", what=word(), later=True)
        await self.command(gm, "task gbb", what=word(), failure=word(), later=True)
        for name, options in (("prep_play", None), ("prep_add", "fight"), ("prep_add", "handout")):
            await self.command(gm, "prep")
            control = next(each for each in self.cards[-1].controls if each.name == name)
            control = control._replace(options=[each for each in control.options if each["value"] == options])
            await self._press(self.cards[-1]._replace(controls=[control]))

    async def _keep_and_bring(self):
        """Ada has the GM's notes by now, and points, which her copy leaves waiting."""
        gm, mira = self.game.gm, self.game.mira
        for person, name in ((gm, "Zorg"), (mira, "Ada")):
            sheet = await self.command(person, "object show", object=name)
            control = next(each for each in controls_of(sheet.messages[0]) if each.name == "keep_sheet")
            await self._step(Deed(person, control=control), person.press(control.id, sheet), f"keeps {name}")
        page = await self.command(mira, "library", item="Ada")
        control = next(each for each in controls_of(page.messages[0]) if each.name == "library_bring")
        deed = Deed(mira, control=control)
        opened = await self._step(deed, mira.press(control.id, page), "brings Ada")
        await self._step(deed, mira.submit(opened, name="Edda"), "names her Edda")
        await self.command(mira, "object use", object="Ada")
        await self.command(gm, "library")
        card = self.cards[-1]
        await self._press(card._replace(controls=[each for each in card.controls if each.label == "Add a file"]))

    async def _warm_up(self):
        """Something for every check, whatever chance brings later."""
        gm, either = self.game.gm, self.commands.either
        tasks = {
            "gbb": {"modifier": either(-1, 0, 2), "blind": True},
            "lucky7": {"difficulty": either(9, 12, 15), "quality": either("2", "3"), "skill": either("0", "2")},
            "tasc": {"dice": either("3", "5"), "skill": "0", "needs": either(1, 2)},
        }
        for system, terms in tasks.items():
            await self.command(gm, f"task {system}", object="Orc", what=self.commands.word(), **terms)
            await self._press(self.cards[-1]._replace(controls=self.cards[-1].controls[:1], only=gm))
        await self.command(gm, "object stat", object="Orc", name="Fighting", value=either(0, 1, 2))
        await self.command(gm, "task tasc", object="Orc", what=self.commands.word(), skill="Fighting")
        await self._press(self.cards[-1]._replace(controls=self.cards[-1].controls[:1], only=gm))
        how = self.cards[-1].controls[0]
        in_a_way = how._replace(options=[each for each in how.options if not each["label"].startswith("Plainly")])
        await self._press(self.cards[-1]._replace(controls=[in_a_way], only=gm))
        await self.command(gm, "object create", name="Imp")
        await self.command(gm, "gm karma", object="Imp", amount=1)
        await self.command(gm, "object merge", object="Imp", into="Orc")

    async def _write_on(self, name, person, form, **boxes):
        sheet = await self.command(person, "object show", object=name)
        control = next(each for each in controls_of(sheet.messages[0]) if each.name == form)
        deed = Deed(person, control=control)
        opened = await self._step(deed, person.press(control.id, sheet), f"presses {control.label}")
        await self._step(deed, person.submit(opened, boxes), f"sends {boxes}")

    async def _take_it_back(self):
        seen = await self.command(self.game.gm, "undo", entry=self.stored.entry.number)
        assert "can't be undone" not in seen.text

    async def _gm_commands(self):
        command, options = self.commands.for_the_gm(self.stored, self.players)
        await self.command(self.game.gm, command, **options)

    async def _player_commands(self):
        player = self.random.choice(self.players)
        visible = self.visible_to(player)
        own = [obj.name for obj in visible if obj.controller and obj.controller == self.number(player)]
        command, options = self.commands.for_a_player(own, [obj.name for obj in visible])
        await self.command(player, command, **options)

    async def _someone_catches_up(self):
        await self.command(self.random.choice([self.game.gm, *self.players]), "todo")
        await self._follow(self.cards[-1])

    async def _someone_plays(self):
        await self.command(self.random.choice([self.game.gm, self.game.gm, *self.players]), "play")
        await self._follow(self.cards[-1], most=6)

    async def _open_the_book(self, only=None):
        """Of situations, which the GM drops, lifts and writes."""
        await self.command(self.game.gm, "play")
        for name in filter(None, ("situations", only)):
            card = self.cards[-1]
            await self._press(card._replace(controls=[each for each in card.controls if each.name == name]))
        if not only:
            await self._follow(self.cards[-1], most=6)

    async def _someone_tries_something_new(self):
        """The latest card with a control that nobody has pressed, or chance would seldom reach the deep ones."""
        latest = {each.name: card._replace(controls=[each]) for card in self.cards for each in card.controls}
        if untried := [card for name, card in latest.items() if name not in self._pressed and name not in ASIDES]:
            await self._follow(self.random.choice(untried))

    async def _someone_rolls(self):
        """An open task, from any card that ever offered it, and often after the GM has changed its odds."""
        tasks = [task for task in self.stored.tasks.values() if task.state == "open"]
        if not tasks:
            return
        task = self.random.choice(tasks)
        obj, offers = self.stored.objects.get(task.object) or self.random.choice(self.stored.living), []
        if self.random.random() < 0.4:
            command, options = self.commands.that_changes_odds(obj.name)
            await self.command(self.game.gm, command, **options)
        for card in self.cards:
            wanted = (["roll", str(task.id)], ["share", str(task.number)])
            if rolls := [each for each in card.controls if each.id.split(":")[1:3] in wanted]:
                offers.append(card._replace(controls=rolls))
        if offers:
            player = next((each for each in self.players if self.number(each) == obj.controller), self.game.gm)
            card = self.random.choice(offers)
            await self._follow(card._replace(only=card.only or player))

    async def _someone_presses(self):
        """Often on a card that later moves have left behind."""
        back = min(len(self.cards), 1 + int(self.random.expovariate(1 / 4)))
        await self._follow(self.cards[-back])

    async def _follow(self, card, most=4):
        """From each card to the next, so that rolls are played to their end."""
        for _ in range(self.random.randint(1, most)):
            latest = self.cards[-1]
            await self._press(card)
            if self.cards[-1] is latest:
                return
            card = self.cards[-1]

    async def _press(self, card):
        random = self.random
        (control,) = random.choices(card.controls, [1 if each.name in ASIDES else 8 for each in card.controls])
        self._pressed.add(control.name)
        named = [player for player in self.players if str(player.id) in control.above]
        person = card.only or random.choice([*[self.game.gm] * 3, *named * 5, random.choice(self.players)])
        picked = random.sample(control.options, min(len(control.options), random.choice([1, 1, min(2, control.most)])))
        deed = Deed(person, control=control, picked=picked)
        if control.name in ("reply", "reopen"):
            deed = replace(card.deed, agreed=(*card.deed.agreed, control.above))
        screen = SimpleNamespace(messages=[SimpleNamespace(_message=card.message)])
        action = person.press(control.id, screen, *(option["value"] for option in picked))
        told = (
            f"presses {control.label} {[option['label'] for option in picked]} ({control.id}) under {control.above!r}"
        )
        await self._carry_out(deed, action, told)

    async def _carry_out(self, deed, action, told, is_command=False):
        seen = await self._step(deed, action, told, is_command)
        if seen.result.modal:
            opened = seen.result._interaction
            if opened.source_message_id not in self.game.env.backend.messages[self.game.channel.id]:
                opened.source_message_id = None  # simcord sends no form from a card that has been deleted
            fields = filled(seen.form, self.commands)
            self.tested["files sent"] += "file" in fields
            seen = await self._step(deed, deed.person.submit(seen, fields), f"sends {fields}")
        if self.cards and self.cards[-1].seen is seen and self.cards[-1].asks and self.random.random() < 0.8:
            await self._press(self.cards[-1])
        return seen

    async def _step(self, deed, action, told, is_command=False):
        before, seen = self.stored, await action
        self.stored = Stored(self.database)
        self.log.append(f"{deed.person.actor.name} {told}\n    {'private ' * seen.private}{seen.text!r}")
        self._notice_cards(seen, deed)
        if deed.control and self.stored.entry.number != before.entry.number:
            self.tested[f"moves by {deed.control.name}"] += 1
        step = Step(deed, seen, before, self.stored, is_command)
        for check in self.checks:
            await check.after(step, self)
        return seen

    def _notice_cards(self, seen, deed):
        """Those that were edited in place, and then the answer's own."""
        answers = {message.id: message._message for message in seen.messages}
        for id, message in answers.items():
            self.viewers.setdefault(id, deed.person if message.flags & EPHEMERAL else None)
        others = self.game.env.backend.messages[self.game.channel.id].items()
        edited = [each for id, each in others if id in self._drawn and self._drawn[id] is not each.components]
        for message in (*(each for each in edited if each.id not in answers), *answers.values()):
            self._drawn[message.id] = message.components
            if controls := controls_of(message):
                brought_by = seen if message.id in answers else None
                self.cards.append(Card(brought_by, message, controls, self.viewers[message.id], deed))


@cache
def _row_type(description):
    return namedtuple("Row", [column[0] for column in description])
