"""Writes what pytest did as JSON lines. Its JUnit report cannot show that a run was cut short."""

import functools
import inspect
import json
import os
import unittest

import pytest

REPORT = os.environ["ZERO_CHECK_PYTEST_REPORT"]
NESTED = tuple(folder + os.sep for folder in json.loads(os.environ.get("ZERO_CHECK_PYTEST_NESTED", "[]")))
# Tests may replace any of these.
_open, _write, _dumps, _join, _realpath = os.open, os.write, json.dumps, os.path.join, os.path.realpath
_descriptor = _open(REPORT, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
_state = {"root": os.getcwd(), "worker": False, "deselected": 0}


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
        return crash.message[:4000]
    text = report.longreprtext.splitlines()
    errors = [line[1:].strip() for line in text if line.startswith("E ")]
    return "\n".join((errors or text)[-12:])[-4000:]


def pytest_configure(config):
    _state["root"] = str(getattr(config, "rootpath", None) or config.rootdir)
    _state["worker"] = hasattr(config, "workerinput")
    # Nested projects have a run of their own, and --ignore does not apply to what `testpaths` names.
    config.args[:] = [name for name in config.args if not (_realpath(name) + os.sep).startswith(NESTED)]


def pytest_deselected(items):
    _state["deselected"] += len(items)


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


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item, call):
    report = (yield).get_result()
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
        _emit("unloaded", name=report.nodeid, file=_path(report.nodeid.split("::")[0]))


def pytest_runtest_logstart(nodeid):
    if not _state["worker"]:
        _emit("start", name=nodeid)


def pytest_runtest_logreport(report):
    if _state["worker"] or report.outcome not in ("passed", "failed", "skipped"):
        return
    raised = getattr(report, "zero_check_raised", None)
    forged = report.passed and raised is not None and not hasattr(report, "wasxfail")
    if report.passed and report.when != "call" and not forged:
        return
    line = report.location[1]
    _emit(
        "result",
        name=report.nodeid,
        status="failed" if forged else report.outcome,
        file=_path(report.nodeid.split("::")[0]),
        line=None if line is None else line + 1,
        at=raised if (report.failed or forged) and raised else None,
        message="it failed, and a hook reported it as passed" if forged else _message(report) if report.failed else "",
    )


def pytest_runtest_logfinish(nodeid):
    if not _state["worker"]:
        _emit("finish", name=nodeid)


@pytest.hookimpl(trylast=True)
def pytest_sessionfinish(session):
    if not _state["worker"]:
        _emit("end", collected=session.testscollected, deselected=_state["deselected"], version=pytest.__version__)
