"""Creatures and characters that are kept in prep."""
