"""The earlier name of `wording`."""

from bot.rolls.wording import WORDINGS

FACES = WORDINGS
