"""What the host runs: the bot itself, the demo, and the tools around them."""
