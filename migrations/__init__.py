"""Alembic revisions, applied at start-up. Each file in `versions` is named for its four-digit revision."""
