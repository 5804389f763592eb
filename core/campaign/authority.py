"""Who may reach a campaign from outside it. This needs no table, so even one that can't be loaded can be deleted."""

from typing import NamedTuple

from core.basics.refusal import Refusal
from core.basics.words import msg

NOT_THE_GM = msg("Only the GM can do that. Ask them; /campaign show says who they are.")
NOT_STRANDED = msg(
    "Only the GM can do that, and they are still in this server. Ask them. Manage Server reaches a campaign whose GM "
    "has left or been erased, or whose channels are all deleted."
)


class Claim(NamedTuple):
    """How the caller stands to a campaign of their server."""

    is_gm: bool
    manages_server: bool
    stranded: bool  # its GM has left or been erased, or its channels are all deleted


def require_authority(claim: Claim) -> None:
    """To delete it, or to bring it to a channel."""
    if claim.is_gm:
        return
    if not claim.manages_server:
        raise Refusal(NOT_THE_GM)
    if not claim.stranded:
        raise Refusal(NOT_STRANDED)
