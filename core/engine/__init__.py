"""What every feature stands on: the table, its records and events, and the draft of a move."""
