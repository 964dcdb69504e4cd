"""Logs what this process reads, for zero-check's cache. runtime/reads.ts describes the log."""

import os
import posix
import sys

_LOG = os.open(os.environ["ZERO_CHECK_READS"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
# Tests may replace any of these.
_stat, _write, _getcwd, _fspath, _fstat = posix.stat, posix.write, posix.getcwd, posix.fspath, posix.fstat
_IDENTITY = _fstat(_LOG).st_ino
_STANDARD = os.path.dirname(os.__file__) + os.sep
_seen = set()


def _emit(kind, name=""):
    if (kind, name) in _seen:
        return
    _seen.add((kind, name))
    try:
        mode = _stat(name).st_mode
    except (OSError, ValueError):
        mode = None
    # A test may have closed the log, and its number may be another file's by now.
    if _fstat(_LOG).st_ino == _IDENTITY:
        _write(_LOG, f"{kind} {'-' if mode is None else '+'}{name}\0".encode("utf-8", "surrogateescape"))


def _note(kind, name):
    if name is None:
        name = "."
    if isinstance(name, int):
        return
    name = _fspath(name)
    name = name.decode("utf-8", "surrogateescape") if isinstance(name, bytes) else name
    # Not normalised, since ".." after a link is not the folder before it.
    name = name if name.startswith("/") else f"{_getcwd()}/{name}"
    if ("write", name) not in _seen and "\0" not in name:
        _emit(kind, name)


def _opened(name, mode, flags):
    if flags & os.O_TRUNC and not flags & os.O_EXCL:
        return _note("write", name)
    _note("read", name)
    # Whatever is opened from an open folder is named without it.
    if mode is None and not isinstance(name, int) and os.path.isdir(name):
        _note("alias", name)


def _imported(name, file, *_):
    """An extension module is the only kind that comes with its file. What it reads cannot be seen."""
    if file:
        _note("read", file)
        # coverage.py's tracer only counts lines.
        if name == "coverage.tracer":
            return
        if not file.startswith(_STANDARD) or "-packages" in file or os.path.basename(file).startswith(("_dbm", "_gdbm", "_tkinter")):
            _emit("anything")


def _started(program=None, words=(), *_):
    _emit("anything")
    for word in [program, *(words if isinstance(words, (list, tuple)) else ())]:
        if isinstance(word, (str, os.PathLike)) and "/" in str(word):
            _note("read", word)


def _connected(name):
    is_coverages = isinstance(name, str) and name.startswith("file:coverage-") and "?mode=memory" in name
    if name != ":memory:" and not is_coverages:
        _note("read", name)
        _emit("anything")


_EVENTS = {
    "open": _opened,
    "import": _imported,
    "os.listdir": lambda name: _note("list", name),
    "os.scandir": lambda name: _note("scan", name),
    "os.rename": lambda source, target, *_: (_note("alias", source), _note("write", target)),
    "os.link": lambda source, *_: _note("alias", source),
    "os.symlink": lambda source, target, *_: _note("alias", os.path.join(os.path.dirname(target), source)),
    "sqlite3.connect": _connected,
    "ctypes.dlopen": lambda name: name is None or _started(name),
    **dict.fromkeys(["subprocess.Popen", "os.exec", "os.posix_spawn"], _started),
    **dict.fromkeys(["os.system", "os.spawn", "pty.spawn", "ctypes.dlsym"], lambda *_: _emit("anything")),
    **dict.fromkeys(
        ["os.mkdir", "os.remove", "os.rmdir", "os.chdir", "os.chmod", "os.utime", "os.truncate"],
        lambda name, *_: _note("read", name),
    ),
}


def _safely(note, *arguments):
    try:
        note(*arguments)
    except Exception:
        # Such as a working folder that is gone. The test must not notice.
        try:
            _emit("anything")
        except OSError:
            pass


def _audit(event, arguments):
    if event in _EVENTS:
        _safely(_EVENTS[event], *arguments)


class _Noting:
    """Stands for a function that raises no audit event. Like a built-in one, it does not bind as a method."""

    def __init__(self, function):
        self.__wrapped__, self.__name__, self.__doc__ = function, function.__name__, function.__doc__
        self.__module__, self.__qualname__ = function.__module__, function.__qualname__

    def __call__(self, *arguments, **options):
        name = arguments[0] if arguments else options.get("path")
        if isinstance(name, (str, bytes, os.PathLike)):
            _safely(_note, "read", name)
        return self.__wrapped__(*arguments, **options)

    def __reduce__(self):
        return self.__name__


class _Certificates:
    """OpenSSL opens these files itself. The module is changed only if something imports it."""

    def find_spec(self, name, path=None, target=None):
        if name != "ssl":
            return None
        from importlib.machinery import PathFinder

        spec = PathFinder.find_spec(name, path)
        if spec is not None:
            load = spec.loader.exec_module
            spec.loader.exec_module = lambda module: (load(module), _safely(self.watch, module))[0]
        return spec

    @staticmethod
    def watch(ssl):
        def noting(method):
            def call(self, *arguments, **options):
                for name in [*arguments[:2], *(value for key, value in options.items() if key.endswith(("file", "path")))]:
                    if name is not None:
                        _safely(_note, "read", name)
                return method(self, *arguments, **options)

            return call

        for name in ("load_cert_chain", "load_verify_locations"):
            setattr(ssl.SSLContext, name, noting(getattr(ssl.SSLContext, name)))


def _note_the_start():
    """Python has read these before it came to this module."""
    for module in list(sys.modules.values()):
        _note("read", getattr(module, "__file__", None) or sys.executable)
    _note("read", os.path.join(sys.prefix, "pyvenv.cfg"))
    for folder in sys.path:
        _note("list", folder)
        for name in os.listdir(folder) if os.path.isdir(folder) else ():
            if name.endswith(".pth"):
                _note("read", os.path.join(folder, name))


_note_the_start()
for _name in ("stat", "lstat", "access", "readlink"):
    _original = getattr(posix, _name)
    _noting = _Noting(_original)
    for _module in (os, posix):
        setattr(_module, _name, _noting)
    for _supported in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks, os.supports_effective_ids):
        if _original in _supported:
            _supported.add(_noting)
sys.meta_path.insert(0, _Certificates())
sys.addaudithook(_audit)
_emit("observes")
