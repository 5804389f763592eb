"""What waits, and on whom."""
