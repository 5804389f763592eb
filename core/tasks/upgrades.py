"""Bringing what earlier releases stored to today's form."""

from core.engine.upgrades import name_fields

name_fields("task_set", what="text")
name_fields("task_for_all", what="text")
name_fields("proposed", what="text")
name_fields("terms_set", what="text")
name_fields("task_closed", what="text")
name_fields("task_dropped", what="text")
name_fields("declined", what="text")
