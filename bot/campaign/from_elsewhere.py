"""Reaching a campaign from outside its channels: by its GM, or by Manage Server once it is stranded."""

from bot.campaign.listings import is_label_of, label
from bot.chat.call import NO_CAMPAIGN, Call
from bot.chat.commands import Suggest, Suggestions
from bot.chat.suggestions import MOST
from bot.storage.directory import Listing
from core.basics.refusal import Refusal
from core.basics.text import fold, number
from core.basics.words import msg
from core.campaign.authority import Claim
from core.engine import names

TWO_OF_A_NAME = msg("More than one campaign has that name. Pick one from the suggestions, which tell them apart.")


def campaigns_where(ended: bool | None) -> Suggest:
    async def suggest(call: Call, typed: str) -> Suggestions:
        found = [each for each in await _in_sight(call) if ended in (None, each.ended)]
        labels = [label(each, call.interaction.guild) for each in found]
        searched = [f"{each.name} {shown}" for each, shown in zip(found, labels, strict=True)]
        return [(labels[place], str(found[place].id)) for place in names.ranked(typed, searched, MOST)]

    return suggest


async def find(call: Call, typed: str, ended: bool | None = None) -> Listing:
    """By a suggestion's value, its label, or a name. Of two with one name, one that suits `ended` is meant,
    and then the caller's own."""
    seen = await _in_sight(call)
    by_value = [each for each in seen if each.id == number(typed)]
    found = by_value or [each for each in seen if fold(each.name) == fold(typed) or is_label_of(each, typed)]
    found = [each for each in found if ended in (None, each.ended)] or found
    found = [each for each in found if each.gm == call.visit.account] or found
    if len(found) > 1:
        raise Refusal(TWO_OF_A_NAME)
    if not found:
        missing = msg("There is no campaign of yours called “{name}”.", name=names.quoted(typed))
        advice = msg("Only a campaign's GM can do this, in its own server.")
        raise names.unknown(missing, typed, [each.name for each in seen], advice)
    return found[0]


async def by_id(call: Call, id: int) -> Listing:
    for each in await call.keeper.listings(call.visit):
        if each.id == id:
            return each
    raise Refusal(msg("That campaign no longer exists."))


async def here(call: Call) -> Listing:
    for each in await call.keeper.listings(call.visit):
        if call.visit.channel in each.channels:
            return each
    raise Refusal(NO_CAMPAIGN)


async def claim_on(call: Call, listing: Listing) -> Claim:
    """Discord is asked whether it is stranded only when that can matter."""
    is_gm = listing.gm == call.visit.account
    stranded = not is_gm and call.manages_server and await call.keeper.door.is_stranded(listing)
    return Claim(is_gm, call.manages_server, stranded)


async def _in_sight(call: Call) -> list[Listing]:
    """The caller's own come first. Manage Server sees all, since only asking Discord shows which are stranded."""
    found, me = await call.keeper.listings(call.visit), call.visit.account
    mine = [each for each in found if each.gm == me]
    return mine + [each for each in found if each.gm != me and call.manages_server]
