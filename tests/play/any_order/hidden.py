"""Nothing hidden is in anything that a player can see."""

import json
import re
from collections import defaultdict

from bot.rolls.cards import blind
from core.basics.words import Mention
from core.rolls.views import BlindView, Title
from tests.play.any_order.prepared import Unplayed
from tests.play.any_order.steps import EPHEMERAL, Check, every_page

TABLE = 0
LINE = r'(?:(?!\\n)[^"])*'  # of one text, in JSON
# The headlines that stand where a blind roll's verdict would.
BLIND, VOID = (blind(BlindView(Title(-1, "", "", "Any"), gm)).blocks[1] for gm in (Mention(1), None))
SUGGESTED = [("object show", "object"), ("gbb", "object"), ("object join", "group"), ("battle remove", "object"),
             ("object reveal", "object"), ("task close", "task"), ("battle add", "object"),
             ("prep", "item")]  # fmt: skip


class Hidden(Check):
    def __init__(self):
        self.known = defaultdict(set)  # for each name or word, everyone who has had the right to see it
        self.read = {}  # what each public message said when it was last checked
        self.unplayed, self.in_prep = Unplayed(), set()

    async def after(self, step, table):
        self._learn(step)
        self.in_prep = self.unplayed.after(step)
        for note in step.after.notes:
            self._note(note.text, note.audience)
        self._check_the_channel(table)
        if step.is_command and step.seen.result.response and not step.seen.result.response.ephemeral:
            typed = [value for value in step.deed.options.values() if isinstance(value, str)]
            self._check(" ".join(typed), None, table, "the options above a public answer")
        if step.deed.person is not table.game.gm:
            shown = json.dumps([step.seen.result.modal, *(message.components for message in step.seen.messages)])
            self._check(shown, step.deed.person, table, "a private answer")
        if step.moved:
            await self._look_around(step, table.random.choice(table.players), table)

    async def at_the_end(self, table):
        for player in table.players:
            for command in ("history", "object list", "campaign show", "task list", "note"):
                await self._read(player, table, command)
            kept = await table.game.store.libraries.rows(player.id)
            self._check(" ".join(row.data for row in kept), player, table, "their library")
            table.tested["items in players' libraries"] += len(kept)
        await self._read(player, table, "object list", departed=True)
        await self._read_the_story(table)

    async def _read_the_story(self, table):
        """Even the GM is told only what the table knows."""
        gm, rolls = table.game.gm, table.stored.rolls.values()
        await gm("note", text="The end")
        recap = await gm("recap")
        story = (await (await gm.click(recap, "Download")).files())["story.md"].decode()
        self._check(recap.markdown + story, None, table, "the story")
        table.tested["stories read"] += "The end" in story
        told = {roll.stakes.what for roll in rolls if not (roll.secret or roll.void)}
        untold = {roll.stakes.what for roll in rolls} - told
        assert not [what for what in untold if f" · {what}" in story and what.startswith("Q")], story

    def _learn(self, step):
        stored = step.after
        for obj in stored.objects.values():
            self.known[obj.name].add(obj.audience)
            for note in obj.gm_notes:
                self._note(note)
        for task in stored.tasks.values():
            owner = TABLE if task.vacant else stored.objects[task.object].audience
            audiences = {task.private_to, owner} - {TABLE} or {TABLE}
            self._note(task.stakes.what, *(audiences if len(audiences) == 1 else ()))
        for roll in stored.rolls.values():
            self._note(roll.stakes.what, roll.audience)
        rolled = {roll.stakes.what for roll in stored.rolls.values()}
        for id, kept in stored.saved.items():
            for saved in kept.rolls:
                if saved.what not in rolled or saved.secret:  # saving a secret roll must not give it away
                    self._note(saved.what, saved.audience or stored.objects[id].audience)
        # Why a hidden object got its points stays hidden, even once it is revealed.
        for fact in step.facts:
            if fact["kind"] in ("karma_changed", "fortune_changed") and not fact.get("reason", {}).get("cause"):
                self._note(fact.get("reason", {}).get("text", ""), stored.objects[fact["object"]].audience)

    def _note(self, text, *audiences):
        if re.fullmatch(r"Q[a-z]+x", text):
            self.known[text].update(audiences)

    def _check(self, shown, player, table, where):
        viewers = {TABLE, table.number(player)} if player else {TABLE}
        secrets = [word for word, audiences in self.known.items() if not viewers & audiences]
        table.tested["views with prep to keep"] += bool(self.in_prep)
        leaked = [word for word in (*secrets, *self.in_prep) if word in shown]
        assert not leaked, f"{player.actor.name if player else 'Everyone'} sees {leaked} in {where}: {shown}"
        self._check_blind_dice(shown, table, where)
        table.tested["views with a secret to keep"] += bool(secrets)

    def _check_blind_dice(self, shown, table, where):
        """A blind roll's task is public, and its dice are not."""
        rolls = table.stored.rolls.values()
        unseen = {roll.stakes.what for roll in rolls if roll.blind and roll.secret}
        for what in unseen - {roll.stakes.what for roll in rolls if not (roll.blind and roll.secret)}:
            in_a_list = rf"{what}\*\*(?:{LINE}\\n){{0,2}}{LINE}\[\d"
            on_its_card = rf"{what}\*\*\\n(?=## )(?!{BLIND}|{VOID})"
            assert not re.search(f"{in_a_list}|{on_its_card}", shown), f"Blind dice show in {where}: {shown}"
            table.tested["blind cards"] += f"{what}**\\n{BLIND}" in shown

    def _check_the_channel(self, table):
        """With the players' private panels, which are edited in place too."""
        for id, message in table.game.env.backend.messages[table.game.channel.id].items():
            viewer = table.viewers.get(id)
            players_see_it = viewer in table.players or not message.flags & EPHEMERAL
            if players_see_it and self.read.get(id) is not message.components:
                self.read[id] = message.components
                self._check(json.dumps(message.components), viewer, table, "the channel")

    async def _look_around(self, step, player, table):
        """At whatever the move may have changed."""
        for each in table.players:
            self._check(json.dumps(await table.todo(each)), each, table, "/todo")
        latest = await player("history")
        self._check(json.dumps(latest.messages[0].components), player, table, "/history")
        command, option = table.random.choice(SUGGESTED)
        self._check(str(await player.suggestions(command, option)), player, table, f"/{command}'s suggestions")
        for obj in table.visible_to(player):
            was = step.before.objects.get(obj.id)
            newly_seen = was is None or was.audience != obj.audience
            for purse in ("karma", "fortune"):
                if obj.last_changes.get(purse) and (newly_seen or was.points(purse) != obj.points(purse)):
                    await self._read(player, table, purse, object=obj.name)
            if was and (newly_seen or was.gm_notes != obj.gm_notes):
                for command in ("object show", "history"):
                    await self._read(player, table, command, object=obj.name)

    async def _read(self, player, table, command, /, **options):
        pages = await every_page(player, command, **options)
        self._check(json.dumps(pages), player, table, f"/{command}")
