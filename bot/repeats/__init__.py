"""Saved and recent rolls, and rolling one again."""
