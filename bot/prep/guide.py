"""What /help says about prep."""

from bot.chat.words import say
from bot.help.topics import guide
from core.basics.words import msg
from core.games.house_rules import HouseRules


@guide("prep", msg("Prep, for the GM"), place=45)
def prep(rules: HouseRules) -> list[str]:
    return [
        say("`/prep` keeps tasks, fights, handouts and chapters for later. Only the GM can see them."),
        say("Any `/task` goes there if you give it the option `later`. Nobody needs a character yet."),
        say("**Play now** brings one to the table, and `/play` then offers the next."),
        say("Each has room for your own notes, which the players never see."),
    ]
