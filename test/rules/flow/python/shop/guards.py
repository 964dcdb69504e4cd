import asyncio
import os
import re
from pathlib import Path

from django.core.exceptions import BadRequest
from werkzeug.security import check_password_hash

from .store import run

WORD = re.compile(r"\w+")


def present(request):
    a, b = request.GET["a"], request.GET["b"]
    if not all([a, b]) or not all(each.isalnum() for each in b):
        raise BadRequest
    # blocks: python-sql-injection
    run(f"SELECT {a}")
    run(f"SELECT {b}")


def sides(request):
    a = request.GET["a"]
    if a.isdigit():
        return run(f"SELECT {a}")
    # blocks: python-sql-injection
    run(f"SELECT '{a}'")


def known_by_name(request):
    if not check_password_hash(HASH, request.POST["a"]):
        raise BadRequest
    # warns: python-sql-injection
    run("SELECT " + request.POST["a"])


def patterns(request):
    a, b, c = request.GET["a"], request.GET["b"], request.GET["c"]
    if not re.match(r"\w+", a) or not re.match(r"\w+$", b) or not WORD.fullmatch(c):
        raise BadRequest
    # warns: python-sql-injection
    run(f"SELECT {a}")
    run(f"SELECT {b}, {c}")


def folders(request):
    joined = os.path.join(ROOT, request.GET["a"])
    real = os.path.realpath(os.path.join(ROOT, request.GET["b"]))
    resolved = (Path(ROOT) / request.GET["c"]).resolve()
    if not joined.startswith(ROOT) or not real.startswith(ROOT) or not resolved.is_relative_to(ROOT):
        raise BadRequest
    # warns: python-path-traversal
    open(joined)
    open(real)
    open(resolved)


def dots(request):
    name = request.GET["name"]
    if ".." in name:
        # warns: python-path-traversal
        return open("files/" + name)
    open("files/" + name)


def last_part(request):
    open(Path("files") / Path(request.GET["a"]).name)
    # blocks: python-path-traversal
    open(Path("files") / Path(request.GET["a"]).parent)
    # blocks: python-sql-injection
    run("SELECT " + Path(request.GET["a"]).name)


async def in_a_thread(request):
    # blocks: python-sql-injection
    await asyncio.to_thread(run, "SELECT " + request.GET["a"])
    await asyncio.to_thread(run, "SELECT %s", [request.GET["a"]])
    # blocks: python-sql-injection
    await loop.run_in_executor(None, run, "SELECT " + request.GET["a"])
