"""A reminder pings only people with something to do, and only once. `Hidden` reads it, like any public message."""

from tests.play.any_order.steps import Check

EVERY = 12  # moves
FAR_AHEAD = 1 << 34  # a time by which everything is overdue


class Reminded(Check):
    async def after(self, step, table):
        if not step.moved or step.after.entry.number % EVERY:
            return
        people = {person.id: person for person in (table.game.gm, *table.players)}
        for account in await _pinged(table.game):
            assert any(controls for _, controls in await table.todo(people[account]))
            table.tested["people reminded"] += 1
        assert not await _pinged(table.game)


async def _pinged(game):
    messages = game.env.backend.messages[game.channel.id]
    before = set(messages)
    await game.bot.reminders.send_due(FAR_AHEAD)
    return [account for id, message in messages.items() if id not in before for account in message.ping_user_ids]
