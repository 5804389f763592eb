"""Each game's commands, and how it words its rolls."""
