"""What Discord rejects: its errors and its size limits."""

import re
from typing import Any

from discord import Locale

from .protocol import COMPONENTS_V2, LOADING, Component, Json, walk

LOCALES = {each.value for each in Locale}


class ApiError(Exception):
    def __init__(self, status: int, code: int, message: str, **extra: Any) -> None:
        self.status, self.code = status, code
        self.body = {"code": code, "message": message, **extra}


def require(ok: object, problem: str) -> None:
    if not ok:
        raise ApiError(400, 50035, "Invalid Form Body", errors={"_errors": [{"code": "INVALID", "message": problem}]})


def at_most(item: Json, **limits: int) -> None:
    for key, limit in limits.items():
        require(len(item.get(key) or "") <= limit, f"{key} must be {limit} or fewer in length")


def check_components(components: list[Json]) -> None:
    items = list(walk(components))
    ids = [item["custom_id"] for item in items if item.get("custom_id")]
    require(len(ids) == len(set(ids)), "custom_id must be unique")
    require(len(items) <= 40, "at most 40 components")
    require(sum(len(item.get("content", "")) for item in items) <= 4000, "at most 4000 characters of text displays")
    for item in items:
        at_most(item, custom_id=100, label=80, placeholder=150, options=25, items=10)
        if item["type"] in (Component.TEXT_INPUT, Component.LABEL):
            at_most(item, label=45, placeholder=100)
        for option in item.get("options", []):
            at_most(option, label=100, value=100, description=100)
        if item["type"] == Component.ROW:
            kinds = [child["type"] for child in item["components"]]
            only_buttons = set(kinds) == {Component.BUTTON}
            require(1 <= len(kinds) <= (5 if only_buttons else 1), "a row holds 1-5 buttons or 1 input")


def check_message(message: Json) -> None:
    at_most(message, content=2000, attachments=10)
    if message["flags"] & COMPONENTS_V2:
        require(not message["content"], "Components V2 excludes content")
    else:
        at_most(message, components=5)
    check_components(message["components"])
    if not (message["flags"] & LOADING or message["content"] or message["components"] or message["attachments"]):
        raise ApiError(400, 50006, "Cannot send an empty message")


def check_modal(modal: Json) -> None:
    at_most(modal, title=45, custom_id=100, components=5)
    check_components(modal["components"])


def check_choices(holder: Json) -> None:
    at_most(holder, choices=25)
    for choice in holder.get("choices") or []:
        require(1 <= len(choice["name"]) <= 100 and len(str(choice["value"])) <= 100, "a choice is 1-100 characters")


def check_command(node: Json) -> None:
    require(re.fullmatch(r"[-_'\w]{1,32}", node["name"]) and node["name"] == node["name"].lower(), "invalid name")
    at_most(node, description=100, options=25)
    for locale, description in (node.get("description_localizations") or {}).items():
        require(locale in LOCALES and 1 <= len(description) <= 100, f"invalid description in {locale}")
    require(_characters_in(node) <= 8000, "a command holds at most 8000 characters")
    check_choices(node)
    for option in node.get("options") or []:
        check_command(option)


def _characters_in(node: Json) -> int:
    """Of each field's translations, only the longest counts."""
    fields = [
        [node.get(key, ""), *(node.get(f"{key}_localizations") or {}).values()] for key in ("name", "description")
    ]
    inner = [*(node.get("options") or []), *(node.get("choices") or [])]
    return (
        sum(max(map(len, each)) for each in fields) + len(str(node.get("value", ""))) + sum(map(_characters_in, inner))
    )
