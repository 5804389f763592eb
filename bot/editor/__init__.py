"""Writing a challenge in private, and working out how often it is won."""
