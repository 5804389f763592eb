"""The product's code, parsed, and where a value in it comes from."""

import ast
from collections import defaultdict
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
TEMPLATES = {"msg": 1, "say": 1, "plural": 2}  # how many each takes
PASSED_ON = ("get", "values", "items", "listed", "dotted", "str", "enumerate", "dict", "list", "tuple")


class Source:
    def __init__(self, path, code):
        self.path, self.nodes = path, list(ast.walk(ast.parse(code)))
        self.calls = [node for node in self.nodes if isinstance(node, ast.Call)]
        self.imports, self.functions = {}, defaultdict(list)
        self.bound = defaultdict(list)  # each value, and the name's place in it, by function and name
        self.nodes[0].function = None
        for node in self.nodes:
            node.source = self
            inside = node if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) else node.function
            for child in ast.iter_child_nodes(node):
                child.parent, child.function = node, inside
            self._note(node)

    def _note(self, node):
        match node:
            case ast.ImportFrom(module=str(module)):
                self.imports |= {each.asname or each.name: (module, each.name) for each in node.names}
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self.functions[node.name].append(node)
            case ast.Assign(targets=[target]) | ast.AnnAssign(target=target) | ast.AugAssign(target=target):
                self._bind(node, target, node.value)
            case ast.NamedExpr(target=target):
                self._bind(node, target, node.value)
            case ast.For() | ast.comprehension():
                self._bind(node, node.target, node.iter)

    def _bind(self, node, target, value):
        for place, name in enumerate(target.elts) if isinstance(target, ast.Tuple) else [(None, target)]:
            if isinstance(name, ast.Name) and value:
                self.bound[node.function, name.id].append((value, place))

    def home_of(self, name):
        """The file that defines a name that is used here, and what it is called there."""
        module, original = self.imports.get(name, ("", name))
        return sources().get(module, self), original

    def callee(self, call):
        """The same for a function, which may be reached through its module."""
        match call.func:
            case ast.Attribute(value=ast.Name(id=module), attr=name) if module in self.imports:
                return sources().get(".".join(self.imports[module]), self), name
        return self.home_of(called(call))


@cache
def sources():
    """By module."""
    files = sorted(file.relative_to(ROOT) for package in ("bot", "core") for file in (ROOT / package).rglob("*.py"))
    return {".".join(file.with_suffix("").parts): Source(file.as_posix(), (ROOT / file).read_bytes()) for file in files}


def called(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def is_message(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", None) in TEMPLATES


def argument(call, place, keyword):
    """None if it is not given."""
    if place is not None and place < len(call.args):
        return call.args[place]
    return next((each.value for each in call.keywords if each.arg == keyword), None)


def origins(node, place=None, seen=frozenset()):
    """The messages and literals that an expression may be, through names, tables, helpers and their callers.

    `place` picks from the first tuple that is met. What is held in an object's attribute is not followed.
    """
    if node is None or node in seen:
        return
    if is_message(node) or isinstance(node, ast.Constant | ast.JoinedStr):
        yield node
        return
    for earlier, its_place in _step_back(node, place):
        yield from origins(earlier, its_place, seen | {node})


def _step_back(node, place):
    match node:
        case ast.Tuple(elts=parts) if place is not None:
            return [(part, None) for part in parts[place : place + 1]]
        case ast.Name():
            return [(value, place if its_place is None else its_place) for value, its_place in _values(node)]
        case ast.Subscript(slice=ast.Constant(value=int(index))):
            return [(node.value, index)]
        case ast.Call(func=ast.Attribute(attr="items")):
            return [(node.func.value, None)] if place != 0 else []
    return [(part, place) for part in _parts(node)]


def _parts(node):
    match node:
        case ast.Tuple(elts=parts) | ast.List(elts=parts) | ast.BoolOp(values=parts) | ast.Dict(values=parts):
            return parts
        case ast.IfExp():
            return [node.body, node.orelse]
        case ast.BinOp(op=ast.Add() | ast.BitOr()):
            return [node.left, node.right]
        case ast.Subscript() | ast.Starred() | ast.DictComp() | ast.NamedExpr():
            return [node.value]
        case ast.ListComp() | ast.GeneratorExp():
            return [node.elt]
        case ast.Call() if called(node) in PASSED_ON:
            return [node.func.value, *node.args[1:]] if isinstance(node.func, ast.Attribute) else node.args
        case ast.Call():
            home, name = node.source.callee(node)
            ends = (each for function in home.functions.get(name, ()) for each in ast.walk(function))
            return [each.value for each in ends if isinstance(each, ast.Return | ast.Yield)]
    return []


def _values(name):
    source, function = name.source, name.function
    if function:
        found = [*source.bound.get((function, name.id), ()), *((each, None) for each in _given(function, name.id))]
        if found:
            return found
    home, original = source.home_of(name.id)
    return home.bound.get((None, original), ())


def _given(function, parameter):
    """What the function's callers pass for it."""
    names = [each.arg for each in function.args.args if each.arg not in ("self", "cls")]
    if parameter in names:
        for call in _calls()[function.name]:
            if call.source.callee(call)[0] is function.source:
                yield argument(call, names.index(parameter), parameter)


@cache
def _calls():
    found = defaultdict(list)
    for source in sources().values():
        for call in source.calls:
            found[called(call)].append(call)
    return found
