"""Answering an interaction: running its handler, and delivering the cards within Discord's rules."""
