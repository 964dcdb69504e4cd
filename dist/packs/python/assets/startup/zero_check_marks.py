"""Lets pytest and build backends read configuration files that start with a byte-order mark."""

import configparser
import importlib

MARK = "\ufeff"


def _tolerate_in_toml(module_name):
    try:
        module = importlib.import_module(module_name)
    except ImportError:
        return
    loads = module.loads
    module.loads = lambda text, **options: loads(text.lstrip(MARK), **options)
    module.load = lambda file, **options: module.loads(file.read().decode(), **options)


def _tolerate_in_ini():
    read = configparser.RawConfigParser._read
    configparser.RawConfigParser._read = lambda self, lines, name: read(
        self, (line.lstrip(MARK) for line in lines), name
    )
    try:
        from iniconfig import _parse
    except ImportError:
        return
    parse = _parse.parse_lines
    _parse.parse_lines = lambda path, lines, **options: parse(path, [line.lstrip(MARK) for line in lines], **options)


_tolerate_in_toml("tomllib")
_tolerate_in_toml("tomli")
_tolerate_in_ini()
