"""Python runs this as it starts, where zero-check has put this folder on its path. Variables say what is wanted."""

import os
import sys

# On Windows, Python asks whether a file exists by calls that cannot be watched. A child of another user has no log.
if os.name == "posix" and sys.version_info >= (3, 8) and os.access(os.environ.get("ZERO_CHECK_READS", ""), os.W_OK):
    __import__("zero_check_reads")
if os.environ.get("ZERO_CHECK_WRITES"):
    __import__("zero_check_writes")
if os.environ.get("ZERO_CHECK_MARKS"):
    __import__("zero_check_marks")
if sys.version_info >= (3, 7) and os.access(os.environ.get("ZERO_CHECK_COVERAGE", ""), os.R_OK):
    __import__("zero_check_coverage")


def _run_the_hidden_one():
    """The installation, or the project, may have a module of this name too."""
    import importlib.machinery

    here = os.path.dirname(__file__)
    spec = importlib.machinery.PathFinder.find_spec(__name__, [folder for folder in sys.path if folder != here])
    if spec is not None and spec.loader is not None:
        import importlib.util

        sys.modules[__name__] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[__name__])


_run_the_hidden_one()
