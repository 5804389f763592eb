"""Asking for an adventure file."""

from bot.chat.card import Field, Form
from bot.chat.controls import Control
from core.basics.words import msg

FILE = "file"


def upload(action: Control) -> Form:
    note = msg("A .toml file that someone wrote, or downloaded from /prep. Only you see it.")
    return Form(msg("An adventure from a file"), action, [Field(FILE, msg("Adventure file"), note=note, file=True)])
