"""Files to upload, from the largest that is allowed to the most hostile."""

import json
import zlib
from itertools import chain, repeat
from pathlib import Path

from core.basics import limits
from tests.wire.loopback import Upload
from tests.wire.loopback.protocol import LARGEST_FILE

SAMPLE = json.loads((Path(__file__).parents[1] / "releases" / "1.0.0" / "export.json").read_bytes())
FIRST = 1000  # an id and an entry past all of the sample's
CHALLENGE = b'name = "The Vault"\ngoal = 4\nlimit = 3\n[[approaches]]\nname = "Pick"\nskill = "Locks"\n'


def challenge(size):
    return Upload("challenge.toml", CHALLENGE.ljust(size, b"\n"))


def dotted_key(size):
    return Upload("challenge.toml", b"a." * ((size - 3) // 2) + b"a=1")


def export(**more):
    """The sample with more entries in some sections, each as JSON, compressed and cut up as the bot would."""
    stream = zlib.compressobj(1, wbits=31)
    data = b"".join([*(stream.compress(text.encode()) for text in _text(more)), stream.flush()])
    starts = enumerate(range(0, len(data), LARGEST_FILE), 1)
    return [Upload(f"export.json.gz.part{number}", data[start : start + LARGEST_FILE]) for number, start in starts]


def lines(count, rolled=False):
    for id in range(FIRST, FIRST + count):
        fact = f'"kind":"rolled","person":2,"roll":{id}' if rolled else f'"kind":"damaged","text":"Cut number {id}"'
        yield f'{{"entry":{id},"line":0,"at":{1_700_000_000 + id},"actor":2,"fact":{{{fact},"object":1,"name":"Ada"}}}}'


def played(count):
    """Finished rolls, each with its line of history."""
    roll = next(each for each in SAMPLE["rolls"] if not (each["waiting"] or each["void"] or each["audience"]))
    rest = _compact({key: value for key, value in roll.items() if key not in ("id", "version")})[1:]
    rolls = (f'{{"id":{id},"version":{id},{rest}' for id in range(FIRST, FIRST + count))
    return {"rolls": rolls, "history": lines(count, rolled=True)}


def rolls_in(size):
    """How many of them make a file of nearly this many bytes."""
    return int(size / sum(len(next(entries)) + 12 for entries in played(1).values()))


def full_objects(count):
    words = [f"{number} ".ljust(limits.SENTENCE, "x") for number in range(limits.LINES)]
    sheet = {
        "descriptions": [each[:39] for each in words],
        "stats": [{"name": each[: limits.NAME], "value": 1, "magnificent": each} for each in words],
        "damage": [{"text": each} for each in words],
        "barred": words,
    }
    return (_compact({"id": id, "name": f"Object {id}"} | sheet) for id in range(FIRST, FIRST + count))


def empties(count):
    return repeat("{}", count)


def padded(size, **more):
    """An export, then spaces up to this size. Their compressed form is repeated, which takes no time."""
    stream = zlib.compressobj(9, wbits=31)
    head = stream.compress("".join(_text(more)).encode()) + stream.flush(zlib.Z_FULL_FLUSH)
    spaces = stream.compress(b" " * 10**6) + stream.flush(zlib.Z_FULL_FLUSH)
    return [Upload("export.json.gz", head + spaces * (size // 10**6))]


def _text(more):
    for number, (field, value) in enumerate(SAMPLE.items()):
        yield f'{"," if number else "{"}"{field}":'
        if field in more:
            entries = chain(map(_compact, value), more[field])
            yield "[" + next(entries)
            yield from (",\n" + entry for entry in entries)
            yield "]"
        else:
            yield _compact(value)
    yield "}"


def _compact(value):
    return json.dumps(value, separators=(",", ":"))
