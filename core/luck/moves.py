"""Publishing the seed."""

from core.basics.refusal import Refusal
from core.basics.words import msg
from core.campaign.moves import reveal_seed
from core.engine.archive import Seals
from core.engine.draft import Draft


def unseal(draft: Draft, seal: str = "") -> None:
    """`seal` is the start of the one that the GM was warned about, so that a double click reveals only once."""
    if not draft.ask(Seals())[0].public.startswith(seal):
        raise Refusal(msg("That seed is already revealed. /fair show has its audit file."))
    reveal_seed(draft)
