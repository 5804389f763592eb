"""Something that happened, small enough to keep for good. Cards put it into words."""

from typing import Literal

from pydantic import Field

from core.frozen import Frozen
from core.records.base import Id
from core.secrecy import TABLE
from core.text import Label, Sentence

Kind = Literal[
    # The campaign
    "started", "imported", "ended", "resumed", "linked", "unlinked", "handed_over", "rule_changed", "seed_revealed",
    "restored", "undid", "offers_on", "offers_off",
    # Objects
    "created", "edited", "stat_set", "stat_removed", "chosen", "given", "died", "revealed", "split", "inherited",
    "merged", "joined", "left", "disbanded", "left_play", "given_up", "note_inherited", "note_dropped",
    "stats_inherited", "stats_left", "task_dropped", "forfeited",
    # Points, damage and modifiers
    "karma_earned", "karma_spent", "karma_changed", "karma_unclaimed", "fortune_earned", "fortune_spent",
    "fortune_changed", "damaged", "healed", "shrugged", "modifier", "lasting_modifier", "cleared", "barred",
    # Tasks and rolls
    "task_set", "task_for_all", "proposed", "terms_set", "task_closed", "declined", "rolled", "chose", "roll_revealed",
    # Battles
    "battle_started", "battle_joined", "battle_left", "hp_set", "hit", "missed", "soaked", "hit_shrugged", "at_mercy",
    "unsoaked", "fate", "turn_passed", "battle_ended",
    # Challenges
    "effect_added", "effect_removed", "challenge_started", "approach_added", "progress", "trouble", "challenge_won",
    "challenge_costly", "challenge_lost", "challenge_ended",
]  # fmt: skip


class Fact(Frozen):
    kind: Kind
    audience: Id = TABLE
    object: Id | None = None
    name: Label = ""
    other: Label = ""
    text: Sentence = ""
    amount: int = 0
    total: int = 0
    person: Id | None = None
    roll: Id | None = None


class Line(Frozen):
    """A fact in its place in history."""

    entry: Id
    line: Id
    at: int = Field(ge=0, lt=2**33)  # Unix time
    actor: Id
    undone: bool = False
    fact: Fact
