"""A roll in any game, from its first question to its last spent point."""
