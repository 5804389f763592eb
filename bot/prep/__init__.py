"""What the GM keeps for later."""
