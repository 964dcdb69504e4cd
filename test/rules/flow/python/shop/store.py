from django.db import connection


def run(statement, values=()):
    with connection.cursor() as cursor:
        cursor.execute(statement, values)


class Table:
    def where(self, city):
        return "city = '" + city + "'"


class Shops(Table):
    def in_city(self, city):
        # blocks: python-sql-injection
        connection.cursor().execute("SELECT name FROM shop WHERE " + self.where(city))

    def named(self, name):
        connection.cursor().execute("SELECT id FROM shop WHERE " + self.where("Oslo") + " AND name = %s", [name])


class Report:
    def __init__(self, name, title):
        self.name = name
        self.title = title

    def save(self):
        # blocks: python-path-traversal
        open("reports/" + self.name, "w")

    def show(self):
        open("reports/" + self.name)
