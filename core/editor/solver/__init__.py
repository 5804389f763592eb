"""How often a challenge is won: exactly where that is quick enough, and else by playing it many times."""
