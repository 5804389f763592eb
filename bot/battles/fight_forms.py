"""The form in which a fight is written for later."""

from collections.abc import Sequence
from zlib import crc32

from bot.chat.card import MENU_SIZE, Field, Form, Pick
from bot.chat.controls import Control
from bot.prep.forms import notes_box
from core.basics import limits
from core.basics.words import msg
from core.battles import fight_text
from core.battles.fights import Fight


def key_of(name: str) -> str:
    """Picks come back joined by commas, which a name may hold."""
    return f"{crc32(name.encode()):x}"


def fight_form(fight: Fight | None, creatures: Sequence[str], control: Control) -> Form:
    picks = [Pick(key_of(name), name) for name in creatures[:MENU_SIZE]]
    name = Field(
        "name", msg("What do you call it?"), fight.name if fight else "", msg("Ambush at the ford"), limits.NAME
    )
    note = msg("One of each joins. For more, give the number below.")
    own = Field("picked", msg("Your creatures"), required=False, picks=picks, note=note, most=len(picks))
    enemies = Field(
        "enemies",
        msg("Enemies, one kind on each line"),
        fight_text.write(fight.enemies) if fight else "",
        msg("3 Goblin\nOgre, 5 hp"),
        fight_text.LONGEST,
        required=not picks,
        lines=True,
        note=msg("A number and a name. If you like, add: 2 hp, attack 1, defence 1"),
    )
    return Form(msg("A fight for later"), control, [name, *([own] if picks else []), enemies, notes_box(fight)])
