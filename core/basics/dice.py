"""Where dice come from. Rules are handed a `Dice` and never make randomness of their own."""

import hashlib
import hmac
import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

Die = tuple[int, int]  # sides, face


class Seeds(NamedTuple):
    """Secret rolls have a seed of their own, so that publishing the table's gives none of them away."""

    public: bytes
    secret: bytes

    @classmethod
    def fresh(cls) -> "Seeds":
        return cls(secrets.token_bytes(32), secrets.token_bytes(32))

    @property
    def seal(self) -> "Seal":
        return Seal(seal_of(self.public), seal_of(self.secret))


class Seal(NamedTuple):
    public: str
    secret: str


class Dice(ABC):
    """The dice for one interaction. It remembers what it drew, for the audit file."""

    def __init__(self) -> None:
        self.drawn: list[Die] = []
        self.secret = False  # set before any is drawn

    def roll(self, sides: int) -> int:
        face = self._face(sides)
        self.drawn.append((sides, face))
        return face

    def pool(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple(self.roll(sides) for _ in range(count))

    @abstractmethod
    def _face(self, sides: int) -> int: ...


class SealedDice(Dice):
    """Fixed by the campaign's seed and the interaction's id, so anyone can check them once the seed is out."""

    def __init__(self, seeds: Seeds, interaction: int | str) -> None:
        super().__init__()
        self._seeds, self._interaction = seeds, interaction

    def _face(self, sides: int) -> int:
        seed = self._seeds.secret if self.secret else self._seeds.public
        # hmac.digest gives the same, but lets go of the interpreter's lock and must then wait for it.
        digest = hmac.new(seed, f"{self._interaction}:{len(self.drawn)}".encode(), "sha256").digest()
        return int.from_bytes(digest, "big") % sides + 1


class SystemDice(Dice):
    """The operating system's generator, for rolls outside a campaign."""

    def _face(self, sides: int) -> int:
        return secrets.randbelow(sides) + 1


class ScriptedDice(Dice):
    """Shows the given faces in order. When they run out it goes on with `then`, or fails."""

    def __init__(self, faces: Iterable[int], then: Dice | None = None) -> None:
        super().__init__()
        self._faces, self._then = iter(faces), then

    def _face(self, sides: int) -> int:
        face = next(self._faces, None)
        if face is None and self._then:
            return self._then.roll(sides)
        if face is None or not 1 <= face <= sides:
            raise ValueError(f"the script has {face} where a d{sides} is rolled")
        return face


def seal_of(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()
