"""Each game's commands, and how it words its rolls. Importing this registers the wording."""

import bot.games.gbb.cards
import bot.games.lucky7.cards
import bot.games.plain.cards
import bot.games.tasc.cards  # noqa: F401
