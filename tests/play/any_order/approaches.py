"""An approach is taken only while it is open, and a challenge stands as its rolls have left it."""

from collections import Counter

from tests.play.any_order.steps import Check

STORM = b"""name = "Storm"
goal = 20
limit = 20
approaches = [
  { name = "Row", skill = "Grit", st = 4 },
  { name = "Land", skill = "Grit", requires = ["Row"], tries = 3, situations = ["Foul weather"] },
  { name = "Signal", skill = "Grit", locked = true },
]
effects = [
  { name = "Find a flare", points = "sp", does = "unlock", approach = "Signal" },
  { name = "Spot a cove", points = "sp", does = "ease", approach = "Land" },
  { name = "Bail", points = "sp", does = "lower_trouble" },
  { name = "Wet powder", points = "cp", does = "close", approach = "Signal" },
]
"""
ROW, LAND, SIGNAL = range(3)


class Approaches(Check):
    async def after(self, step, table):
        storm, was = storm_in(step.after), storm_in(step.before)
        if not (step.moved and storm and was and storm.state == "running"):
            return
        rolls, earlier = tries_in(step.after, storm), tries_in(step.before, storm)
        assert storm.tried == Counter(roll.context.approach for roll in rolls)
        assert set(storm.accomplished) == {roll.context.approach for roll in rolls if roll.success}
        assert storm.unlocked == ((SIGNAL,) if bought("Find a flare", rolls) else ())
        assert storm.closed == ((SIGNAL,) if bought("Wet powder", rolls) else ())
        assert storm.eased.get(LAND, 0) == bought("Spot a cove", rolls) <= 3
        for roll in rolls:
            if roll.id not in step.before.rolls:
                is_open = {
                    ROW: True,
                    LAND: any(each.success for each in earlier) and was.tried.get(LAND, 0) < 3,
                    SIGNAL: bought("Find a flare", earlier) and not bought("Wet powder", earlier),
                }
                assert is_open[roll.context.approach]
                table.tested["approaches taken"] += 1


def storm_in(stored):
    return next((each for each in stored.records if each.KIND == "challenge" and each.plan.name == "Storm"), None)


def tries_in(stored, storm):
    return [
        each for each in stored.rolls.values() if getattr(each.context, "challenge", 0) == storm.id and not each.void
    ]


def bought(name, rolls):
    return sum(purchase.name == name for roll in rolls for purchase in roll.result.bought)
