"""Lucky 7."""
