"""Objects: sheets, points, damage and groups."""
