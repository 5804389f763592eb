"""Files that come and go: uploads, export, import and the audit file. None of it may stall other tables."""
