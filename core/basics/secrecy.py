"""Who may see what. An audience, like a viewer, is the table, the GM's seat, or one person (and so the GM too)."""

TABLE = 0
GM = -1


def sees(viewer: int, audience: int) -> bool:
    return audience in (TABLE, viewer) or viewer == GM


def narrowest(*audiences: int) -> int:
    """Who may see something that gives all of these away."""
    secrets = set(audiences) - {TABLE}
    if not secrets:
        return TABLE
    return secrets.pop() if len(secrets) == 1 else GM
