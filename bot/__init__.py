"""Tablekeeper on Discord: commands and controls call the core through the keeper, and answer with cards."""
