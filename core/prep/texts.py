"""Words for the table that are kept for later: a handout, and the title of a chapter."""

from typing import Annotated

from core.games.house_rules import HouseRules
from core.prep.pieces import TIDIED, Piece
from core.story.moves import paragraphs
from core.story.records import Text


class Handout(Piece):
    """Its name is its title, which the table sees too."""

    KIND = "handout"

    text: Annotated[Text, TIDIED]

    def check(self, usual_game: str, rules: HouseRules) -> None:
        paragraphs(self.text)


class ChapterPiece(Piece):
    KIND = "chapter"
