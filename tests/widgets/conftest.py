"""A calculator driven through the bridge, as the page's script drives it."""

import json
from html.parser import HTMLParser

import pytest

from kampfregeln.widgets.bridge import respond
from kampfregeln.widgets.html import VOID_TAGS


class Markup(HTMLParser):
    """Every element as a dict of its attributes, with its `tag` and its `text`."""

    def __init__(self, html):
        super().__init__()
        self.elements, self._open, self.text = [], [], ""
        self.feed(html)
        assert not self._open

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, "text": "", **dict(attrs)})
        if tag not in VOID_TAGS:
            self._open.append(self.elements[-1])

    def handle_endtag(self, tag):
        assert self._open.pop()["tag"] == tag

    def handle_data(self, data):
        data = data.replace("\u00a0", " ")
        self.text += data
        for element in self._open:
            element["text"] += data

    def having(self, attribute, value=None):
        found = [each for each in self.elements if attribute in each]
        return [each for each in found if value is None or each[attribute] == value]

    @property
    def values(self):
        return {each["data-key"]: each["data-value"] for each in self.having("data-key")}

    @property
    def alerts(self):
        return [each["text"] for each in self.having("role", "alert")]


class Driver:
    def __init__(self, name, link=None, **request):
        self.request = {"name": name, **({"link": link} if link else {}), **request}
        self.send()

    def send(self, *events):
        while True:
            self.reply = json.loads(respond(json.dumps({**self.request, "events": events})))
            if events:
                self.request.pop("link", None)
                self.request |= {key: self.reply[key] for key in ("texts", "pinned")}
            if self.reply["readings"]:
                self.request["readings"] = self.reply["readings"]
            self.page = Markup(self.reply["html"])
            if not self.reply["unfinished"]:
                return self
            events = ()

    def set(self, name, value):
        return self.send({"set": name, "value": value})

    def act(self, action, value=""):
        return self.send({"action": action, "value": value})

    @property
    def query(self):
        return self.reply["link"].partition("?")[2]


@pytest.fixture(scope="session")
def drive():
    return Driver


@pytest.fixture(scope="session")
def markup():
    return Markup
