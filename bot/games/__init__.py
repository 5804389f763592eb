"""Each game's commands, and how it words its rolls. Importing this registers the wording."""

import bot.games.gbb.wording
import bot.games.lucky7.wording
import bot.games.plain.wording
import bot.games.tasc.wording  # noqa: F401
