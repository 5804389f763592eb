"""REST v10 over HTTP: routing, the record of calls, and injected faults."""

import asyncio
import json
import math
import re
from typing import TYPE_CHECKING, Any, NamedTuple

from aiohttp import web

from .limits import ApiError
from .protocol import Request, Upload

if TYPE_CHECKING:
    from .server import Discord


class Call(NamedTuple):
    route: str
    status: int
    code: int = 0


class Fault(NamedTuple):
    pattern: str
    status: int
    delay: float
    applied: bool
    hang_up: bool
    code: int


class Rest:
    def __init__(self, discord: "Discord") -> None:
        self._discord = discord
        self.faults: dict[Fault, int] = {}  # how many more requests each one strikes

    async def serve(self, http: web.Request) -> web.Response:
        route = f"{http.method} {http.path.removeprefix('/api/v10')}"
        headers = {"Via": "1.1 google"}  # without it, discord.py takes a 429 for a Cloudflare ban
        try:
            result = await self._answer(http, route, headers)
        except ApiError as error:
            self._discord.calls.append(Call(route, error.status, error.code))
            token = re.search(r"token-\d+", route)
            if token and (reply := self._discord.interactions.replies.get(token[0])):
                reply.errors.append(error.code or error.status)
            return _json_response(error.body, error.status, headers)
        response = web.Response(status=204, headers=headers) if result is None else _json_response(result, 200, headers)
        self._discord.calls.append(Call(route, response.status))
        return response

    async def download(self, http: web.Request) -> web.Response:
        await self._discord.downloads.wait()
        data = self._discord.messages.files.get(http.match_info["key"])
        response = web.Response(status=404 if data is None else 200, body=data)
        self._discord.calls.append(Call(f"GET {http.path}", response.status))
        return response

    async def _answer(self, http: web.Request, route: str, headers: dict[str, str]) -> Any:
        request = await _read(http)
        if "/emojis" in route:
            await self._discord.emojis.open.wait()
        self._discord.buckets.spend(route, headers)
        if request.files:
            await asyncio.sleep(sum(len(file.data) for file in request.files) / self._discord.upload_rate)
        fault = self._take_fault(route)
        if fault:
            await asyncio.sleep(fault.delay)
        if not fault or not (fault.status or fault.hang_up):
            return self._route(http, route, request)
        if fault.applied:
            self._route(http, route, request)
        if fault.hang_up and http.transport:
            http.transport.abort()
        wait = {"retry_after": 1.0, "global": False} if fault.status == 429 else {}
        raise ApiError(fault.status or 502, fault.code, "Injected fault", **wait)

    def _take_fault(self, route: str) -> Fault | None:
        for fault, left in self.faults.items():
            if left and re.search(fault.pattern, route):
                self.faults[fault] -= 1
                return fault
        return None

    def _route(self, http: web.Request, route: str, request: Request) -> Any:
        if "/token-" not in route and http.headers.get("Authorization") != f"Bot {self._discord.token}":
            raise ApiError(401, 0, "401: Unauthorized")
        for pattern, handler in self._discord.routes.items():
            if match := re.fullmatch(pattern, route):
                return handler(request, *match.groups())
        raise ApiError(404, 0, "404: Not Found")


async def _read(http: web.Request) -> Request:
    files = []
    if http.content_type in ("multipart/form-data", "application/x-www-form-urlencoded"):
        form = await http.post()
        files = [Upload(part.filename, part.file.read()) for part in form.values() if isinstance(part, web.FileField)]
        raw: Any = form.get("payload_json")
    else:
        raw = await http.read()
    return Request(http.method, json.loads(raw or "{}"), files, dict(http.query))


def _json_response(body: Any, status: int, headers: dict[str, str]) -> web.Response:
    if status == 429:
        headers |= {"Retry-After": str(math.ceil(body["retry_after"])), "X-RateLimit-Scope": "user"}
    # discord.py parses only a content type with no charset.
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers, content_type="application/json")
