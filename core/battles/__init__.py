"""Battles: turns, hit points and fates."""
