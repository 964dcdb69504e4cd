"""Prints whether each top-level module in the input can be found. For such a name, finding it runs none of it."""

import importlib.util
import json
import site
import sys


def is_found(name):
    try:
        return importlib.util.find_spec(name) is not None
    except ValueError:
        # It is loaded already, with no spec.
        return True


del sys.path[0]
for folder in sys.argv[1:]:
    site.addsitedir(folder)
print("\n" + json.dumps([is_found(name) for name in json.loads(sys.stdin.buffer.read())]))
