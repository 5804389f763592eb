"""What is in prep is no player's to see, and changing it changes nothing that they can see."""

import json
import re

from tests.play.any_order.steps import EPHEMERAL, Check

WORD = re.compile(r"Q[a-z]{6}x")


def words_in(record):
    return set(WORD.findall(record.model_dump_json()))


class Unplayed:
    """The words that have only ever been in prep. Once one is in play, whatever holds it says who may see it."""

    def __init__(self):
        self.kept, self.in_play = set(), set()

    def after(self, step):
        for record in (*step.after.records, *step.after.objects.values()):
            if record.KIND != "prep":
                self.in_play |= words_in(record)
            elif record.piece.KIND == "character":  # ready-made ones are on offer, without their notes
                self.kept |= set(WORD.findall(record.piece.notes))
                self.in_play |= words_in(record.piece.but(notes=""))
            else:
                self.kept |= words_in(record)
        for fact in step.facts:
            if not fact["kind"].startswith("prep") and not fact.get("audience"):
                self.in_play |= set(WORD.findall(json.dumps(fact)))
        return self.kept - self.in_play


class Prepared(Check):
    """Not even a count or a number differs, after a move that only kept, changed or removed something."""

    def __init__(self):
        self.last = None

    async def after(self, step, table):
        if not step.moved:
            return
        now, last = await self._sights(table), self.last
        self.last = now
        if last and last.keys() == now.keys() and _only_prep(step):
            assert now == last, [(last[key], now[key]) for key in now if now[key] != last[key]]
            assert all(message.flags & EPHEMERAL for message in (each._message for each in step.seen.messages))
            table.tested["changes to prep"] += 1

    async def _sights(self, table):
        return {player.id: await table.todo(player) for player in table.players}


def _only_prep(step):
    def rest(stored):
        return [record for record in stored.records if record.KIND != "prep"], stored.objects

    played = any(not fact["kind"].startswith("prep") for fact in step.facts)
    return not played and step.before.records != step.after.records and rest(step.before) == rest(step.after)
