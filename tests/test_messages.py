"""Every template is written out where gettext's tools can find it, and is given just the values that it names."""

import ast
from pathlib import Path
from string import Formatter

import pytest

ROOT = Path(__file__).parents[1]
TEMPLATES = {"msg": 1, "say": 1, "plural": 2}  # how many each takes


def faults(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in TEMPLATES and (fault := fault_in(node)):
            yield f"{node.lineno}: {fault}"


def fault_in(call):
    templates = call.args[: TEMPLATES[call.func.id]]
    if not all(isinstance(each, ast.Constant) and isinstance(each.value, str) for each in templates):
        return "the template is not a literal"
    given = {keyword.arg for keyword in call.keywords}
    if None in given:
        return "the values are not written out"
    named = {name for each in templates for _, name, _, _ in Formatter().parse(each.value) if name is not None}
    if call.func.id == "plural":
        named.discard("count")
    return f"the template and its values differ in {sorted(named ^ given)}" if named != given else None


def test_every_template_is_a_literal_that_matches_its_values():
    files = [file for package in ("bot", "core") for file in (ROOT / package).rglob("*.py")]
    assert files
    assert [f"{file.relative_to(ROOT)}:{fault}" for file in files for fault in faults(file.read_bytes())] == []


@pytest.mark.parametrize(
    "call",
    [
        "msg(f'{a}')",
        "say('a' if b else 'c')",
        "msg('{name}')",
        "msg('a', name=b)",
        "msg('{a.b}', a=a)",
        "say('{a}', **values)",
        "plural('{count} die', many, 2)",
        "plural('a die', '{count} {thing}', 2)",
    ],
)
def test_each_kind_of_slip_is_found(call):
    assert list(faults(call))
