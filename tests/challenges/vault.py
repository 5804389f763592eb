"""A small challenge, and ways to play it through the bot."""

VAULT = """name = "The Vault"
goal = 2
limit = 2
won = "The door swings open."
lost = "The guards arrive."

[[approaches]]
name = "Pick the lock"
skill = "Locks"
dice = 3

[[approaches.effects]]
name = "Feel the last pin"
points = "sp"
does = "progress"

[[approaches]]
name = "Use the powder"
skill = "Blasting"
dice = 4
progress = 2
tries = 1

[[effects]]
name = "The alarm rings"
points = "cp"
cost = 2
does = "trouble"
amount = 2
"""

BANK = """name = "The Bank"
goal = 6
limit = 4
won = "You are rich."
lost = "You are caught."

[[approaches]]
name = "Case the joint"
skill = "Locks"
dice = 3

[[approaches.effects]]
name = "Find the map"
points = "sp"
does = "unlock"
approach = "Take the sewer"

[[approaches.effects]]
name = "Ask a locksmith"
points = "sp"
does = "ease"
approach = "Crack the vault"
amount = 2
repeatable = true

[[approaches]]
name = "Crack the vault"
skill = "Locks"
requires = ["Case the joint"]
dice = 3
st = 9
progress = 3

[[approaches]]
name = "Take the sewer"
skill = "Blasting"
locked = true
dice = 3
tries = 1

[[effects]]
name = "Bribe a guard"
points = "sp"
does = "lower_trouble"
amount = 2

[[effects]]
name = "The grate is welded"
points = "cp"
does = "close"
approach = "Take the sewer"
"""


async def upload(game, text=VAULT):
    return await game.gm("challenge start", file=("vault.toml", text.encode()))


async def take(game, player, approach, *faces):
    game.dice(*faces)
    return await player("challenge try", approach=approach)
