"""A TASC roll begins under just the situations that lie on its places, and a prepared one stays the GM's secret."""

import json
import re

from tests.play.any_order.steps import EPHEMERAL, Check

WORD = re.compile(r"Q[a-z]+x")


class Situations(Check):
    def __init__(self):
        self.written, self.played, self.read = set(), set(), {}

    async def after(self, step, table):
        if not step.moved:
            return self._check_secrets(table)
        rows = table.database.execute("SELECT kind, data FROM records").fetchall()
        records = [(row.kind, json.loads(row.data)) for row in rows if row.kind in ("prep", "backdrop", "challenge")]
        for kind, record in records:
            if kind != "prep":
                self.played.update(WORD.findall(json.dumps(record)))
            elif record["piece"]["kind"] == "situation":
                self.written.update(WORD.findall(json.dumps(record)))
        after = step.after
        holders = (*(each.terms for each in (*after.tasks.values(), *after.rolls.values())), *after.battles.values())
        self.played.update(WORD.findall(repr([getattr(each, "situations", ()) for each in holders])))
        for roll in after.rolls.values():
            if roll.terms.system == "tasc":
                self._check_roll(step, roll, records, table)
        return self._check_secrets(table)

    def _check_roll(self, step, roll, records, table):
        under = roll.result.situations
        if was := step.before.rolls.get(roll.id):
            assert under == was.result.situations, "A roll's situations changed after it began"
            return
        due = {each.name for each in (step.after.tasks[roll.task].terms if roll.task else roll.terms).situations}
        part = roll.context.kind if roll.context else None
        if part == "bout":
            due |= {each.name for each in step.after.battles[roll.context.battle].situations}
        for kind, record in records:
            if kind == "backdrop":
                due |= _names(record)
            elif kind == "challenge" and part == "approach" and record["id"] == roll.context.challenge:
                due |= _names(record["plan"]) | _names(record["plan"]["approaches"][roll.context.approach])
        assert sorted(each.name for each in under) == sorted(due)
        table.tested["rolls in a situation"] += bool(due)

    def _check_secrets(self, table):
        secrets = self.written - self.played
        for id, message in table.game.env.backend.messages[table.game.channel.id].items():
            players_see_it = table.viewers.get(id) in table.players or not message.flags & EPHEMERAL
            if players_see_it and self.read.get(id) is not message.components:
                self.read[id] = message.components
                assert not secrets & {*WORD.findall(json.dumps(message.components))}, message.components


def _names(holder):
    return {each["name"] for each in holder.get("situations", ())}
