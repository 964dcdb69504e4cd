import re

COLUMNS = ("id", "name")


def require_column(name):
    if name not in COLUMNS:
        raise ValueError(name)


def is_word(text):
    return re.fullmatch(r"\w+", text) is not None


def is_long(text):
    return len(text) > 9


def column(name):
    return name if name in COLUMNS else "id"


def letters(text):
    return "".join(each for each in text if each.isalnum())
