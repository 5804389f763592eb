"""What goes wrong for the host, as against for a player."""


class Trouble(Exception):
    """Stops the program with this advice and no traceback."""
