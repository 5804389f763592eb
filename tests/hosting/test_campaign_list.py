import re

from tests.hosting.host import sql


async def test_the_host_lists_campaigns_at_any_time_and_deletes_one_with_the_bot_stopped(host, database_url):
    settings = {"DATABASE_URL": database_url}
    bot = await host.start(**settings)
    await host.gm("campaign start", name="Saltmarsh")
    await host.gm("campaign end")
    await host.gm("campaign start", name="Lighthouse")
    await host.gm("object create", name="Ada")
    listed = await host.run("campaigns", apart=True, **settings)
    assert listed.said(0, "Saltmarsh  (ended", "Lighthouse  (running")
    id = re.search(r"(\d+)  Lighthouse", listed.output)[1]
    assert (await host.run("delete-campaign", id, "--yes", **settings)).said(1, "Stop it")

    await bot.stop()
    assert (await host.run("delete-campaign", "7", "--yes", **settings)).said(1, "no campaign 7")
    assert (await host.run("delete-campaign", id, typing="n\n", **settings)).said(1, "Lighthouse")
    assert await sql(database_url, "SELECT count(*) FROM campaigns WHERE whole") == [(2,)]
    assert (await host.run("delete-campaign", id, "--yes", **settings)).said(0, "Deleted")
    assert await sql(database_url, "SELECT count(*) FROM objects") == [(0,)]

    await sql(database_url, "INSERT INTO departures SELECT guild, 0 FROM campaigns")
    listed = await host.run("campaigns", **settings)
    assert listed.said(0, "Saltmarsh", "deleted on 1970-01-31") and "Lighthouse" not in listed.output
