"""Has coverage.py measure the changed files in this process, and writes their lines as JSON when it ends."""

import atexit
import filecmp
import json
import os
import re
import sys
import warnings

with open(os.environ["ZERO_CHECK_COVERAGE"], encoding="utf-8") as _file:
    ORDER = json.load(_file)
# By real path. A look at another project's file would make it an input of this one's cached result.
FILES = ORDER["files"]
_state = {"role": "child", "theirs": {}}
# Tests may replace any of these.
_open, _exit, _getpid, _random = open, os._exit, os.getpid, os.urandom


def _tail(name):
    return "/".join(name.split(os.sep)[-2:])


def _start():
    sys.path.extend(filter(None, [ORDER["library"]]))
    try:
        import coverage
    finally:
        if ORDER["library"]:
            sys.path.remove(ORDER["library"])
    # The tests may load a copy of a package that was installed.
    include = ["*/" + re.sub(r"[][*?]", "?", _tail(name)) for name in FILES]
    measuring = coverage.Coverage(data_file=None, config_file=False, include=include)
    project = coverage.Coverage(data_file=None)
    measuring.set_option("report:exclude_lines", project.get_option("report:exclude_lines"))
    libraries = [each for each in project.get_option("run:concurrency") or [] if each != "multiprocessing"]
    measuring.set_option("run:concurrency", libraries)
    measuring._warn = lambda *_, **__: None
    if tuple(coverage.version_info[:2]) >= (7, 9) and not libraries:
        # sys.monitoring is much the quicker, but tells only the first test that reaches a line.
        measuring.set_option("run:core", "sysmon" if sys.version_info >= (3, 12) and not ORDER["byTest"] else "ctrace")
    measuring.start()
    return measuring


def be_runner():
    """The report of this process shows that measuring worked, and has the project's files that were never loaded too."""
    _state["role"] = "runner"


def enter(test):
    if _coverage and ORDER["byTest"]:
        _coverage.switch_context(test)


def adopt(data):
    """While pytest-cov measures, ours is paused."""
    _state["theirs"] = {os.path.realpath(name): data.lines(name) or [] for name in data.measured_files()}


def _original(name):
    if name in FILES:
        return name
    twins = (each for each in FILES if _tail(each) == _tail(name) and "-packages" in name)
    return next((each for each in twins if filecmp.cmp(each, name, shallow=False)), None)


def _lines():
    data = _coverage.get_data()
    data.set_context("")
    data.add_lines({name: lines for name, lines in _state["theirs"].items() if _original(name)})
    loaded = {name: _original(name) for name in data.measured_files() if data.lines(name)}
    unloaded = set(ORDER["own"]) - set(loaded.values()) if _state["role"] == "runner" else ()
    for name, original in [*loaded.items(), *((each, each) for each in unloaded)]:
        try:
            _, statements, excluded, missed, _ = _coverage.analysis2(name)
        except Exception:  # A file that does not parse. The check says so itself.
            continue
        tests = data.contexts_by_lineno(name) if ORDER["byTest"] else {}
        yield {
            "path": FILES.get(original, ""),
            "ran": sorted(set(statements) - set(missed) | set(excluded) & set(data.lines(name) or ())),
            "missed": missed,
            "excluded": excluded,
            "tests": {line: names for line, names in tests.items() if "" not in names},
        }


def _report():
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            is_whole = _is_tracing()
            _coverage.stop()
            text = json.dumps(list(_lines()))
        name = os.path.join(ORDER["reports"], "%s-%s" % (_state["role"] if is_whole else "part", _random(8).hex()))
        with _open(name, "w", encoding="utf-8") as file:
            file.write(text)
        os.rename(name, name + ".json")
    except Exception:  # Without its report the files count as not measured, and the tests' verdict stands.
        pass


def _is_tracing():
    return sys.gettrace() is not None or sys.version_info >= (3, 12) and not ORDER["byTest"]


def _forked():
    """A child of multiprocessing ends without running what atexit holds."""

    def leave(code):
        _report()
        _exit(code)

    _state["role"], os._exit = "child", leave


try:
    _coverage = _start()
except Exception:  # Another Python than the project's, say.
    _coverage = None
else:
    atexit.register(_report)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=_forked)
