"""A calculator or a panel, driven through the bridge, as the page's script drives it."""

import json
from base64 import b64encode
from html.parser import HTMLParser
from uuid import uuid4

from kampfregeln.bridge import respond
from kampfregeln.storage.document import Document
from kampfregeln.storage.envelope import VERSION
from kampfregeln.storage.reading import read_text
from kampfregeln.ui.html import VOID_TAGS


class Markup(HTMLParser):
    """Every element as a dict of its attributes, with its `tag` and its `text`."""

    def __init__(self, html):
        super().__init__()
        self.elements, self._open, self.text = [], [], ""
        self._ancestors = {}
        self.feed(html)
        assert not self._open

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, "text": "", **dict(attrs)})
        self._ancestors[id(self.elements[-1])] = [*self._open]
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

    def around(self, element):
        return self._ancestors[id(element)]

    def inside(self, outer, tag):
        found = self.having("tag", tag)
        return [each for each in found if any(a is outer for a in self.around(each))]

    def is_on_show(self, element):
        """Neither hidden nor in a closed fold."""
        return not any(
            "hidden" in each or (each["tag"] == "details" and "open" not in each)
            for each in (*self.around(element), element)
        )

    @property
    def values(self):
        return {each["data-key"]: each["data-value"] for each in self.having("data-key")}

    @property
    def alerts(self):
        return [each["text"] for each in self.having("role", "alert")]


class Device:
    """A browser's storage, treated as document.js treats it. Several drivers can share one."""

    def __init__(self, text=None, **status):
        self.text, self.status, self.revision, self.aside = text, status, uuid4().hex, []
        self.writes = 0

    def ask(self, request):
        stored = {"revision": self.revision, **self.status}
        reply = json.loads(respond(json.dumps({**request, "stored": stored})))
        if reply.get("resend"):
            stored["text"] = self.text
            reply = json.loads(respond(json.dumps({**request, "stored": stored})))
        if changes := reply["stored"]:
            self.aside += [self.text] if changes["setAside"] else []
            self.text = (self.text or "")[: changes["keep"]] + changes["tail"]
            self.revision = changes["revision"]
            self.writes += 1
        return reply

    @property
    def data(self):
        return json.loads(self.text)

    @property
    def document(self):
        return read_text(self.text).document if self.text else Document()

    @property
    def is_as_in_version_1(self):
        """Nothing has been written but the migration."""
        return self.writes == 1 and self.data["version"] == VERSION

    @property
    def fighters(self):
        """Their values as a link spells them."""
        named = ((each.name, dict(each.params)) for each in self.document.fighters)
        return {name: params for name, params in named if params.pop("name")}


class Driver:
    def __init__(self, name, link=None, device=None, **request):
        self.ask = (
            device.ask if device else lambda request: json.loads(respond(json.dumps(request)))
        )
        self.request = {"name": name, **({"link": link} if link else {}), **request}
        self.send()

    def send(self, *events):
        while True:
            self.reply = self.ask({**self.request, "events": events})
            if events or self.reply.get("edited"):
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

    def press(self, text, occurrence=0):
        """The action button whose text or label starts like this."""
        found = [
            each
            for each in self.page.having("data-action")
            if each["text"].startswith(text) or each.get("aria-label", "").startswith(text)
        ]
        return self.act(found[occurrence]["data-action"], found[occurrence].get("value", ""))

    def fill(self, **texts):
        return self.send(*({"set": n.replace("_", "-"), "value": t} for n, t in texts.items()))

    def scroll_through(self):
        self.request["seen"] = [
            each["data-when-seen"] for each in self.page.having("data-when-seen")
        ]
        return self.send()

    def follow(self, text, device):
        """Taps a link to another page, and returns that page."""
        (link,) = (each for each in self.page.having("href") if each["text"] == text)
        path, _, query = link["href"].partition("?")
        readings = {"readings": self.request.get("readings")}
        page = Driver(
            path.split("/")[-2], f"?{query}", device, earlier="data-then" in link, **readings
        )
        return page.act(link["data-then"], link["data-value"]) if "data-then" in link else page

    def upload(self, content):
        content = content.encode() if isinstance(content, str) else content
        file = {"size": len(content), "base64": b64encode(content).decode()}
        return self.act("lesen", json.dumps(file))

    @property
    def shared_query(self):
        return self.page.having("data-share")[0]["data-url"].removeprefix("kaempfer/")

    @property
    def query(self):
        return self.reply["link"].partition("?")[2]
