"""Points and damage notes neither appear nor vanish unless a card says so."""

import re
from collections import Counter

from tests.play.any_order.steps import Check

EARNED_BY = {"karma": ("natural_2", "natural_12"), "fortune": ("blunder",)}
WORDS = {"karma": "karma", "fortune": "token"}
RESHAPINGS = {"split", "merged", "disbanded"}
GRANTING = {"gm_points", "brought_points"}


class Points(Check):
    def __init__(self):
        self.changes = {}  # what each entry did to what objects hold

    async def after(self, step, table):
        if not step.moved:
            return
        change = holdings(step.after)
        change.subtract(holdings(step.before))
        change = self.changes[step.after.entry.number] = {key: amount for key, amount in change.items() if amount}
        if undone := step.after.entry.undoes:
            assert change == {key: -amount for key, amount in self.changes[undone].items()}, "Undo did more or less"
            table.tested["undos"] += 1
        elif RESHAPINGS & {fact["kind"] for fact in step.facts}:
            self._check_reshaping(step, change)
            table.tested["reshapings"] += 1
        else:
            self._check_points(step, change, table)
            self._check_notes(step, change)
            table.tested["changes to points and notes"] += bool(change)

    def _check_reshaping(self, step, change):
        """They pass from hand to hand, and any that would be lost are asked about first."""
        net, asked = Counter(), " ".join(step.deed.agreed).replace("\\", "").lower()
        for (_, thing), amount in change.items():
            net[thing] += amount
        for thing, amount in net.items():
            assert amount <= 0, f"{amount} {thing} came from nowhere"
            named = WORDS[thing] in asked if thing in WORDS else thing.lower() in asked or "note" in asked
            assert amount == 0 or named, f"{-amount} {thing} went unasked. Asked: {asked!r}"

    def _check_points(self, step, change, table):
        told, control = Counter(), step.deed.control
        for fact in step.facts:
            purse, _, how = fact["kind"].partition("_")
            if purse not in WORDS or how == "unclaimed":
                continue
            told[fact["object"], purse] += fact["amount"]
            if how == "earned":
                assert fact["amount"] == 1 and fact["reason"]["cause"] in EARNED_BY[purse], fact
            elif fact["amount"] > 0:
                granted = step.deed.command == f"gm {purse}" or (control and control.name in GRANTING)
                assert step.deed.person is table.game.gm and granted, fact
            if not fact.get("audience"):
                assert re.search(rf"{fact['name']}.*\b{abs(fact['amount'])}\b", step.seen.text), (
                    f"No card tells of {fact}"
                )
        held = {key: amount for key, amount in change.items() if key[1] in WORDS}
        assert held == {key: amount for key, amount in told.items() if amount}, "History tells of other points"

    def _check_notes(self, step, change):
        told = Counter()
        for fact in step.facts:
            if sign := {"damaged": 1, "healed": -1, "shrugged": -1}.get(fact["kind"]):
                told[fact["object"], fact["note"]] += sign
                assert fact.get("audience") or fact["note"] in step.seen.text, f"No card tells of {fact}"
        held = {key: amount for key, amount in change.items() if key[1] not in WORDS}
        assert held == {key: amount for key, amount in told.items() if amount}, "History tells of other notes"


def holdings(stored):
    """By object, and purse or note. The dead keep their wounds."""
    held = Counter()
    for obj in stored.objects.values():
        if obj.state in ("alive", "dead"):
            assert obj.karma >= 0 and obj.fortune >= 0
            held.update({(obj.id, "karma"): obj.karma, (obj.id, "fortune"): obj.fortune})
            held.update((obj.id, note.text) for note in obj.damage)
    return held
