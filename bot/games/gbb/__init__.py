"""Good, Better, Best."""
