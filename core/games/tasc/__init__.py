"""TASC: a pool gives success points and complication points, which are then spent."""
