"""Reads a JSON list of Python texts, and writes the outline of each: null where it does not parse. Offsets are bytes."""

import ast
import json
import sys

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
ZEROS = {"int": "0", "float": "0.0", "bool": "False", "str": '""', "bytes": 'b""', "list": "[]", "dict": "{}"}
ZEROS.update({"tuple": "()", "set": "set()", "sequence": "[]", "iterable": "[]", "mapping": "{}", "iterator": "iter(())"})
# Python raises when these return None.
PROTOCOL = {"__len__": "0", "__hash__": "0", "__int__": "0", "__index__": "0", "__float__": "0.0", "__bool__": "False"}
PROTOCOL.update({"__str__": '""', "__repr__": '""', "__format__": '""', "__iter__": "iter(())"})


def is_docstring(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)


def drop_docstrings(tree):
    for node in ast.walk(tree):
        for field in ("body", "orelse", "finalbody"):
            if isinstance(getattr(node, field, None), list):
                setattr(node, field, [each for each in getattr(node, field) if not is_docstring(each)])
        if isinstance(node, ast.Constant):
            node.kind = None


def yields(node):
    own = (child for child in ast.iter_child_nodes(node) if not isinstance(child, FUNCTIONS + (ast.Lambda,)))
    return isinstance(node, (ast.Yield, ast.YieldFrom)) or any(yields(child) for child in own)


def zero_of(function):
    if yields(function):
        return ""
    returns = function.returns.value if isinstance(function.returns, ast.Subscript) else function.returns
    written = getattr(returns, "id", None) or getattr(returns, "attr", "")
    return PROTOCOL.get(function.name) or ZEROS.get(written.lower(), "None")


def names_in(tree):
    for node in ast.walk(tree):
        for field in ("id", "attr", "name", "asname", "arg"):
            if isinstance(getattr(node, field, None), str):
                yield getattr(node, field)


class Outline:
    def __init__(self, text):
        self.starts = [0]
        for line in text.encode().split(b"\n"):
            self.starts.append(self.starts[-1] + len(line) + 1)
        self.parts = []

    def span(self, first, last=None):
        last = last or first
        line = min(each.lineno for each in [first] + getattr(first, "decorator_list", []))
        end = self.starts[last.end_lineno - 1] + last.end_col_offset
        return {"start": self.starts[line - 1] + first.col_offset, "end": end}

    def add(self, kind, key, node, body, **more):
        code = "".join(map(ast.dump, body))
        head = self.starts[node.lineno - 1] + node.col_offset
        self.parts.append(dict(self.span(body[0], body[-1]), kind=kind, key=key, code=code, head=head, **more))

    def scope(self, node, prefix):
        for child in ast.iter_child_nodes(node):
            if isinstance(child, FUNCTIONS):
                if child.body:
                    self.add("block", prefix + child.name, child, child.body, zero=zero_of(child))
                self.defaults(child.args, prefix + child.name + ".")
            elif isinstance(child, ast.ClassDef):
                self.scope(child, prefix + child.name + ".")
            elif isinstance(child, (ast.Assign, ast.AnnAssign)):
                key = prefix + ",".join(names_in(getattr(child, "target", None) or child.targets[0]))
                # These two hold names, and names are kept.
                if child.value and not key.endswith(("__all__", "__slots__")):
                    self.add("value", key, child, [child.value], literals=list(self.literals(child.value, key)))
            elif not isinstance(child, ast.expr):
                self.scope(child, prefix)

    def defaults(self, args, prefix):
        positional = zip(reversed(args.posonlyargs + args.args), reversed(args.defaults))
        for arg, value in [*positional, *zip(args.kwonlyargs, args.kw_defaults)]:
            if value:
                self.add("value", prefix + arg.arg, arg, [value], literals=list(self.literals(value, prefix + arg.arg)))

    def literals(self, node, key):
        if isinstance(node, ast.Lambda):
            self.add("expression", key + ".lambda", node, [node.body], zero="None")
        elif isinstance(node, (ast.Constant, ast.JoinedStr)):
            kind = {bool: "boolean", int: "number", float: "number", str: "string"}.get(type(getattr(node, "value", "")))
            if kind:
                yield dict(self.span(node), kind=kind)
        elif not isinstance(node, ast.Subscript):
            for child in node.values if isinstance(node, ast.Dict) else ast.iter_child_nodes(node):
                yield from self.literals(child, key)


def outline(text):
    try:
        tree = ast.parse(text)
        drop_docstrings(tree)
        found = Outline(text)
        found.scope(tree, "")
        return {"code": "".join(map(ast.dump, tree.body)), "names": sorted(set(names_in(tree))), "parts": found.parts}
    except (SyntaxError, ValueError, RecursionError):
        return None


json.dump([outline(text) for text in json.loads(sys.stdin.buffer.read())], sys.stdout)
