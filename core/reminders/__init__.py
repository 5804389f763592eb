"""One ping for whoever has held up play too long."""
