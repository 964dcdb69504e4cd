"""Prints what pylint read and found as one line of JSON. None of its own formats names a clean file in every release."""

import json
import os
import site
from pathlib import Path

from pylint.reporters import BaseReporter

# A pylint from outside the project's environment finds the project's packages after its own.
if os.environ.get("ZERO_CHECK_VIRTUALENV"):
    for pattern in ("lib/*/site-packages", "Lib/site-packages"):
        for folder in Path(os.environ["ZERO_CHECK_VIRTUALENV"]).glob(pattern):
            site.addsitedir(str(folder))


class Reporter(BaseReporter):
    name = "zero-check"

    def __init__(self, output=None):
        super().__init__(output)
        self.files, self.found = set(), []

    def on_set_current_module(self, module, filepath):
        if filepath and str(filepath).endswith((".py", ".pyi")):
            self.files.add(str(filepath))

    def handle_message(self, msg):
        self.found.append({"rule": msg.symbol, "kind": msg.category, "message": msg.msg, "path": msg.path, "line": msg.line})

    def display_messages(self, layout):
        print(json.dumps({"files": sorted(self.files), "found": self.found}), file=self.out)

    def _display(self, layout):
        pass
