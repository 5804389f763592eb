"""The ways of using a skill that a TASC table has."""
