"""Talking to Discord: commands, controls, cards and replies. It knows no feature."""
