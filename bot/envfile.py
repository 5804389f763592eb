"""The `.env` file in the working folder, as a file. `settings.py` has what it means."""

import os
import stat
from io import StringIO
from pathlib import Path
from tempfile import NamedTemporaryFile

from dotenv.parser import Binding, parse_stream

from bot.trouble import Trouble

FILE, ENCODING = Path(".env"), "utf-8-sig"
UTF_16 = """\
Line {number} of .env is in UTF-16, as PowerShell's > and >> write it, and the file must be UTF-8.
Type that line again in Notepad, and save the file with the encoding set to UTF-8."""


def lines() -> list[Binding]:
    """Refuses a line that can't be read: skipping it might start the bot on the wrong database."""
    if not FILE.is_file():
        return []
    try:
        data = FILE.read_bytes()
    except OSError as error:
        raise Trouble(f"The .env file can't be read: {error.strerror}. Give it to the user who runs the bot.") from None
    if b"\0" in data:
        raise Trouble(UTF_16.format(number=data.count(b"\n", 0, data.index(b"\0")) + 1))
    try:
        found = list(parse_stream(StringIO(data.decode(ENCODING), newline=None)))
    except UnicodeDecodeError:
        raise Trouble("The .env file isn't UTF-8 text. Save it again with the encoding set to UTF-8.") from None
    if broken := next((line.original for line in found if line.error or (line.key and line.value is None)), None):
        number = broken.line + broken.string.removesuffix(broken.string.lstrip()).count("\n")
        raise Trouble(f"Line {number} of .env can't be read. Write it as NAME=value, and close any quotes.")
    return found


def save(name: str, value: str) -> None:
    """The file is private from its first byte, and keeps its other lines."""
    kept = "".join(line.original.string for line in lines() if (line.key or "").upper() != name)
    try:
        with NamedTemporaryFile("w", encoding="utf-8", dir=FILE.resolve().parent, prefix=".env.", delete=False) as new:
            new.write(f"{kept.rstrip()}\n{name}={value}\n".lstrip())
        Path(new.name).replace(FILE.resolve())
    except OSError as error:
        raise Trouble(f"{FILE.absolute()} can't be written: {error.strerror}. Use a folder of your own.") from None


def is_exposed() -> bool:
    return os.name == "posix" and FILE.is_file() and bool(FILE.stat().st_mode & stat.S_IROTH)


def misnamed() -> list[str]:
    """Notepad adds .txt, and Windows then hides it."""
    return ["There is a .env.txt, which is not read. Rename it to .env."] * Path(".env.txt").exists()
