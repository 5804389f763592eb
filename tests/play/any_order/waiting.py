"""Everything that waits is in someone's /todo, as theirs to do."""

from tests.play.any_order.steps import Check

# What a control is about, by its name. Its id then gives the number.
KINDS = {"roll": "task", "level": "task", "decline": "task", "choose": "roll", "reveal": "roll",
         "attack": "battle", "pass": "battle", "peace": "battle"}  # fmt: skip


class Waiting(Check):
    async def after(self, step, table):
        if not step.moved:
            return
        listed = {}
        for person in (table.game.gm, *table.players):
            controls = [control for _, controls in await table.todo(person) for control in controls]
            # A row with Nudge only tells the GM that it waits on someone else.
            own = [control for control in controls if not any(":nudge:" in id for id in control.row)]
            listed[table.number(person)] = set(map(subject_of, own))
        for thing, player in waiting_in(step.after):
            lists = [listed[player]] if player else listed.values()
            assert any(thing in each for each in lists), (
                f"{thing} waits on {player or 'someone'}, and /todo has {listed}"
            )
            table.tested[f"waiting {thing[0]}"] += 1


def subject_of(control):
    _, name, *arguments = control.id.split(":")
    if name == "open":
        return arguments[0], int(arguments[1])
    if name == "fate":
        return "fate", int(arguments[0]), int(arguments[1])
    return (KINDS[name], int(arguments[0])) if name in KINDS else None


def waiting_in(stored):
    """Each thing, with the player whose it must be where that is plain from the records alone."""

    def player_of(id, audience=0):
        obj = stored.objects.get(id)
        plain = obj and obj.alive and not obj.is_group and audience in (0, obj.controller)
        return obj.controller if plain else None

    for task in stored.tasks.values():
        if task.state in ("open", "proposed"):
            yield ("task", task.id), player_of(task.object, task.private_to) if task.state == "open" else None
    for roll in stored.rolls.values():
        if roll.waiting:
            yield ("roll", roll.id), player_of(roll.asking, roll.audience)
        elif roll.blind and roll.secret and not roll.void and stored.objects[roll.object].alive:
            yield ("roll", roll.id), None
    for battle in stored.battles.values():
        for fighter in _at_mercy(battle, stored):
            yield ("fate", battle.id, fighter.object), player_of(fighter.victor)
        if not battle.over and len(battle.fighters) > (0 if battle.two_sided else 1):
            yield _next_in(battle, stored), None


def _at_mercy(battle, stored):
    for fighter in battle.fighters:
        fallen = not fighter.hp and fighter.object != battle.reeling and stored.objects[fighter.object].alive
        if fallen and not (fighter.fate or fighter.fate_skipped):
            yield fighter


def _next_in(battle, stored):
    """A turn, the GM's leave to end it, or the attack under way."""
    if battle.task is None:
        return "battle", battle.id
    task = stored.tasks[battle.task]
    return ("roll", task.roll) if task.roll else ("task", task.id)
