"""A reminder as Discord gets it from the real process."""

from tests.wire.conftest import host, table  # noqa: F401
from tests.wire.harness import text_of, until

DAY = 24 * 3600


def reminders(table):  # noqa: F811
    return [message for message in table.channel.messages if "⏰" in text_of(message)]


async def test_a_start_sends_what_fell_due_and_keeps_what_has_not(host, table):  # noqa: F811
    await table.gm("campaign rules", remind_after=24)
    await table.gm("task gbb", what="Climb @everyone", object="Ada")
    await table.gm("object create", name="Orc")
    await table.gm("task gbb", what="Lurk", object="Orc")
    latest = await host.one("SELECT max(at) FROM facts")
    await host.sql(f"UPDATE facts SET at = at - {DAY} WHERE entry < (SELECT max(entry) FROM facts)")
    await host.sql(f"UPDATE reminders SET due = due - {DAY}")
    await host.kill_and_restart()
    await until(lambda: reminders(table))
    [reminder] = reminders(table)
    assert [user["id"] for user in reminder["mentions"]] == [table.mira.member.id] and not reminder["mention_everyone"]
    assert await host.sql("SELECT due FROM reminders") == [(latest + DAY,)]
    assert await host.one("SELECT count(*) FROM reminded") == 1
