"""Why an object's points changed. Our own words are stored as a code, and worded when they are read."""

from typing import Literal

from core.basics.frozen import Frozen
from core.basics.text import Sentence
from core.basics.words import Message, Words, msg
from core.games.causes import CAUSES, Cause

Occasion = Literal["earned", "spent", "death", "split", "merged", "disbanded", "brought"]

OCCASIONS: dict[str, Message] = {
    "earned": msg("earned"),
    "spent": msg("spent"),
    "death": msg("death"),
    "split": msg("split up"),
    "merged": msg("merged away"),
    "disbanded": msg("disbanded"),
    "brought": msg("brought from another campaign"),
}


class Reason(Frozen):
    cause: Cause | Occasion | Literal["spent_on", "inherited"] | None = None
    text: Sentence = ""  # what it was spent on or inherited from; with no cause, a person's own words

    def words(self) -> Words:
        """Empty if there was no reason."""
        match self.cause:
            case None:
                return self.text
            case "spent_on":
                return msg("spent on “{task}”", task=self.text)
            case "inherited":
                return msg("from {name}", name=self.text)
            case "earned" | "spent" | "death" | "split" | "merged" | "disbanded" | "brought":
                return OCCASIONS[self.cause]
        return CAUSES[self.cause]


NO_REASON = Reason()
FROM_THE_GM = Reason(cause="gm")
