"""Reads a JSON list of Python texts, and writes each one's tree as code.ts has it: null where it does not parse."""

import ast
import json
import re
import sys

KINDS = {
    "function": "FunctionDef AsyncFunctionDef Lambda",
    "type": "ClassDef",
    "parameter": "arg",
    "import": "Import ImportFrom",
    "assign": "Assign AnnAssign NamedExpr",
    "statement": "Expr Pass",
    "branch": "If IfExp",
    "case": "match_case",
    "try": "Try TryStar",
    "return": "Return",
    "throw": "Raise",
    "assert": "Assert",
    "call": "Call",
    "member": "Attribute",
    "binary": "BinOp BoolOp Compare",
    "unary": "UnaryOp",
    "list": "List Tuple Set Dict",
}
KIND_OF = {name: kind for kind, names in KINDS.items() for name in names.split()}
ROLES = {"body": "body", "orelse": "else", "test": "condition", "pattern": "condition", "handlers": "handler"}
ROLES.update(func="callee", keywords="argument", targets="target", target="target", value="value", bases="base")
ROLES.update(annotation="type", returns="type", args="argument", exc="value")
OPERATORS = dict(Eq="==", NotEq="!=", Is="==", IsNot="!=", Lt="<", LtE="<=", Gt=">", GtE=">=", In="in", NotIn="not in")
OPERATORS.update(And="&&", Or="||", Not="!", Add="+", Sub="-", USub="-", Mult="*", Div="/", FloorDiv="//", Mod="%")
DEFINES = re.compile(rb"(?:def|class)[\s\\]+")
WORD = re.compile(rb"[\w\x80-\xff]+")


def made(kind, start, end, text="", parts=(), role=None):
    node = {"kind": kind, "start": start, "end": end, "text": text, "parts": list(parts), "role": role}
    return {key: value for key, value in node.items() if value or key in ("start", "end")}


def around(kind, parts, role=None, text=""):
    return made(kind, min(each["start"] for each in parts), max(each["end"] for each in parts), text, parts, role)


def literal(value):
    if value is None or value is ... or isinstance(value, bool):
        return "constant", {True: "true", False: "false"}.get(value, "null")
    return "string" if isinstance(value, (str, bytes)) else "number", str(value)


class Reader:
    """Offsets are bytes."""

    def __init__(self, text):
        self.source = text.encode()
        self.starts = [0]
        for line in self.source.splitlines(True):
            self.starts.append(self.starts[-1] + len(line))

    def field(self, node, name, value):
        role = "object" if isinstance(node, ast.Attribute) else ROLES.get(name)
        own = [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, ast.AST)]
        if isinstance(value, ast.arguments):
            return [part for inner in ast.iter_fields(value) for part in self.field(value, *inner)]
        if own and isinstance(own[0], ast.stmt):
            return [around("block", [self.node(each) for each in own if not is_docstring(each) or len(own) == 1], role)]
        if name == "decorator_list":
            return [made("decorator", each["start"] - 1, each["end"], parts=[each]) for each in map(self.node, own)]
        if isinstance(node, ast.Lambda) and name == "body":
            return [around("block", [around("return", [self.node(value, "value")])], role)]
        return list(filter(None, (self.node(each, "parameter" if isinstance(each, ast.arg) else role) for each in own)))

    def name(self, node, start, end):
        text = next(filter(None, (getattr(node, each, None) for each in ("attr", "arg", "name"))), None)
        if not isinstance(text, str):
            return []
        if isinstance(node, ast.Attribute):
            start = end - len(text.encode())
        elif isinstance(node, ast.stmt):
            start = DEFINES.search(self.source, start).end()
        return [made("name", start, start + len(text.encode()), text, role="name")]

    def node(self, node, role=None):
        word = type(node).__name__
        kind = KIND_OF.get(word, "other")
        parts = [] if kind == "import" else [part for each in ast.iter_fields(node) for part in self.field(node, *each)]
        if not hasattr(node, "end_lineno"):
            return around(kind, parts, role, word) if parts else None
        start = self.starts[node.lineno - 1] + node.col_offset
        end = self.starts[node.end_lineno - 1] + node.end_col_offset
        if word == "Constant":
            kind, text = literal(node.value)
            return made(kind, start, end, text, role=role)
        if word == "Name":
            return made("name", start, end, node.id, role=role)
        if kind == "import":
            parts = [made("name", *each.span(), each.group().decode()) for each in WORD.finditer(self.source, start, end)]
        operator = type(getattr(node, "op", None) or getattr(node, "ops", [None])[0]).__name__
        text = OPERATORS.get(operator, operator) if operator != "NoneType" else word if kind == "other" else ""
        first = min([start] + [each["start"] for each in parts if each["kind"] == "decorator"])
        return made(kind, first, end, text, parts + self.name(node, start, end), role)


def is_docstring(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)


def tree(text):
    try:
        reader = Reader(text)
        parts = [reader.node(each) for each in ast.parse(text).body if not is_docstring(each)]
        return json.dumps(made("block", 0, len(reader.source), parts=parts), separators=(",", ":"))
    except (SyntaxError, ValueError, RecursionError):
        return "null"


sys.stdout.write("[%s]" % ",".join(map(tree, json.loads(sys.stdin.buffer.read()))))
