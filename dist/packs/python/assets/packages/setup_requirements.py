"""Prints the requirements that a setup.py and a setup.cfg spell out, and runs neither. Their texts are the input."""

import ast
import configparser
import json
import sys

KEYS = ("install_requires", "extras_require", "setup_requires")


def in_script(text):
    tree = ast.parse(text)
    assigned = {}
    for node in tree.body:
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            assigned[node.targets[0].id] = node.value

    def strings(node, seen):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            return node.value.splitlines()
        if isinstance(node, ast.Name) and node.id in assigned and node.id not in seen:
            return strings(assigned[node.id], seen | {node.id})
        if isinstance(node, (ast.List, ast.Tuple, ast.Set)):
            parts = node.elts
        elif isinstance(node, ast.Dict):
            parts = node.values
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
            # Two strings added together are one requirement, and neither half is.
            parts = [side for side in (node.left, node.right) if not isinstance(side, ast.Constant)]
        else:
            parts = []
        return [each for part in parts for each in strings(part, seen)]

    keywords = [node for node in ast.walk(tree) if isinstance(node, ast.keyword) and node.arg in KEYS]
    return [each for keyword in keywords for each in strings(keyword.value, set())]


def in_settings(text):
    parser = configparser.ConfigParser(interpolation=None, inline_comment_prefixes=("#",))
    parser.read_string(text)
    values = [parser.get("options", key, fallback="") for key in KEYS]
    if parser.has_section("options.extras_require"):
        values += parser["options.extras_require"].values()
    return [line for value in values if not value.startswith("file:") for line in value.splitlines()]


def attempt(read, text):
    try:
        return read(text)
    except (SyntaxError, ValueError, configparser.Error):
        return []


script, settings = json.loads(sys.stdin.buffer.read())
json.dump([attempt(in_script, script), attempt(in_settings, settings)], sys.stdout)
