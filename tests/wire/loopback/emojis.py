"""The application's own emoji."""

import asyncio
import base64
import re

from .limits import ApiError, require
from .protocol import Json, Request, snowflake

MOST, LARGEST = 2000, 256 << 10


class Emojis(dict[str, Json]):
    """By id."""

    def __init__(self, bot: Json) -> None:
        super().__init__()
        self._bot = bot
        self.images: dict[str, bytes] = {}
        self.open = asyncio.Event()  # until it is set, requests for emoji hang, so that dice stay text

    def __missing__(self, key: str) -> Json:
        raise ApiError(404, 10014, "Unknown Emoji")

    @property
    def names(self) -> dict[str, str]:
        """Ids, by name."""
        return {emoji["name"]: key for key, emoji in self.items()}

    def add(self, name: str, image: bytes = b"") -> Json:
        self._check_name(name)
        require(len(image) <= LARGEST, "File cannot be larger than 256.0 kb.")
        if len(self) >= MOST:
            raise ApiError(400, 30008, f"Maximum number of emojis reached ({MOST})")
        key = snowflake()
        self[key] = {"id": key, "name": name, "user": self._bot, "roles": []}
        self[key] |= {"require_colons": True, "managed": False, "animated": False, "available": True}
        self.images[key] = image
        return self[key]

    def serve_all(self, request: Request) -> Json:
        if request.method == "GET":
            return {"items": list(self.values())}
        image = re.fullmatch(r"data:image/(?:png|jpeg|gif|webp|avif);base64,(.+)", request.body.get("image") or "")
        require(image, "Invalid image data")
        return self.add(request.body.get("name") or "", base64.b64decode(image[1]))

    def serve_one(self, request: Request, key: str) -> Json | None:
        emoji = self[key]
        if request.method == "DELETE":
            del self[key], self.images[key]
            return None
        if request.method == "PATCH" and request.body["name"] != emoji["name"]:
            self._check_name(request.body["name"])
            emoji["name"] = request.body["name"]
        return emoji

    def _check_name(self, name: str) -> None:
        require(re.fullmatch(r"\w{2,32}", name, re.ASCII), "a name is 2-32 letters, digits or underscores")
        require(name not in self.names, "an emoji with that name already exists for this application")
