"""Chapters, speech and notes, and the story that history tells."""
