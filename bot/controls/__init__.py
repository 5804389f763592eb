"""Buttons, menus and forms: the same as commands, calling the same moves."""

from bot.controls import battles, campaign, objects, questions, rolls, table, tasks
from bot.controls.routing import route

__all__ = ["battles", "campaign", "objects", "questions", "rolls", "route", "table", "tasks"]
