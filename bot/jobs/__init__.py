"""Heavy work, queued and done in another process."""
