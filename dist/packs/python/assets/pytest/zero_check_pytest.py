"""Writes what pytest did as JSON lines. Its JUnit report cannot show that a run was cut short."""

import functools
import inspect
import json
import os
import re
import sys
import unittest

import pytest

REPORT = os.environ["ZERO_CHECK_PYTEST_REPORT"]
NESTED = tuple(folder + os.sep for folder in json.loads(os.environ.get("ZERO_CHECK_PYTEST_NESTED", "[]")))
# Folders of tests that pytest would pass over for their name alone.
ENTER = json.loads(os.environ.get("ZERO_CHECK_PYTEST_ENTER", "[]"))
START = os.getcwd()
# The tests to run again alone, if any.
ONLY = json.loads(os.environ.get("ZERO_CHECK_PYTEST_ONLY", "null"))
# Their files, where no other need be loaded.
FILES = set(map(os.path.realpath, json.loads(os.environ.get("ZERO_CHECK_PYTEST_FILES", "[]"))))
NEVER_AWAITED = "its body never ran, because nothing awaits it. Mark it for an async plugin, as with @pytest.mark.asyncio"
NEVER_ITERATED = "its body never ran, because it has a `yield`. Use @pytest.mark.parametrize or a loop"
# Tests may replace any of these.
_open, _write, _dumps, _join, _realpath = os.open, os.write, json.dumps, os.path.join, os.path.realpath
_descriptor = _open(REPORT, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
_state = {"root": os.getcwd(), "worker": False, "deselected": 0, "closed": []}
# It is there when the changed files are measured.
_coverage = sys.modules.get("zero_check_coverage")
# By test, whether each of its calls raised.
_calls = {}
_files = {key: set() for key in ("ignored", "opened", "collected", "deselected", "defining")}


def _emit(event, **fields):
    _write(_descriptor, (_dumps(dict(fields, event=event)) + "\n").encode())


def _path(name):
    return _realpath(_join(_state["root"], str(name)))


def _failed_at(excinfo, test_file):
    """The deepest frame in the test's own file, or the place of a syntax error."""
    error = excinfo.value
    if type(error).__name__ == "ConftestImportFailure":
        test_file, error = _path(error.path), error.__cause__ or error
    elif isinstance(error, pytest.Collector.CollectError):
        error = error.__cause__ or error.__context__ or error
    if isinstance(error, SyntaxError) and error.filename and os.path.exists(error.filename):
        return {"file": _path(error.filename), "line": error.lineno}
    place, frame = {}, error.__traceback__
    while frame is not None:
        if _path(frame.tb_frame.f_code.co_filename) == test_file:
            place = {"file": test_file, "line": frame.tb_lineno}
        frame = frame.tb_next
    return place


def _message(report):
    crash = getattr(report.longrepr, "reprcrash", None)
    if crash is not None:
        absent = re.match(r"FileNotFoundError: .* ('[^'/]+')$", crash.message)
        if absent and os.path.basename(str(crash.path)) == "subprocess.py":
            return "FileNotFoundError: no program is called " + absent.group(1)
        return crash.message[:4000]
    text = report.longreprtext.splitlines()
    errors = [line[1:].strip() for line in text if line.startswith("E ")]
    return "\n".join(errors[-60:] or text[-12:])[-4000:]


def pytest_configure(config):
    _state["root"] = str(getattr(config, "rootpath", None) or config.rootdir)
    _state["worker"] = hasattr(config, "workerinput")
    if _coverage:
        _coverage.be_runner()
    # Nested projects have a run of their own, and --ignore does not apply to what `testpaths` names.
    config.args[:] = [name for name in config.args if not (_realpath(name) + os.sep).startswith(NESTED)]
    closed = config.getini("norecursedirs")
    _state["closed"] = [name for name in closed if name in map(os.path.basename, ENTER)]
    closed[:] = [name for name in closed if name not in _state["closed"]]


def _ignore_collect(path):
    outcome = yield
    if os.path.basename(path) in _state["closed"] and _realpath(path) not in ENTER and os.path.isdir(path):
        outcome.force_result(True)
    if FILES and os.path.isfile(path) and os.path.basename(path) != "__init__.py" and _realpath(path) not in FILES:
        outcome.force_result(True)
    if outcome.excinfo is None and outcome.get_result():
        _files["ignored"].add(_realpath(path))


if hasattr(pytest, "version_tuple"):

    @pytest.hookimpl(hookwrapper=True)
    def pytest_ignore_collect(collection_path):
        yield from _ignore_collect(str(collection_path))

else:

    @pytest.hookimpl(hookwrapper=True)
    def pytest_ignore_collect(path):
        yield from _ignore_collect(str(path))


def _file_of(node):
    return str(getattr(node, "path", None) or node.fspath)


def pytest_collectstart(collector):
    if isinstance(collector, pytest.Module):
        _files["opened"].add(_file_of(collector))


def pytest_itemcollected(item):
    _files["collected"].add(_file_of(item))


def pytest_collection_finish(session):
    # An inherited test is written in another file than the one that it is collected from.
    for item in session.items:
        code = getattr(getattr(item, "function", None), "__code__", None)
        if code is not None and code.co_filename != _file_of(item):
            _files["defining"].add(code.co_filename)


def pytest_collection_modifyitems(items):
    if ONLY is not None:
        wanted = set(ONLY)
        items[:] = [item for item in items if item.nodeid in wanted]


def pytest_deselected(items):
    _state["deselected"] += len(items)
    _files["deselected"].update(map(_file_of, items))


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makeitem(collector, name, obj):
    """pytest only warns about a test class with a constructor, and runs none of its tests."""
    if not inspect.isclass(obj) or issubclass(obj, unittest.TestCase) or not getattr(obj, "__test__", True):
        return
    is_local = obj.__module__ == getattr(collector.module, "__name__", None)
    if is_local and collector.classnamefilter(name) and obj.__init__ is not object.__init__:
        tests = [value for key, value in vars(obj).items() if collector.funcnamefilter(key) and inspect.isfunction(value)]
        if tests:
            _emit("uncollected", name=name, file=_path(collector.module.__file__), line=tests[0].__code__.co_firstlineno)


@pytest.hookimpl(hookwrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    """pytest passes a test that returns False."""
    function = pyfuncitem.obj
    is_plain = inspect.isfunction(function) or inspect.ismethod(function)
    if not is_plain or inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function):
        yield
        return

    @functools.wraps(function)
    def checked(*args, **kwargs):
        __tracebackhide__ = True
        result = function(*args, **kwargs)
        if result is False:
            pytest.fail("the test returned False, which pytest ignores: use assert")
        return result

    pyfuncitem.obj = checked
    yield
    pyfuncitem.obj = function


@pytest.hookimpl(hookwrapper=True, trylast=True)
def pytest_runtest_call(item):
    # What a fixture runs may serve other tests too, so it belongs to none.
    if _coverage:
        _coverage.enter(item.nodeid)
    outcome = yield
    if _coverage:
        _coverage.enter("")
    _calls.setdefault(item.nodeid, []).append(outcome.excinfo is not None)


def _never_ran(item, report):
    """Before 8.4 pytest skips a coroutine or a generator that nothing drives, and unittest passes one."""
    if report.skipped:
        said = getattr(report, "wasxfail", "") + str(report.longrepr)
        if "no async plugin installed" in said:
            return NEVER_AWAITED
        return NEVER_ITERATED if "yield tests were removed" in said else None
    case = getattr(item, "cls", None)
    if not (report.passed and report.when == "call" and case and issubclass(case, unittest.TestCase)):
        return None
    drivers = ("__init__", "__call__", "__getattribute__", "run", "_callTestMethod")
    if any(getattr(case, name, None) is not getattr(unittest.TestCase, name, None) for name in drivers):
        return None
    method = getattr(case, item.name, None)
    if inspect.iscoroutinefunction(method):
        return "its body never ran, because nothing awaits it. Derive its class from unittest.IsolatedAsyncioTestCase"
    return NEVER_ITERATED if inspect.isgeneratorfunction(method) else None


def _skip(report):
    if hasattr(report, "wasxfail"):
        return {"reason": "expected to fail", "isUnconditional": True}
    if not isinstance(report.longrepr, (tuple, list)):
        return {}
    file, line, reason = report.longrepr
    is_own = _path(file) == _path(report.nodeid.split("::")[0])
    skip = {"reason": reason[:500].replace("Skipped: ", "", 1), "isUnconditional": getattr(report, "zero_check_always", False)}
    return dict(skip, line=line) if is_own and line else skip


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item, call):
    report = (yield).get_result()
    report.zero_check_never_ran = _never_ran(item, report)
    if report.skipped:
        # A hook that adds the marker has a condition of its own.
        marks = getattr(getattr(item, "function", None), "pytestmark", [])
        report.zero_check_always = any(getattr(mark, "name", "") == "skip" for mark in marks)
    if call.excinfo is not None:
        # An attribute of the report also reaches the controller under xdist.
        report.zero_check_raised = _failed_at(call.excinfo, _path(item.location[0]))


def pytest_exception_interact(node, call, report):
    if report.when == "collect":
        file = _path(getattr(node, "path", None) or node.fspath)
        place = _failed_at(call.excinfo, file) or {"file": file}
        _emit("unloadable", name=report.nodeid, message=_message(report), **place)


def pytest_collectreport(report):
    if report.skipped:
        _emit("unloaded", name=report.nodeid, file=_path(report.nodeid.split("::")[0]), skip=_skip(report))


def pytest_runtest_logstart(nodeid):
    if not _state["worker"]:
        _emit("start", name=nodeid)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_logreport(report):
    calls = _calls.get(report.nodeid, [])
    if report.passed and report.when == "call" and any(calls) and not calls[-1]:
        # A plugin ran it again, and may have written the result into the first report.
        report.zero_check_raised, report.zero_check_retried = None, True
    if _state["worker"] or report.outcome not in ("passed", "failed", "skipped"):
        return
    raised = getattr(report, "zero_check_raised", None)
    forged = report.passed and raised is not None and not hasattr(report, "wasxfail")
    if report.passed and report.when != "call" and not forged:
        return
    line = report.location[1]
    fault = "it failed, and a hook reported it as passed" if forged else getattr(report, "zero_check_never_ran", None)
    _emit(
        "result",
        name=report.nodeid,
        status="failed" if fault else report.outcome,
        file=_path(report.nodeid.split("::")[0]),
        line=None if line is None else line + 1,
        at=raised if (report.failed or forged) and raised else None,
        message=fault or (_message(report) if report.failed else ""),
        wasRetried=getattr(report, "zero_check_retried", None),
        skip=_skip(report) if report.skipped and not fault else None,
    )


def pytest_runtest_logfinish(nodeid):
    if not _state["worker"]:
        _emit("finish", name=nodeid)


def pytest_unconfigure(config):
    theirs = getattr(getattr(config.pluginmanager.getplugin("_cov"), "cov_controller", None), "cov", None)
    if _coverage and theirs and not _state["worker"]:
        _coverage.adopt(theirs.get_data())


def _emit_files(config):
    modules = (getattr(module, "__dict__", {}).get("__file__") for module in list(sys.modules.values()) if type(module) is type(sys))
    imported = [name for name in modules if isinstance(name, str) and name.startswith(_state["root"])]
    _emit(
        "files",
        imported=[name for name in imported if "site-packages" not in name],
        targets=[_path(_join(START, name.split("::")[0])) for name in config.args],
        settings=str(getattr(config, "inipath", None) or ""),
        selection=" ".join(flag + " " + text for flag, text in (("-m", config.option.markexpr), ("-k", config.option.keyword)) if text),
        **{key: list(config.getini(key)) for key in ("testpaths", "python_files", "norecursedirs")},
        **{key: sorted(paths) for key, paths in _files.items()},
    )


@pytest.hookimpl(trylast=True)
def pytest_sessionfinish(session):
    # Under xdist each worker collects everything, and the controller nothing.
    is_controller = session.config.pluginmanager.has_plugin("dsession")
    if not is_controller and getattr(session.config, "workerinput", {}).get("workerid", "gw0") == "gw0":
        _emit_files(session.config)
    if not _state["worker"]:
        _emit("end", collected=session.testscollected, deselected=_state["deselected"], version=pytest.__version__)
