"""Buttons, menus and forms: the same as commands, calling the same moves."""

from bot.controls import battles, objects, rolls, table, tasks
from bot.controls.routing import route

__all__ = ["battles", "objects", "rolls", "route", "table", "tasks"]
