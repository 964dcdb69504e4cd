from django.views import View

from .store import run


class Listing(View):
    def get_queryset(self):
        # blocks: python-sql-injection
        run("SELECT " + self.kwargs["name"])
        run(f"SELECT {self.kwargs['number']}")


class Shop(Listing):
    def get(self, request, name, number):
        # blocks: python-sql-injection
        run(f"SELECT {name}")
        run(f"SELECT {number}")
        self.count("id")

    def post(self, request, *args, **kwargs):
        # blocks: python-sql-injection
        run("SELECT " + kwargs.get("name"))

    def count(self, name):
        run(f"SELECT count({name})")
