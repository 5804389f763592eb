"""What /help says about the story."""

from bot.chat.words import say
from bot.help.topics import guide
from core.basics.words import msg
from core.games.house_rules import HouseRules


@guide("story", msg("The story"), place=50)
def story(rules: HouseRules) -> list[str]:
    return [
        say("`/say` speaks as your character, with its portrait."),
        say("`/note` keeps a clue or a plan, for the table or in private. On its own, it lists the notes."),
        say("The GM begins each part of the story with `/chapter`."),
        say("`/recap` tells the table what happened, with no secrets. **Download** gives you the whole story."),
    ]
