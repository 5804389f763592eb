"""Asking before a campaign is deleted."""

from bot.campaign.controls import DeleteCampaign
from bot.chat.card import Button, Card, Tone, anywhere
from bot.chat.words import Markdown, say
from bot.storage.directory import Listing
from core.basics.words import Mention, msg


def warning(listing: Listing) -> Card:
    channels = Markdown(" ".join(f"<#{channel}>" for channel in listing.channels))
    date, ago = Markdown(f"<t:{listing.played}:f>"), Markdown(f"<t:{listing.played}:R>")
    return Card(
        [
            f"### {say('Delete {name}?', name=listing.name)}",
            say("**It has ended.**")
            if listing.ended
            else say("**It is still running**, in {channels}.", channels=channels),
            say("It was last played {date}, {ago}.", date=date, ago=ago),
            say("Its GM is {gm}.", gm=Mention(listing.gm)) if listing.gm else say("It has no GM."),
            say(
                "Its objects, rolls and history go for good. `/campaign export` saves a copy, and `/campaign end` "
                "frees the channel without losing anything."
            ),
            [Button(msg("Delete"), DeleteCampaign(listing.id)), Button(msg("Cancel"), anywhere("cancel"), main=True)],
        ],
        Tone.BAD,
        private=True,
    )
