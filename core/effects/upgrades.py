"""Bringing what earlier releases stored to today's form."""

from core.engine.upgrades import name_fields

name_fields("effect_added", cost="amount", points="other")
