"""Bringing what earlier releases stored to today's form."""

from core.engine.upgrades import name_fields

name_fields("handed_over", person="person")
name_fields("rule_changed", value="text")
