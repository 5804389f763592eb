"""Challenges: TASC's mini-games of progress against trouble."""
