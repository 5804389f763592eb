"""The Discord servers that the bot is in: which they are, which may keep campaigns, and what happens once it leaves."""
