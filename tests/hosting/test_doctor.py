import pytest
from sqlalchemy import make_url

from bot.storage.store import Store
from tests.hosting.host import damage, sql


async def test_a_new_install_is_healthy_and_nothing_is_made(host):
    host.discord.application["integration_types_config"] = {"0": {}, "1": {}}
    ran = await host.run("doctor", apart=True)
    assert ran.said(0, "1000 logins left", "will be made")
    assert [line.split()[:2] for line in ran.output.splitlines()] == [
        ["ok", subject] for subject in ("Install", "Settings", "Token", "Database", "Backups")
    ]
    assert host.files() == {}
    assert {call.route.split()[0] for call in host.discord.calls} == {"GET"}
    assert not host.discord.gateway.sessions


async def test_it_works_beside_a_running_bot(host, database_url):
    await host.start(DATABASE_URL=database_url)
    await host.gm("campaign start", name="Saltmarsh")
    await host.gm("object create", name="Ada")
    assert (await host.run("doctor", DATABASE_URL=database_url)).said(0, "with 1 campaign")
    assert await host.award(2) == 2


async def test_every_fault_is_reported_in_one_run(host):
    host.file.write_text("These are my notes, not a database. " * 10)
    before = host.files()
    ran = await host.run("doctor", DISCORD_TOKEN="wrong")
    assert ran.said(1, "FAULT  Token", "Reset Token", "FAULT  Database", "not a database", "DATABASE_URL")
    assert host.files() == before


async def test_an_interactions_endpoint_is_a_fault(host):
    host.discord.application["interactions_endpoint_url"] = f"{host.discord.url}/interactions"
    assert (await host.run("doctor")).said(1, "Interactions Endpoint URL", "General Information")


async def test_the_portals_install_settings_are_checked(host):
    commands_only = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
    host.discord.application |= {"integration_types_config": {"0": commands_only}, "bot_require_code_grant": True}
    assert (await host.run("doctor", SERVERS="any")).said(1, "Add the scope bot", "Code Grant", "Install Link to None")


async def test_likely_slips_are_noted_but_are_no_fault(host):
    host.discord.shards = 3
    (host.folder / ".env").write_text("DATABSE_URL=sqlite:///other.db\nSHARD_COUNT=2\n")
    assert (await host.run("doctor")).said(0, "looks like DATABASE_URL", "User Install", "recommends 3 shards")


async def test_an_outage_is_not_blamed_on_the_token(host):
    host.discord.inject("users/@me", status=503)
    ran = await host.run("doctor")
    assert ran.said(1, "can't be reached (503)") and "Reset Token" not in ran.output


async def test_a_wrong_setting_is_named(host):
    assert (await host.run("doctor", SHARD_COUNT="many")).said(1, "FAULT  Settings", "shard_count", "whole number")


async def test_a_broken_install_is_named(host):
    (host.folder / "alembic.py").write_text("raise ModuleNotFoundError('No module named alembic')")
    assert (await host.run("doctor", apart=True, PYTHONPATH=str(host.folder))).said(
        1, "install is incomplete", "alembic"
    )


async def test_a_damaged_file_is_found_and_left_as_it_is(host):
    async with Store(host.url):
        pass
    damage(host.file)
    before = host.files()
    assert (await host.run("doctor")).said(1, "FAULT  Database", "docs/hosting.md")
    assert host.files() == before


async def test_a_folder_is_no_database(host):
    host.file.mkdir()
    assert (await host.run("doctor")).said(1, "can't be a file")


async def test_a_database_from_a_newer_version_is_a_fault(host, database_url):
    async with Store(database_url):
        pass
    await sql(database_url, "UPDATE alembic_version SET version_num = '9999'")
    assert (await host.run("doctor", DATABASE_URL=database_url)).said(1, "newer Tablekeeper")


async def test_an_empty_postgresql_database_stays_empty(host, postgres_url):
    assert (await host.run("doctor", DATABASE_URL=postgres_url)).said(0, "PostgreSQL, not yet set up")
    assert await sql(postgres_url, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []


@pytest.mark.parametrize(
    ("setting", "words"),
    [("default_transaction_read_only = on", "read-only"), ("role = pg_read_all_data", "may not create tables")],
)
async def test_postgresql_must_let_the_bot_write(host, postgres_url, setting, words):
    name = make_url(postgres_url).database
    await sql(postgres_url, "REVOKE CREATE ON SCHEMA public FROM PUBLIC", f"ALTER DATABASE {name} SET {setting}")
    assert (await host.run("doctor", DATABASE_URL=postgres_url)).said(1, words)


async def test_a_wrong_postgresql_url_is_explained_without_its_password(host, postgres_url):
    url = make_url(postgres_url).set(username="nobody_here", password="swordfish")
    ran = await host.run("doctor", DATABASE_URL=url.render_as_string(hide_password=False))
    assert ran.said(1, "nobody_here", "Check that the server") and "swordfish" not in ran.output


async def test_a_url_that_the_driver_cannot_take_is_explained(host, postgres_url):
    url = make_url(postgres_url)
    for wrong, words in (
        (url.set(query={"sslmod": "require"}), "sslmod"),
        (url.set(port=99999), "port"),
    ):
        assert (await host.run("doctor", DATABASE_URL=wrong.render_as_string(hide_password=False))).said(1, words)
