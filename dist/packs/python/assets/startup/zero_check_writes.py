"""Names each file and folder that a build backend makes, so that zero-check removes those and no other."""

import os
import sys

_LOG = os.open(os.environ["ZERO_CHECK_WRITES"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
# Which argument of each event is the path that comes to exist.
_MAKERS = {"open": 0, "os.mkdir": 0, "os.rename": 1, "os.link": 1, "os.symlink": 1}


def _note(event, arguments):
    if event not in _MAKERS or (event == "open" and not arguments[2] & os.O_CREAT):
        return
    name = arguments[_MAKERS[event]]
    if not isinstance(name, int) and not os.path.lexists(name):
        os.write(_LOG, os.fsencode(os.path.abspath(name)) + b"\0")


if hasattr(sys, "addaudithook"):
    sys.addaudithook(_note)
