"""Facts as sentences."""

from collections.abc import Callable

from bot.cards.words import mention, plain
from core.draft import Draft
from core.records import Fact
from core.records.fact import Kind
from core.text import count

# [Bracketed] parts are left out when their field is empty.
SENTENCES: dict[Kind, str] = {
    "started": "{name} begins.",
    "imported": "{name} was imported.",
    "ended": "{name} has ended. Its GM can bring it back with `/campaign resume`.",
    "resumed": "{name} resumes.",
    "linked": "{name} is now played in another channel too.",
    "unlinked": "{name} is no longer played in one of its channels.",
    "handed_over": "{person} is now the GM.",
    "rule_changed": "House rule: {name} is now {text}.",
    "seed_revealed": "The dice seed was revealed, and a new one sealed.",
    "restored": "The host restored a backup. Any later moves are gone, and the dice have a new seal.",
    "undid": "The GM undid a move[ by or about {name}].",
    "offers_on": "Failing rolls will pause to offer a Fortune Token.",
    "offers_off": "Failing rolls will no longer pause to offer a Fortune Token.",
    "created": "{name} enters play, controlled by {person}.",
    "edited": "{name}'s sheet was edited[; it was called {other}].",
    "stat_set": "{name} now has {other} {amount}.",
    "stat_removed": "{name} no longer has {other}.",
    "chosen": "{name} is now the active object.",
    "given": "{name} is now controlled by {person}.",
    "died": "{name} is dead.",
    "revealed": "{name} is revealed.",
    "split": "{name} splits into {amount} parts.",
    "inherited": "{name} takes on {notes}.",
    "merged": "{name} merges into {other}.",
    "joined": "{name} joins {other}.",
    "left": "{name} leaves {other}.",
    "disbanded": "{name} disbands.",
    "left_play": "{name} leaves play.",
    "given_up": "{name} was given to someone else.",
    "note_inherited": "{name} takes on the damage: {text}",
    "note_dropped": "Nobody takes on {name}'s damage: {text}",
    "stats_inherited": "{name} takes on these stats: {text}",
    "stats_left": "Nobody takes on these stats of {name}'s: {text}",
    "task_dropped": "{name}'s task is closed: {text}",
    "forfeited": "What an unrevealed roll held back for {name} is lost.",
    "karma_earned": "{name} earns {size} karma and now has {total}.",
    "karma_spent": "{name} spends {size} karma and now has {total}.",
    "karma_changed": "{name} {gains} {size} karma[ ({text})] and now has {total}.",
    "karma_unclaimed": "That would earn 1 karma, but no object took it.",
    "fortune_earned": "{name} earns {tokens}[ for {text}] and now has {total}.",
    "fortune_spent": "{name} spends {tokens} and now has {total}.",
    "fortune_changed": "{name} {gains} {tokens}[ ({text})] and now has {total}.",
    "damaged": "{name} takes damage: {text}",
    "healed": "{name} is healed of: {text}",
    "shrugged": "{name} shrugs off: {text}[ ({other})]",
    "modifier": "{name} gets {signed} on the next roll: {text}",
    "lasting_modifier": "{name} gets {signed} until cleared: {text}",
    "cleared": "Cleared from {name}: {text}",
    "barred": "{name} can't try this again: {text}",
    "task_set": "Task for {name}: {text}",
    "task_for_all": "Task for everyone: {text}",
    "proposed": "{name} proposes: {text}",
    "terms_set": "The GM set the terms of: {text}",
    "task_closed": "Task closed: {text}",
    "declined": "The GM declined {name}'s attempt: {text}",
    "rolled": "{roller} rolled.",
    "chose": "Choice[ in {name}'s roll]: {text}",
    "roll_revealed": "{roller}'s hidden roll was revealed.",
    "battle_started": "A battle begins.",
    "battle_joined": "{name} is in the battle with {total} HP.",
    "battle_left": "{name} leaves the battle.",
    "hp_set": "{name} now has {total} HP.",
    "hit": "{other} hits {name}, who has {total} HP left.",
    "missed": "{other} misses {name}.",
    "soaked": "{name} soaks the hit: {text} = {total} against 8.",
    "unsoaked": "{name} fails to soak: {text} = {total} against 8.",
    "hit_shrugged": "{name} shrugs off the hit and has {total} HP[ ({other})].",
    "at_mercy": "{name} is at the mercy of {other}.",
    "fate": "{name}'s fate: {text}",
    "turn_passed": "The turn passes.",
    "battle_ended": "The battle is over.",
    "effect_added": "New effect: {name}, for {amount} {other}.",
    "effect_removed": "The effect {name} is gone.",
    "challenge_started": "The challenge {name} begins.",
    "approach_added": "New approach in {name}: {other}",
    "progress": "Progress {signed}: {total} of {other}.",
    "trouble": "Trouble {signed}: {total} of {other}.",
    "challenge_won": "The challenge {name} is won.",
    "challenge_costly": "The challenge {name} is won, at a cost.",
    "challenge_lost": "The challenge {name} is lost.",
    "challenge_ended": "The GM ended the challenge {name}.",
}
# For a track that has run past its end.
OVERSHOT: dict[Kind, str] = {
    "progress": "Progress {signed}, which is past the goal of {other}.",
    "trouble": "Trouble {signed}, which is past the limit of {other}.",
}


def sentence(fact: Fact, name_of: Callable[[int | None], str]) -> str:
    person, size = name_of(fact.person), abs(fact.amount)
    fields = {
        "name": plain(fact.name),
        "other": plain(fact.other),
        "text": plain(fact.text),
        "person": person,
        "roller": plain(fact.name) or person,
        "amount": fact.amount,
        "signed": f"{fact.amount:+}",
        "size": size,
        "gains": "gains" if fact.amount > 0 else "loses",
        "tokens": count(size, "Fortune Token"),
        "notes": count(size, "damage note"),
        "total": fact.total,
    }
    overshot = fact.kind in OVERSHOT and fact.other.isdecimal() and fact.total > int(fact.other)
    head, _, rest = (OVERSHOT if overshot else SENTENCES)[fact.kind].partition("[")
    optional, _, tail = rest.partition("]")
    wanted = optional and fields[optional.partition("{")[2].partition("}")[0]]
    return (head + (optional if wanted else "") + tail).format_map(fields)


def say(draft: Draft, fact: Fact) -> str:
    return sentence(fact, lambda person: mention(draft, person))
