"""Per-route rate limits, with the headers from which a client learns them."""

import math
import re
import time
import zlib
from dataclasses import dataclass
from typing import NamedTuple

from .limits import ApiError


class Limit(NamedTuple):
    requests: int
    seconds: float


@dataclass
class Window:
    ends: float
    used: int = 0


class Buckets:
    """Discord publishes no figures. Five in five seconds is what its headers are commonly reported to say."""

    def __init__(self) -> None:
        # By route. What a pattern captures, such as the channel, has a bucket of its own.
        self.limits = {
            r"POST /channels/(\d+)/messages": Limit(5, 5),
            r"PATCH /channels/(\d+)/messages/\d+": Limit(5, 5),
            r"DELETE /channels/(\d+)/messages/\d+": Limit(5, 5),
        }
        self._windows: dict[tuple[str, ...], Window] = {}

    def spend(self, route: str, headers: dict[str, str]) -> None:
        """Counts a request and adds to its response's `headers`. One too many is refused."""
        for pattern, limit in self.limits.items():
            if match := re.fullmatch(pattern, route):
                self._spend((pattern, *match.groups()), limit, headers)

    def _spend(self, key: tuple[str, ...], limit: Limit, headers: dict[str, str]) -> None:
        now = time.time()
        if key not in self._windows or self._windows[key].ends <= now:
            self._windows[key] = Window(now + limit.seconds)
        window = self._windows[key]
        window.used += 1
        wait = math.ceil((window.ends - now) * 1000) / 1000
        headers |= {
            "X-RateLimit-Bucket": f"{zlib.crc32(key[0].encode()):08x}",
            "X-RateLimit-Limit": str(limit.requests),
            "X-RateLimit-Remaining": str(max(0, limit.requests - window.used)),
            "X-RateLimit-Reset": f"{window.ends:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
        if window.used > limit.requests:
            raise ApiError(429, 0, "You are being rate limited.", retry_after=wait, **{"global": False})
