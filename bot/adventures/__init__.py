"""Starting with an adventure, adding one to prep, and the ready-made characters that come with it."""
