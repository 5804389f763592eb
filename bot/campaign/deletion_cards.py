"""Asking before a campaign is deleted."""

from bot.campaign.controls import DeleteCampaign
from bot.chat.card import Button, Card, Colour, Divider, Tone
from bot.chat.question_controls import Cancel
from bot.chat.words import Markdown, say
from bot.storage.directory import Listing
from core.basics.words import Mention, msg


def warning(listing: Listing) -> Card:
    channels = Markdown(" ".join(f"<#{channel}>" for channel in listing.channels))
    running = say("**It is still running**, in {channels}.", channels=channels)
    gm = say("Its GM is {gm}.", gm=Mention(listing.gm)) if listing.gm else say("It has no GM.")
    played = say("Last played {date}", date=Markdown(f"<t:{listing.played}:f>"))
    return Card(
        [
            f"### {say('Delete {name}?', name=listing.name)}",
            running if listing.channels else say("**It has ended.**"),
            gm,
            f"-# {played}",
            Divider(),
            say("All of it goes **for good**."),
            f"-# {say('`/campaign export` saves a copy.')}",
            f"-# {say('`/campaign end` keeps it all.')}",
            [Button(msg("Delete"), DeleteCampaign(listing.id), colour=Colour.RED), Button(msg("Cancel"), Cancel())],
        ],
        Tone.BAD,
        private=True,
    )
