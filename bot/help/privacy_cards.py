"""What is stored about a person, and having it erased."""

from bot.chat.card import Button, Card, Colour, Tone, notice
from bot.chat.question_controls import Cancel
from bot.chat.words import markdown, say
from bot.help.controls import Erase
from core.basics import limits
from core.basics.words import msg, plural


def privacy() -> Card:
    return Card(
        [
            f"### {say('What Tablekeeper stores')}",
            f"- {say('The ids of your Discord account, the server and its channels')}",
            f"- {say('What you put into commands and forms')}",
            f"- {say('Your rolls, and when you made them')}",
            f"- {say('What you keep in your `/library`')}",
            "- " + say("No chat, which it can't read, and no roll outside a campaign"),
            f"### {say('Who can see it')}",
            say("The GM can export a campaign, and whoever hosts the bot can read its database."),
            f"### {say('For how long')}",
            say(
                "A campaign stays until it is deleted, or for {days} days after the bot leaves its server.",
                days=limits.DAYS_AFTER_LEAVING,
            ),
            say("Your library stays until you empty it, or have yourself erased."),
            [Button(msg("Erase me"), Erase(sure=False))],
        ],
        private=True,
    )


def warning() -> Card:
    return Card(
        [
            f"### {say('Erase you from every campaign?')}",
            "- " + say("Your account is unlinked **for good**, and mentions of you are removed."),
            "- " + say("Every portrait that you uploaded is deleted."),
            "- " + say("Your `/library` is deleted. Download it first, if you want to keep it."),
            "- " + say("Your objects and rolls stay in each story, as “a former player”. You lose control of them."),
            "- "
            + say(
                "If you are a GM, first hand over the seat or delete the campaign. Otherwise only someone with Manage "
                "Server can fill it."
            ),
            [Button(msg("Erase"), Erase(sure=True), colour=Colour.RED), Button(msg("Cancel"), Cancel())],
        ],
        Tone.BAD,
        private=True,
    )


def erased(campaigns: int, had_library: bool) -> Card:
    done = plural(
        "You have been erased from {count} campaign.", "You have been erased from {count} campaigns.", campaigns
    )
    lines = ([markdown(done)] if campaigns else []) + ([say("Your library is deleted.")] if had_library else [])
    return notice(*lines or [say("Nothing is stored about you.")])
