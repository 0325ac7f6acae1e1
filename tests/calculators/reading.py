"""Ways to read an answer and its pictures."""

from urllib.parse import parse_qsl

from kampfregeln import evaluate, german


def answer(name, query, **more):
    return evaluate(name, dict(parse_qsl(query)) | more)


def plain(text):
    return text.replace(german.NBSP, " ")


def of_tag(page, name):
    return [each for each in page.elements if each["tag"] == name]
