"""A character or a creature in words, wherever it is kept."""

from collections.abc import Sequence

from bot.chat.words import dotted, markdown, plain, say
from bot.prep.kinds import Summary, summary
from core.basics.text import clip
from core.basics.words import Words, msg, plural
from core.games import GAMES
from core.games.sheet import KINDS, describe
from core.prep.sheets import STAT_FIELDS, Character, Creature, SheetPiece

LONGEST_BRIEF, LONGEST_DESCRIPTION, LONGEST_LIST = 40, 300, 120  # so that all of it fits, however it is escaped


@summary.register
def _character(sheet: Character) -> Summary:
    return Summary("👤", msg("Character"), _brief(sheet), _lines(sheet))


@summary.register
def _creature(sheet: Creature) -> Summary:
    unseen = [f"-# {say('It enters play hidden.')}"] if sheet.hidden else []
    return Summary("🐾", msg("Creature"), _hit_points(sheet) or _brief(sheet), _lines(sheet) + unseen)


def _brief(sheet: SheetPiece) -> str:
    return plain(clip(sheet.description.partition("\n")[0], LONGEST_BRIEF))


def _lines(sheet: SheetPiece) -> list[str]:
    lines: list[str] = [plain(line) for line in clip(sheet.description, LONGEST_DESCRIPTION).splitlines() if line]
    for field, kind in STAT_FIELDS.items():
        lines += _under(KINDS[kind].heading if kind else msg("Stats"), [*map(describe, getattr(sheet, field))])
    lines += _under(msg("Competences"), sheet.competences) + _under(msg("Gear"), sheet.gear)
    levels = GAMES[sheet.game].LEVELS if sheet.game else {}
    fighting = [_hit_points(sheet)] if sheet.hit_points else []
    if sheet.attack is not None:
        fighting.append(say("To attack it: **{level}**", level=levels.get(sheet.attack, sheet.attack)))
    if sheet.defence is not None:
        fighting.append(say("To defend against it: **{level}**", level=levels.get(sheet.defence, sheet.defence)))
    game = markdown(GAMES[sheet.game].TITLE) if sheet.game else None
    return [*lines, f"-# {dotted(say('In a fight'), game)}", *fighting] if fighting else lines


def _hit_points(sheet: SheetPiece) -> str:
    if not sheet.hit_points:
        return ""
    return markdown(plural("**{count}** hit point", "**{count}** hit points", sheet.hit_points))


def _under(heading: Words, items: Sequence[str]) -> list[str]:
    return [f"-# {markdown(heading)}", plain(clip(dotted(*items), LONGEST_LIST))] if items else []
