"""Each game's commands: its roll, its task and its odds."""
