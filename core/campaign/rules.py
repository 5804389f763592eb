"""The house rules in plain words, and which of them a table has use for."""

from typing import Literal, get_args, get_origin

from pydantic import StrictBool

from core.basics.text import Sentence
from core.basics.words import Message, msg, plural
from core.engine.campaign import Campaign
from core.engine.record import Id
from core.games import GAMES
from core.games.house_rules import HouseRules
from core.languages import KNOWN

Setting = StrictBool | Id | Sentence

SYSTEM, SPOKEN = "system", "language"  # the usual game and the language are set like rules
GAME_OF = {"criticals": "gbb", "karma": "gbb", "karma_timing": "gbb", "lucky7_dice": "lucky7"} | dict.fromkeys(
    ("tasc_die", "tasc_dice", "tasc_st", "tasc_ct", "tasc_needs"), "tasc"
)
USUAL_HOURS = (0, 12, 24, 48, 168)  # those that a menu offers for reminders
CHOSEN: dict[tuple[str, Setting], Message] = {
    ("criticals", True): msg("A 12 succeeds and a 2 fails"),
    ("criticals", False): msg("A 12 or a 2 decides nothing by itself"),
    ("karma", True): msg("A 12 or a 2 earns karma"),
    ("karma", False): msg("Rolls earn no karma"),
    ("karma_timing", "before"): msg("Karma is spent before a roll"),
    ("karma_timing", "after"): msg("Karma is spent after a roll"),
    ("self_rolls", True): msg("Players may set their own terms"),
    ("self_rolls", False): msg("The GM approves all terms"),
    ("soak", True): msg("Endurance can soak a hit"),
    ("soak", False): msg("Hits can't be soaked"),
    ("remind_after", 0): msg("Nobody is reminded of their move"),
    ("lucky7_dice", "quality"): msg("A die for each point of Quality"),
    ("lucky7_dice", "quality+1"): msg("One die more than the Quality"),
}


def described(rule: str, setting: Setting) -> Message:
    match rule:
        case "tasc_die":
            return msg("TASC rolls d{sides}", sides=setting)
        case "tasc_dice":
            return msg("The usual pool is {dice}", dice=setting)
        case "tasc_st":
            return msg("The usual success target is {target}", target=setting)
        case "tasc_ct":
            return msg("The usual complication target is {target}", target=setting)
        case "tasc_needs":
            return msg("A task usually costs {points} SP", points=setting)
        case "remind_after" if isinstance(setting, int) and setting:
            return plural("A reminder comes after {count} hour", "A reminder comes after {count} hours", setting)
        case "system" if isinstance(setting, str) and setting in GAMES:
            return msg("The game is {game}", game=GAMES[setting].TITLE)
        case "language" if isinstance(setting, str) and setting in KNOWN:
            return msg("The table's language is {language}", language=KNOWN[setting].name)
    return CHOSEN.get((rule, setting)) or msg("{rule} is {setting}", rule=rule, setting=setting)


def settings_of(rule: str) -> tuple[Setting, ...]:
    """All that a menu offers for it. Empty for a number that must be typed."""
    if rule == "remind_after":
        return USUAL_HOURS
    kind = HouseRules.model_fields[rule].annotation
    if kind is bool:
        return True, False
    return get_args(kind) if get_origin(kind) is Literal else ()


def changed(campaign: Campaign) -> list[str]:
    return [rule for rule, setting in campaign.rules if setting != HouseRules.model_fields[rule].default]


def in_use(campaign: Campaign) -> list[str]:
    """Those of its usual game, and any other that it has changed."""
    own = {rule for rule in HouseRules.model_fields if GAME_OF.get(rule) in (None, campaign.system)}
    return [rule for rule in HouseRules.model_fields if rule in own or rule in changed(campaign)]
