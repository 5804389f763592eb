"""Stats as people type and paste them. What has one meaning is read, and the rest is refused by its line."""

from core.objects.sheet_text.reading import checked_stat, read, stat_name, write

__all__ = ["checked_stat", "read", "stat_name", "write"]
