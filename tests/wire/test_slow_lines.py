"""Discord's clock, a host's slow line, and what an edit does to mentions."""

from tests.wire.harness import Seat, until


async def test_an_edit_keeps_the_mention_of_whoever_has_yet_to_roll(host, table):
    jonas = Seat(table.guild.member("Jonas"), table.channel)
    await jonas("object create", name="Bram")
    task = await table.gm("task gbb", what=f"Swim <@{table.gm.member.id}>")
    (card,) = task.messages
    assert {user["id"] for user in card["mentions"]} == {table.mira.member.id, jonas.member.id}
    await table.mira.click(task, "Roll")
    await until(lambda: card["edited_timestamp"])
    mentioned = {user["id"] for user in card["mentions"]}
    assert jonas.member.id in mentioned and table.gm.member.id not in mentioned
