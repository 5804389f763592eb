"""The audit file that comes with a revealed seed, and checking it."""

from typing import Annotated

from pydantic import ConfigDict, Field, NonNegativeInt, StringConstraints, ValidationError

from core.basics.dice import SealedDice, Seeds, seal_of
from core.basics.faults import explain
from core.basics.frozen import Frozen
from core.basics.refusal import Refusal
from core.basics.words import msg

Hex = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, pattern=r"^\s*[0-9a-fA-F]{64}\s*$")]


class Draw(Frozen):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    roll: int | None  # None for initiative
    interaction: Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^\s*[0-9]+\s*$")]
    dice: list[tuple[Annotated[int, Field(ge=1)], int]]


class Audit(Frozen):
    seal: Hex
    seed: Hex
    hidden: NonNegativeInt = 0  # secret throws that the table hasn't seen
    undone: NonNegativeInt = 0  # of those
    draws: list[Draw]

    def faults(self) -> list[str]:
        seed = bytes.fromhex(self.seed)
        faults = [] if seal_of(seed) == self.seal else ["The seed does not match the seal."]
        for draw in self.draws:
            dice = SealedDice(Seeds(seed, seed), draw.interaction)
            for number, (sides, face) in enumerate(draw.dice, 1):
                if (due := dice.roll(sides)) != face:
                    name = "Initiative" if draw.roll is None else f"Roll {draw.roll}"
                    where = f"{name} (interaction {draw.interaction}), die {number}"
                    faults.append(f"{where}: the file has {face} on a d{sides}, but the seed gives {due}.")
        return faults


def read(data: bytes) -> Audit:
    try:
        return Audit.model_validate_json(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Refusal(msg("That file isn't UTF-8 text. Use the file just as /fair reveal attached it.")) from None
    except ValidationError as error:
        raise Refusal(msg("That isn't an audit file from /fair reveal. {fault}.", fault=explain(error))) from None
