"""Reading the table for one viewer. Moves and cards both look through these, so secrets are kept in one place."""
