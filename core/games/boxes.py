"""How a form gathers a game's terms."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from core.basics import text
from core.basics.words import Words, listed, msg
from core.games import GAMES
from core.games.rating import Rating
from core.games.shape import Scene, Terms
from core.games.sheet import Sheet, describe

AID, SKILL, WAY = "aid", "skill", "way"
PLAINLY = "-"


class Box(NamedTuple):
    key: str
    label: Words
    default: str
    picks: dict[str, Words]  # each one's label, by its value. With none, it is typed
    required: bool = False


def term_boxes(terms: Terms, sheets: Sequence[Sheet]) -> list[Box]:
    """Three at most, the level first. The stats on offer are those of the sheets that may roll."""
    if terms.system not in GAMES:
        return [Box(key, label, str(getattr(terms, key)), {}, required=True) for key, label in terms.FORM.items()]
    level = getattr(terms, terms.LEVEL)
    levels = {str(value): label for value, label in sorted(({level: str(level)} | terms.LEVELS).items())}
    boxes = [Box(terms.LEVEL, terms.FORM[terms.LEVEL], str(level), levels, required=True)]
    for key, rating in terms.RATINGS.items():
        value = getattr(terms, key) or ""
        picks = _ratings(rating, sheets)
        boxes.append(Box(key, terms.FORM[key], value, picks | {value: picks.get(value, value)} if value else picks))
    return boxes


def skill_box(terms: Terms, sheets: Sequence[Sheet]) -> Box | None:
    """For a game that has skills. It offers those that are on these sheets."""
    if SKILL not in terms.RATINGS:
        return None
    picks = _stats(terms.RATINGS[SKILL], sheets)
    return Box(SKILL, msg("Which skill?") if picks else terms.FORM[SKILL], getattr(terms, SKILL) or "", picks)


def aid_boxes(terms: Terms, sheet: Sheet) -> list[Box]:
    """One, if this sheet has anything to point to in this game."""
    if not (terms.TAKES_AID and sheet.aids):
        return []
    return [
        Box(AID, msg("A competence or gear that helps, for +1"), terms.pointed_to, {aid: aid for aid in sheet.aids})
    ]


def way_boxes(terms: Terms, scene: Scene) -> list[Box]:
    """One, if the roller has any way to pick. It is for a roll that is kept, and so shouldn't ask each time."""
    picks: dict[str, Words] = {}
    for way in terms.ways(scene):
        skills = [stat.name for stat in scene.roller.stats if way.skills and way.suits(stat.name)]
        picks.setdefault(way.name, listed([way.name, *skills[:1]], " · "))
    label = msg("The way, or none to be asked each time")
    return [Box(WAY, label, PLAINLY, {PLAINLY: msg("Plainly")} | picks)] if picks else []


def in_its_way(terms: Terms, typed: Mapping[str, str], scene: Scene) -> Terms:
    way = text.tidy(typed.get(WAY, ""))
    return terms.always("" if way == PLAINLY else way, scene) if way else terms


def filled(terms: Terms, typed: Mapping[str, str], sheet: Sheet | None = None) -> Terms:
    """With whichever of these boxes the form had. An aid needs the roller's sheet."""
    changes = {key: text.tidy(typed[key]) or None for key in terms.FORM if key in typed}
    terms = terms.retyped(**changes)
    return terms.pointing_to(typed[AID], sheet or Sheet()) if AID in typed else terms


def _ratings(rating: Rating, sheets: Sequence[Sheet]) -> dict[str, Words]:
    return _stats(rating, sheets) | {str(number): str(number) for number in rating.usual}


def _stats(rating: Rating, sheets: Sequence[Sheet]) -> dict[str, Words]:
    """A stat's value is shown only when there is one sheet to read it from."""
    stats = {text.fold(stat.name): stat for sheet in sheets for stat in rating.offers(sheet, numbers=()) if stat.name}
    return {stat.name: describe(stat) if len(sheets) == 1 else stat.name for stat in stats.values()}
