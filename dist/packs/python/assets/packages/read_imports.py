"""Prints the imports of each text in the input, or null for one that does not parse.

The standard library is left out, and so is what only a type checker reads.
"""

import ast
import json
import re
import sys

# What some release or system has, and this Python may not list.
OTHER_STANDARD = """
    __builtin__ __main__ _dummy_thread _interpreters _typeshed _winreg _zstd aifc annotationlib asynchat asyncore audioop
    BaseHTTPServer binhex cgi cgitb chunk commands compression ConfigParser Cookie cookielib copy_reg cPickle crypt
    cStringIO distutils dummy_threading formatter graphlib htmlentitydefs HTMLParser httplib imghdr imp lib2to3 mailcap
    msilib msvcrt nis nntplib nt ossaudiodev parser pipes profiling Queue SimpleHTTPServer smtpd sndhdr SocketServer spwd
    StringIO sunau symbol telnetlib test thread Tkinter tomllib urllib2 urlparse uu winreg winsound xdrlib xmlrpclib
    zoneinfo _winapi curses fcntl grp posix pty pwd readline resource syslog termios tkinter tty
"""
STANDARD = {*getattr(sys, "stdlib_module_names", ()), *sys.builtin_module_names, *OTHER_STANDARD.split()}
CATCHES = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}
ASKS_THE_MACHINE = re.compile(
    r"""platform|python_?version|version_info|hexversion|implementation|find_spec|find_loader
    |^os\.name$|^sys\.modules$|(^|_)py_?\d|pypy|windows|darwin|linux|macos|posix|wasm|emscripten|pyodide|(^|_)win(32)?$
    |available|installed|(?-i:^_?(HAS|HAVE)_)""",
    re.IGNORECASE | re.VERBOSE,
)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def names_in(node):
    for each in ast.walk(node):
        if isinstance(each, ast.Name):
            yield each.id
        elif isinstance(each, ast.Attribute):
            yield each.attr
            yield getattr(each.value, "id", "") + "." + each.attr


def is_about_the_machine(test):
    is_false = isinstance(test, ast.Constant) and not test.value
    return is_false or any(ASKS_THE_MACHINE.search(name) for name in names_in(test))


def is_for_types(child, node):
    """Whether only a type checker reads this part of the node."""
    if not isinstance(node, ast.If) or not {"TYPE_CHECKING", "MYPY"} & set(names_in(node.test)):
        return False
    return child in (node.orelse if isinstance(node.test, ast.UnaryOp) else node.body)


def catches(node):
    """Whether the statement deals with a failed import in its body."""
    if hasattr(node, "handlers"):
        return any(each.type is None or CATCHES & set(names_in(each.type)) for each in node.handlers)
    return isinstance(node, ast.With) and any(CATCHES & set(names_in(each.context_expr)) for each in node.items)


def guards_its_body(node):
    if isinstance(node, (ast.If, ast.IfExp)):
        return is_about_the_machine(node.test)
    if hasattr(node, "subject"):
        return is_about_the_machine(node.subject)
    decorators = [name.lower() for each in getattr(node, "decorator_list", ()) for name in names_in(each)]
    return catches(node) or any(name.startswith(("skip", "require", "need")) for name in decorators)


def guards_what_follows(node):
    if isinstance(node, ast.Assert):
        return is_about_the_machine(node.test)
    if isinstance(node, ast.If):
        leaves = isinstance(node.body[-1], (ast.Return, ast.Raise)) or {"skip", "exit"} & set(names_in(node.body[-1]))
        return bool(leaves) and is_about_the_machine(node.test)
    return isinstance(node, (ast.Expr, ast.Assign)) and bool({"importorskip", "skipif"} & set(names_in(node)))


def modules_of(node):
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        # `from . import x` may name anything that the package defines.
        return ["." * node.level + node.module] if node.module else []
    if isinstance(node, ast.Call) and len(node.args) == 1 and isinstance(node.args[0], ast.Constant):
        name = node.args[0].value
        if isinstance(name, str) and name[:1].isidentifier() and {"import_module", "__import__"} & set(names_in(node.func)):
            return [name]
    return []


def imports_of(text):
    found, called_under_guard = [], set()

    def visit(node, is_guarded, function):
        found.extend((module, node.lineno, is_guarded, function) for module in modules_of(node))
        if is_guarded and isinstance(node, ast.Call):
            called_under_guard.update(names_in(node.func))
        is_guarded = is_guarded or guards_its_body(node)
        for child in ast.iter_child_nodes(node):
            if is_for_types(child, node):
                continue
            visit(child, is_guarded, node.name if isinstance(node, FUNCTIONS) else function)
            is_guarded = is_guarded or guards_what_follows(child)

    try:
        visit(ast.parse(text), False, None)
    except (SyntaxError, ValueError, RecursionError):
        return None
    # A file that tries a package in one place knows that it is optional.
    optional = {module.split(".")[0] or module for module, _, is_guarded, _ in found if is_guarded}
    return [
        {
            "written": module,
            "line": line,
            "isGuarded": (module.split(".")[0] or module) in optional or function in called_under_guard,
        }
        for module, line, _, function in found
        if module.split(".")[0] not in STANDARD
    ]


print(json.dumps([imports_of(text) for text in json.loads(sys.stdin.buffer.read())]))
