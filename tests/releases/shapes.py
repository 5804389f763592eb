"""The shape of everything that is stored, kept for each form. To renew it: python -m tests.releases.shapes"""

import json
import sys
from pathlib import Path

from core.engine.upgrades import FORM
from core.library.items import ITEM
from core.transfer.export import MODELS, Export
from tests.releases.kept import RELEASES

FILE = Path(__file__).with_name(f"form-{FORM}.txt")
NO_PART_OF_IT = ("title", "description", "discriminator")  # so that renaming a class is no change


def shapes():
    """A line for each field of each record, event, context and item of a library."""
    schema = Export.model_json_schema()
    lines = {line for field in MODELS for line in _lines(field, schema["properties"][field], schema["$defs"])}
    item = ITEM.json_schema()
    lines.update(_lines("library_items[]", item, item.pop("$defs")))
    return sorted(lines)


def _lines(place, node, definitions):
    if "$ref" in node:
        node = definitions[node["$ref"].rpartition("/")[2]] | {key: node[key] for key in node if key != "$ref"}
    node = {key: value for key, value in node.items() if key not in NO_PART_OF_IT}
    for name, field in node.pop("properties", {}).items():
        yield from _lines(f"{place}.{name}", field, definitions)
    for key in ("anyOf", "oneOf", "prefixItems"):
        for number, member in enumerate(node.pop(key, ())):
            yield from _member(place, f"[{number}]" if key == "prefixItems" else "", member, definitions)
    for key in ("items", "additionalProperties"):
        if isinstance(node.get(key), dict):
            yield from _lines(f"{place}[]", node.pop(key), definitions)
    if node:
        yield f"{place} {json.dumps(node, sort_keys=True, ensure_ascii=False)}"


def _member(place, position, member, definitions):
    """One that has a tag goes by it, and is described once wherever it is used."""
    fields = definitions.get(member.get("$ref", "").rpartition("/")[2], member).get("properties", {})
    tag = next((fields[name]["const"] for name in ("kind", "system") if "const" in fields.get(name, ())), None)
    if tag is None:
        return _lines(place + position, member, definitions)
    family = place.rpartition(".")[2].removesuffix("s[]")
    return [f"{place} holds <{family}>", *_lines(f"<{family}>{tag}", member, definitions)]


def is_released():
    return any(json.loads((release / "export.json").read_bytes())["version"] == FORM for release in RELEASES)


def renew():
    for old in FILE.parent.glob("form-*.txt"):
        old.unlink()
    FILE.write_text("\n".join(shapes()) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if is_released():
        sys.exit(
            f"Form {FORM} has a release's files. Raise FORM in core/engine/upgrades.py, add any steps, and run this "
            "again. If that release is not out yet, run instead: python -m tests.releases.make --again"
        )
    renew()
