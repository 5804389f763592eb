"""The Discord client's part: checking what a user enters, and packing it as an interaction's data."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from .protocol import Component, Json, Upload, label

if TYPE_CHECKING:
    from .member import Member

SUBCOMMANDS = (1, 2)
# Classes go by name, because the modules that define Member and Channel import this one.
OPTION_TYPES = {
    3: ["str"],
    4: ["int"],
    5: ["bool"],
    6: ["Member"],
    7: ["Channel"],
    10: ["int", "float"],
    11: ["Upload"],
}


class Refused(Exception):
    """The Discord client would not let a user send this."""


def allow(ok: object, problem: str) -> None:
    if not ok:
        raise Refused(problem)


class Draft:
    """The data of one interaction, with the users, channels and files that it refers to."""

    def __init__(self, member: "Member") -> None:
        self._member = member
        self._data: Json = {}

    def command(self, command: Json, path: str, values: Json, focused: str | None = None) -> Json:
        self._data |= {key: command[key] for key in ("id", "name", "type", "guild_id") if key in command}
        node, leaf = command, self._data
        for name in path.split()[1:]:
            children = _options(node)
            allow(name in children and children[name]["type"] in SUBCOMMANDS, f"no command /{path}")
            node = children[name]
            leaf["options"] = [{"name": name, "type": node["type"]}]
            leaf = leaf["options"][0]
        specs = _options(node)
        for name, spec in specs.items():
            allow(spec["type"] not in SUBCOMMANDS, f"/{path} needs a subcommand")
            allow(focused or name in values or not spec.get("required"), f"/{path} requires {name}")
        for name in values:
            allow(name in specs, f"/{path} has no option {name}")
        leaf["options"] = [self._option(specs[name], value, name == focused) for name, value in values.items()]
        return self._data

    def menu(self, menu: Json, picks: Sequence[Any]) -> Json:
        values = self._pick(menu, picks)
        return self._data | {"component_type": menu["type"], "custom_id": menu["custom_id"], "values": values}

    def modal(self, modal: Json, fields: Json) -> Json:
        """A field left out keeps what the modal showed in it."""
        unused, rows = dict(fields), []
        for row in modal["components"]:
            if row["type"] == Component.TEXT_DISPLAY:
                continue
            item = row.get("component") or row["components"][0]
            name = label(row) or label(item)
            value = unused.pop(name if name in unused else item["custom_id"], _prefilled(item))
            answer = {"type": item["type"], "custom_id": item["custom_id"], **self._answer(item, name, value)}
            if row["type"] == Component.LABEL:
                rows.append({"type": Component.LABEL, "component": answer})
            else:
                rows.append({"type": Component.ROW, "components": [answer]})
        allow(not unused, f"no such fields: {list(unused)}")
        return self._data | {"custom_id": modal["custom_id"], "components": rows}

    def _option(self, spec: Json, value: Any, focused: bool) -> Json:
        name = spec["name"]
        option = {"name": name, "type": spec["type"]}
        if focused:
            allow(spec.get("autocomplete"), f"{name} has no autocomplete")
            return option | {"value": str(value), "focused": True}
        if spec.get("choices"):
            value = _chosen(spec["choices"], value)
        allow(type(value).__name__ in OPTION_TYPES[spec["type"]], f"{name} has the wrong type")
        if isinstance(value, str):
            allow(_within(spec, "length", len(value), 1, 6000), f"{name} is too short or too long")
        elif isinstance(value, int | float):
            allow(_within(spec, "value", value, -(2**53), 2**53), f"{name} is out of range")
        else:
            value = self._resolve(value)
        return option | {"value": value}

    def _answer(self, item: Json, name: str, value: Any) -> Json:
        if item["type"] == Component.CHECKBOX:
            return {"value": bool(value)}
        allow(value or not item.get("required", True), f"{name!r} is required")
        if item["type"] == Component.TEXT_INPUT:
            allow(not value or _within(item, "length", len(value), 0, 4000), f"{name!r} is too short or too long")
            return {"value": value}
        if item["type"] == Component.RADIO_GROUP:
            return {"value": _chosen(item["options"], value) if value else None}
        return {"values": self._pick(item, value) if value else []}

    def _pick(self, item: Json, picks: Sequence[Any]) -> list[str]:
        most = len(item["options"]) if item["type"] == Component.CHECKBOX_GROUP else 1
        allow(_within(item, "values", len(picks), 1, most), "too few or too many picks")
        if "options" in item:
            return [_chosen(item["options"], pick) for pick in picks]
        return [self._resolve(pick) for pick in picks]

    def _resolve(self, thing: Any) -> str:
        """Attach a member, channel or upload to the data, and return its id."""
        if isinstance(thing, Upload):
            attachment = self._member.discord.messages.attach(thing)
            key, entries = attachment["id"], {"attachments": attachment}
        else:
            key, entries = thing.id, thing.resolved(self._member)
        for table, entry in entries.items():
            self._data.setdefault("resolved", {}).setdefault(table, {})[key] = entry
        return key


def _options(node: Json) -> dict[str, Json]:
    return {option["name"]: option for option in node.get("options") or []}


def _chosen(choices: list[Json], pick: Any) -> Any:
    """The value of the choice that shows `pick` or, failing that, has it as its value."""
    values = {choice["value"]: choice["value"] for choice in choices}
    values |= {choice.get("label") or choice["name"]: choice["value"] for choice in choices}
    allow(pick in values, f"{pick!r} is not among {list(values)}")
    return values[pick]


def _prefilled(item: Json) -> Any:
    if item["type"] == Component.TEXT_INPUT:
        return item.get("value") or ""
    if item["type"] == Component.CHECKBOX:
        return item.get("default")
    defaults = [option["value"] for option in item.get("options", []) if option.get("default")]
    return defaults[0] if defaults and item["type"] == Component.RADIO_GROUP else defaults


def _within(spec: Json, measure: str, size: float, low: float, high: float) -> bool:
    """Whether `size` fits the spec's min_ and max_ `measure`. `low` and `high` stand in where it sets none."""
    given = {key: value for key, value in spec.items() if value is not None}
    return given.get(f"min_{measure}", low) <= size <= given.get(f"max_{measure}", high)
