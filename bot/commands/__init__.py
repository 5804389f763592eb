"""Slash commands: read the options, call a move, show a card."""

from bot.commands import battles, campaign, challenges, dice, files, help, objects, points, table, tasks
from bot.commands.declare import COMMANDS
from bot.commands.games import gbb, lucky7, tasc

__all__ = [
    "COMMANDS",
    "battles",
    "campaign",
    "challenges",
    "dice",
    "files",
    "gbb",
    "help",
    "lucky7",
    "objects",
    "points",
    "table",
    "tasc",
    "tasks",
]
