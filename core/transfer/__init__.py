"""The export format."""
