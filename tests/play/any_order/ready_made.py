"""A ready-made character goes to one person, and its notes to nobody."""

from tests.play.any_order.steps import Check, Deed, controls_of


def on_offer(stored):
    return {record.id: record for record in stored.records if record.KIND == "ready_made"}


async def add_an_adventure(table):
    """Its characters are offered, and a player who has one already takes another."""
    gm, player = table.game.gm, table.players[1]
    seen = await table.command(gm, "prep")
    for person, label in ((gm, "Adventures"), (gm, "Add"), (gm, "Offer them"), (player, "Take"), (player, "Yes")):
        controls = (each for message in seen.messages for each in controls_of(message))
        control = next(each for each in controls if each.label.startswith(label))
        seen = await table._step(Deed(person, control=control), person.press(control.id, seen), f"presses {label}")


class ReadyMade(Check):
    async def after(self, step, table):
        before, after = on_offer(step.before), on_offer(step.after)
        shown = (each for each in step.seen.messages if not each.ephemeral or step.deed.person is not table.game.gm)
        markdown = str([message.components for message in shown])
        assert not [each for each in after.values() if each.character.notes[:20] in markdown]
        for id, was in before.items():
            now = after[id]
            if now.taker == was.taker:
                continue
            its = [obj for obj in step.after.living if obj.name == now.character.name]
            if now.taker is None:  # undone
                assert not its
            else:
                assert was.taker is None and now.taker == table.number(step.deed.person)
                assert [obj.controller for obj in its] == [now.taker]
                table.tested["ready-made characters taken"] += 1
