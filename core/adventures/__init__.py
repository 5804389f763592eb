"""Adventures: prep, ready-made characters and house rules, as one file that a person can write."""
