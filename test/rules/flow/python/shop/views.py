import os
import random
import secrets
import subprocess

from django.http import HttpResponse, JsonResponse
from django.shortcuts import render

from . import checks
from .store import Report, Shops, run
from shop import store


def shops(request):
    return JsonResponse({"shops": Shops().in_city(request.GET["city"]), "safe": Shops().named(request.GET["name"])})


def through_a_wrapper(request):
    # blocks: python-sql-injection
    run("SELECT 1 FROM shop WHERE a = '%s'" % request.GET["a"])
    # blocks: python-sql-injection
    store.run(f"SELECT 1 FROM shop WHERE b = '{request.GET['b']}'")
    run("SELECT 1 FROM shop WHERE c = %s", [request.GET["c"]])


def parameter(incoming, name):
    return incoming.GET.get(name, "").strip()


def returned(request):
    # blocks: python-command-injection
    os.system("ping " + parameter(request, "host"))
    subprocess.run(["ping", parameter(request, "host")])
    os.system("sleep %d" % int(parameter(request, "seconds")))


def in_a_field(request):
    Report(request.POST["name"], "title").save()
    Report("fixed", request.POST["title"]).show()


def checked_by_helpers(request):
    a, b, c, d = request.GET["a"], request.GET["b"], request.GET["c"], request.GET["d"]
    checks.require_column(a)
    if not checks.is_word(b):
        return None
    run(f"SELECT {a}, {b}, {checks.column(c)}, {checks.letters(d)} FROM shop")


def checked_on_one_side(request):
    name = request.GET["name"]
    if name == "all" or checks.is_long(name):
        print("unusual")
    # blocks: python-sql-injection
    run(f"SELECT {name} FROM shop")


def checked_in_an_unknown_way(request):
    name = request.GET["name"]
    if name not in checks.COLUMNS:
        complain()
    # warns: python-sql-injection
    run(f"SELECT {name} FROM shop")


def captured(request, name, number):
    # blocks: python-path-traversal
    open(os.path.join("files", name))
    open(f"files/{number}")


def pages(request):
    name = request.GET["name"]
    # blocks: python-unescaped-html
    render(request, "hello.html", {"raw": name})
    render(request, "hello.html", {"escaped": name})
    # blocks: python-reflected-xss
    return HttpResponse(f"<h1>{name}</h1>")


def plain_page(request):
    return HttpResponse(f"<h1>{request.GET['name']}</h1>", content_type="text/plain")


def letters(count):
    # blocks: python-predictable-secret
    return "".join(random.choice("abcdef") for _ in range(count))


def reset(user):
    user.reset_token = letters(20)
    user.api_key = secrets.token_hex(random.randint(16, 32))
    user.colour = random.choice(["red", "blue"])
