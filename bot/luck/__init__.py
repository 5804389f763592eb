"""Statistics, and checking the dice against their seal."""
