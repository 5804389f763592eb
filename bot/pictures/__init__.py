"""Pictures of dice, which the bot draws and keeps at Discord as its own emoji."""
