"""Someone with no character has pressed Roll."""

from bot.chat.card import Card
from core.basics.hooks import Gather
from core.engine.draft import Draft

FOR_NEWCOMERS = Gather[[Draft], Card]()  # a private card that gets them one, in place of a refusal
