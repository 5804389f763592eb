import re
from pathlib import Path

import pytest

from bot.settings import Settings, misspelled, read_settings
from bot.trouble import Trouble

ROOT = Path(__file__).parents[2]
CLEAN = "DISCORD_TOKEN=a.B-c\nDATABASE_URL=sqlite:///Jeux d'été.db\nSHARD_COUNT=4\nSHARD_IDS=0,2\nLOG_LEVEL=DEBUG\n"


def read(text, encoding="utf-8"):
    Path(".env").write_bytes(text.encode(encoding))
    return read_settings()


def each_line(replacement):
    return re.sub(r"(?m)^(\w+)=(.*)$", replacement, CLEAN)


SAVED = {
    "clean": CLEAN,
    "notepad": "\ufeff" + CLEAN.replace("\n", "\r\n").rstrip(),
    "lower case": each_line(lambda line: f"{line[1].lower()}={line[2]}").replace("DEBUG", "debug"),
    "quotes": each_line(r'\1="\2"'),
    "curly quotes": each_line(r"\1=“\2”"),
    "spaces": each_line(r"  \1 = \2 \t"),
    "spaces in quotes": each_line(r'\1=" \2 "'),
    "no-break spaces": each_line("\\1=\xa0\\2\xa0"),
    "export and comments": each_line(r"\n# a note\nexport \1=\2 # another"),
    "spaced list": CLEAN.replace("0,2", "0, 2,"),
}


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_file_reads_the_same_however_it_was_saved(text):
    settings = read(text)
    assert settings.discord_token.get_secret_value() == "a.B-c"
    assert settings.database_url.get_secret_value() == "sqlite:///Jeux d'été.db"
    assert (settings.shard_count, settings.shard_ids, settings.log_level) == (4, [0, 2], "DEBUG")
    assert misspelled() == []


def test_a_windows_path_is_never_read_as_escapes():
    with pytest.raises(Trouble, match="forward slashes"):
        read(r'DATABASE_URL="sqlite:///C:\new\tablekeeper.db"')


def test_the_environment_wins_and_loses_the_quotes_that_docker_leaves_on(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "'other' ")
    assert read(CLEAN).discord_token.get_secret_value() == "other"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("SHARD_COUNT=0", "shard_count"),
        ("SHARD_IDS=1", "needs SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=2", "one less"),
        ("SHARD_COUNT=2\nSHARD_IDS=1,1", "twice"),
        ("SHARD_COUNT=2\nSHARD_IDS=all", "whole number"),
        ("BACKUP_COUNT=-1", "backup_count"),
        (r'BACKUP_FOLDER="D:\backups"', "forward slashes"),
        ("SERVERS=Saltmarsh", "mine, any"),
        ("DATABASE_URL:sqlite:///games.db", "Line 2 of .env"),
        ("LOG_LEVEL=loud", "log_level"),
        ('DATABASE_URL="sqlite:///games.db', "Line 2 of .env"),
        ("\n\nDISCORD_TOKEN: swordfish", "Line 4 of .env"),
    ],
)
def test_a_wrong_setting_is_named_and_the_token_is_not(line, words):
    with pytest.raises(Trouble, match=words) as raised:
        read(f"DISCORD_TOKEN=swordfish\n{line}")
    assert "swordfish" not in str(raised.value)


def test_a_file_in_another_encoding_is_refused():
    with pytest.raises(Trouble, match="UTF-8"):
        read(CLEAN, "utf-16")


@pytest.mark.parametrize("line", ["DISCORD_TOKEN=swordfish", "DATABASE_URL=sqlite:///été.db"])
def test_a_line_that_powershell_appended_is_named(line):
    Path(".env").write_bytes(b"# Settings\r\nLOG_LEVEL=INFO\r\n" + f"{line}\r\n".encode("utf-16-le"))
    with pytest.raises(Trouble, match=r"Line 3 .*PowerShell"):
        read_settings()


def test_the_example_changes_no_default():
    defaults = read_settings()
    assert read((ROOT / ".env.example").read_text()) == defaults


@pytest.mark.parametrize("page", [".env.example", "docs/hosting.md"])
def test_every_setting_is_documented(page):
    assert [name for name in Settings.model_fields if name.upper() not in (ROOT / page).read_text()] == []
