"""Tasks, attempts and rolls on one's own terms."""
