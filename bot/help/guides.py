"""The topics that belong to no one feature."""

from bot.chat.words import say
from bot.help.topics import guide
from core.basics.words import msg
from core.games.house_rules import HouseRules


@guide("objects", msg("Objects"), place=10)
def objects(rules: HouseRules) -> list[str]:
    return [
        say("An **object** is anything that acts: a person, a ship, an idea. You can have many."),
        say(
            "`/object create` makes one, `/object edit` writes its sheet, and `/object use` picks the one that your "
            "commands mean."
        ),
        say("`/karma`, `/fortune` and `/damage list` show how it is doing, and `/history` how it got there."),
    ]


@guide("gm", msg("Being the GM"), place=20)
def gm(rules: HouseRules) -> list[str]:
    return [
        say("`/task` sets a task for one object or everyone. When a player uses `/attempt`, one tap sets the terms."),
        say("`/gm modifier` helps or hinders an object's rolls; `/gm karma` and `/gm fortune` give or take points."),
        say("`/todo` shows who is holding up what, with **Nudge** and **Settle**. You may press any player's button."),
        say(
            "`/undo` takes back a mistake, `/campaign rules` sets house rules, and `/campaign gm` hands over the seat."
        ),
    ]


@guide("secrets", msg("Secrets"), place=40)
def secrets(rules: HouseRules) -> list[str]:
    return [
        say("A `private` roll is seen by you and the GM. A `blind` task's result is seen by the GM alone."),
        say("What a hidden roll earns waits until someone presses **Reveal**."),
        say("The GM can make `hidden` objects, and show them later with `/object reveal`."),
    ]
