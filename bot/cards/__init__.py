"""Facts as words and components. Cards decide nothing, and know nothing of discord.py."""
