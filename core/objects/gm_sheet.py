"""The part of a sheet that only the GM sees: their notes, and how the object fights."""

from zlib import crc32

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.secrecy import GM
from core.basics.words import msg
from core.engine.draft import Draft
from core.games import GAMES
from core.objects import typed_lists
from core.objects.events import GmSheetEdited
from core.objects.records import MOST_GM_NOTES, Fighting, Object
from core.objects.sheets import require_unedited


def fingerprint(draft: Draft, obj: Object) -> int:
    """Of what its form overwrites, and the game whose levels the form asks for."""
    return crc32(repr((obj.gm_notes, obj.fighting, draft.campaign.system)).encode())


def edit(draft: Draft, obj: Object, seen: int, notes: str, hp: str, attack: str, defence: str) -> Object:
    """A number that is left empty is not set."""
    draft.require_gm()
    require_unedited(obj, seen, fingerprint(draft, obj))
    lines = typed_lists.sentences(notes, obj.gm_notes)
    if len(lines) > MOST_GM_NOTES:
        raise Refusal(msg("The limit is {most} notes on a sheet. Remove some.", most=MOST_GM_NOTES))
    game = draft.campaign.system
    levels = whole(attack, GAMES[game].SCALE), whole(defence, GAMES[game].SCALE)
    fighting = obj.fighting.but(hit_points=hit_points(hp))
    if levels != fighting.levels_in(game):  # or another game's levels, which the form didn't show, would go
        fighting = Fighting(hit_points=fighting.hit_points, attack=levels[0], defence=levels[1], game=game)
    obj = draft.put(obj.but(gm_notes=lines, fighting=fighting))
    draft.tell(GmSheetEdited(), obj, GM)
    return obj


def hit_points(typed: str) -> int | None:
    return whole(typed, range(1, limits.HIT_POINTS + 1))


def whole(typed: str, allowed: range) -> int | None:
    number = text.number(typed)
    if text.tidy(typed) and (number is None or number not in allowed):
        raise Refusal(
            msg(
                "“{typed}” isn't a whole number from {low} to {high}. Type one, or leave the box empty.",
                typed=text.clip(text.tidy(typed), 20),
                low=allowed[0],
                high=allowed[-1],
            )
        )
    return number
