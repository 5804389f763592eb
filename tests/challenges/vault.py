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


async def upload(game, text=VAULT):
    return await game.gm("challenge start", file=("vault.toml", text.encode()))


async def take(game, player, approach, *faces):
    game.dice(*faces)
    return await player("challenge try", approach=approach)
