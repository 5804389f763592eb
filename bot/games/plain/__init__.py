"""Ordinary dice."""
