"""Who was erased and which campaigns were deleted, for the sake of the backups that still hold them.

It is a file beside the SQLite database, so it outlives a database that is damaged, or replaced by an older one.
"""

import logging
import os
import re
import time
from hashlib import pbkdf2_hmac
from pathlib import Path

from bot.storage.copies import beside

log = logging.getLogger(__name__)

FORGOTTEN = ".forgotten"
ROUNDS = 1000  # so that trying every possible id is slow


def fingerprint(account: int) -> str:
    return pbkdf2_hmac("sha256", str(account).encode(), b"tablekeeper", ROUNDS).hex()


class Forgotten:
    def __init__(self, database: Path) -> None:
        self.file = beside(database.resolve(), FORGOTTEN)

    def note_erased(self, account: int) -> None:
        self._note(f"erased {fingerprint(account)} at {int(time.time())}.")

    def note_deleted(self, campaign: int) -> None:
        self._note(f"deleted {campaign}.")

    def erased_since(self, moment: int) -> set[str]:
        """Fingerprints. Someone who was erased before then may have come back to play."""
        return {mark for mark, at in re.findall(r"erased (\w+) at (\d+)\.", self._read()) if int(at) >= moment}

    def deleted(self) -> set[int]:
        return set(map(int, re.findall(r"deleted (\d+)\.", self._read())))

    def _read(self) -> str:
        return self.file.read_text(encoding="ascii", errors="replace") if self.file.exists() else ""

    def _note(self, line: str) -> None:
        """A failure must not stop an erasure or a deletion."""
        try:
            self.file.touch(mode=0o600)
            with self.file.open("a", encoding="ascii") as opened:
                print(line, file=opened, flush=True)
                os.fsync(opened.fileno())
        except OSError as error:
            log.error("An erasure or deletion couldn't be noted in %s, for restores to heed: %s", self.file, error)
