"""Has the project's own Django runner write the lines that the pytest plugin does."""

import inspect
import json
import os
import sys
import traceback
import unittest

import django
from django.conf import settings
from django.test import SimpleTestCase
from django.test.utils import get_runner

ONLY = json.loads(os.environ.get("ZERO_CHECK_PYTEST_ONLY", "null"))
_write, _dumps = os.write, json.dumps
_descriptor = os.open(os.environ["ZERO_CHECK_PYTEST_REPORT"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
_start = os.getcwd()


def _emit(event, **fields):
    _write(_descriptor, (_dumps(dict(fields, event=event)) + "\n").encode())


def _is_test(test):
    """A module that does not load, and a class whose set-up fails, are reported through stand-ins of unittest's."""
    return not type(test).__module__.startswith("unittest.")


def _file(test):
    return os.path.realpath(sys.modules[type(test).__module__].__file__)


def _name(test):
    if not _is_test(test):
        return test.id()
    file = os.path.relpath(_file(test), _start).replace(os.sep, "/")
    return "::".join((file, type(test).__name__, test._testMethodName))


def _report(test, status, error=None, reason=None):
    frames = traceback.extract_tb(error[2]) if error else []
    message = "".join(traceback.format_exception_only(*error[:2])).strip()[-4000:] if error else reason or ""
    if not _is_test(test):
        if status == "skipped":
            return _emit("unloaded", name=test.id(), file=_start, skip={"reason": reason})
        own = [frame for frame in frames if frame.filename.startswith(_start)]
        module = os.path.join(_start, *test.id().partition("_FailedTest.")[2].split(".")) + ".py"
        place = {"file": own[-1].filename, "line": own[-1].lineno} if own else {"file": module}
        return _emit("unloadable", name=test.id(), message="\n".join(message.splitlines()[-6:]), **place)
    file = _file(test)
    lines = [frame.lineno for frame in frames if os.path.realpath(frame.filename) == file]
    code = getattr(inspect.unwrap(getattr(type(test), test._testMethodName, None)), "__code__", None)
    _emit(
        "result",
        name=_name(test),
        status=status,
        file=file,
        line=code and code.co_firstlineno,
        at={"file": file, "line": lines[-1]} if lines else None,
        message=message if status == "failed" else "",
        skip={"reason": reason} if status == "skipped" else None,
    )


def _never_ran(test):
    method = getattr(type(test), test._testMethodName, None)
    awaits = isinstance(test, (SimpleTestCase, unittest.IsolatedAsyncioTestCase))
    if inspect.iscoroutinefunction(method):
        return not awaits
    return inspect.isgeneratorfunction(method) or inspect.isasyncgenfunction(method)


class _Reporting:
    def startTest(self, test):
        _emit("start", name=_name(test))
        super().startTest(test)

    def stopTest(self, test):
        super().stopTest(test)
        _emit("finish", name=_name(test))

    def addSuccess(self, test):
        super().addSuccess(test)
        if _never_ran(test):
            _report(test, "failed", reason="its body never ran: it has a `yield`, or nothing awaits it")
        else:
            _report(test, "passed")

    def addFailure(self, test, error):
        super().addFailure(test, error)
        _report(test, "failed", error)

    def addError(self, test, error):
        super().addError(test, error)
        _report(test, "failed", error)

    def addSubTest(self, test, subtest, error):
        super().addSubTest(test, subtest, error)
        if error is not None:
            _report(test, "failed", error)

    def addSkip(self, test, reason):
        super().addSkip(test, reason)
        _report(getattr(test, "test_case", test), "skipped", reason=reason)

    def addExpectedFailure(self, test, error):
        super().addExpectedFailure(test, error)
        _report(test, "skipped", reason="expected to fail")

    def addUnexpectedSuccess(self, test):
        super().addUnexpectedSuccess(test)
        _report(test, "failed", reason="it passed, and is marked as an expected failure")


def _tests_in(suite):
    for each in suite:
        yield from _tests_in(each) if isinstance(each, unittest.TestSuite) else [each]


class Runner(get_runner(settings)):
    def get_resultclass(self):
        return type("Result", (_Reporting, super().get_resultclass() or unittest.TextTestResult), {})

    def build_suite(self, *args, **kwargs):
        suite = super().build_suite(*args, **kwargs)
        return suite if ONLY is None else self.test_suite(test for test in _tests_in(suite) if _name(test) in ONLY)

    def run_suite(self, suite, **kwargs):
        if "zero_check_coverage" in sys.modules:
            sys.modules["zero_check_coverage"].be_runner()
        result = super().run_suite(suite, **kwargs)
        if not result.shouldStop:
            _emit("end", collected=0, deselected=0, version=django.__version__)
        return result
