"""Work on the whole of a campaign's history: export, import and the audit file. None of it may stall other tables."""
