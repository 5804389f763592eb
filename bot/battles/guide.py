"""What /help says about battles."""

from bot.chat.words import say
from bot.help.topics import guide
from core.basics.words import msg
from core.games.house_rules import HouseRules


@guide("battles", msg("Battles"), place=30)
def battles(rules: HouseRules) -> list[str]:
    lines: list[str] = [
        say("The GM runs `/battle start`, then taps **Add the party** and **Add enemies**."),
        say("On your turn, pick a target. When an enemy attacks you, you roll the defence."),
        say("**Try something else** is for any other idea. The GM sets its terms, and it can hit too."),
        say("Each hit takes 1 hit point, usually of 3. Whoever takes the last one writes the loser's fate."),
    ]
    if rules.soak:
        lines.append(say("At this table a hit is soaked if 2d6 plus your endurance reaches 8."))
    return lines
