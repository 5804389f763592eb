"""Bringing what earlier releases stored to today's form."""

from core.engine.upgrades import Stored, holds_pieces
from core.library.items import STORED_AS, KeptPiece
from core.prep.records import Prep


@holds_pieces(STORED_AS)
def _pieces(item: Stored) -> list[Stored]:
    if item["kind"] == KeptPiece.KIND:
        return [item["piece"], *item.get("needs", ())]
    return [piece for part in ("characters", "creatures", "prep") for piece in item["adventure"].get(part, ())]


@holds_pieces(Prep.KIND)
def _piece(prep: Stored) -> list[Stored]:
    return [prep["piece"]]
