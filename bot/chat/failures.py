"""How a request to Discord can fail."""

import aiohttp
import discord

ALREADY_ANSWERED, TOO_LATE, EXPIRED, MALFORMED, ARCHIVED = 40060, 10062, 50027, 50035, 50083
FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)


def cause_of(error: BaseException) -> str:
    """Safe to log. A connection error's text may hold the address, and so an interaction's token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
