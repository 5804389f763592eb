"""TASC."""
