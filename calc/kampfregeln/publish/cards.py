"""Gives each message that a share button can send a preview card of its own in a chat.

Chat apps run no script and see no anchor, so a card needs its own path. A page there that redirects
would cost the receiver a second round trip. So a card is a copy of the passage's page with another
title and description, in the same folder, where all relative links still work. The script
pages/arrival.js puts the page's own address in its place.
"""

import json
import re
from collections.abc import Iterator, Mapping
from html import escape, unescape
from pathlib import Path

from ..ui.variants import VARIANT
from .markdown.messages import Message
from .markdown.readings import BY_NAME

_MESSAGES = re.compile(r'data-messages="([^"]*)"')
_VARIANT_TAG = re.compile(rf'<{VARIANT}\b[^>]*data-reading="(\w+)"[^>]*>')
_HIDDEN = re.compile(r' hidden(?:="[^"]*")?')
_VALUE = re.compile(r'data-if="([^"]*)"')


def messages_in(html: str) -> Iterator[Message]:
    """Yield every message that the share buttons of this page can send."""
    for listed in _MESSAGES.findall(html):
        yield from json.loads(unescape(listed))


def write_cards(site: Path) -> dict[str, str]:
    """Write the cards of all finished pages. Return the address that each path stands for."""
    cards = {}
    for page in sorted(site.rglob("index.html")):
        html = page.read_text("utf-8")
        for message in messages_in(html):
            path = message["url"].partition("#")[0]
            (site / path).write_text(_card(html, message), encoding="utf-8")
            cards[path] = message["opens"]
    return cards


def _card(html: str, message: Message) -> str:
    """Return a copy of the page whose preview shows the message."""
    title, _, description = message["text"].partition("): ")
    for name, text in (("title", f"{title})"), ("description", description)):
        opening = f'<meta property="og:{name}" content="'
        before, _, rest = html.partition(opening)
        html = before + opening + escape(text) + rest[rest.index('"') :]
    html = html.replace("<html", f'<html data-opens="{escape(message["opens"])}"', 1)
    html = html.replace("</head>", '<meta name="robots" content="noindex"></head>', 1)
    return _VARIANT_TAG.sub(lambda tag: _shown_or_hidden(message["when"], tag), html)


def _shown_or_hidden(readings: Mapping[str, str], variant: re.Match[str]) -> str:
    """Show or hide a variant's opening tag for the sender's readings, in case no script runs."""
    name, tag = variant[1], _HIDDEN.sub("", variant[0])
    value, default = _VALUE.search(tag), BY_NAME[name].default_text
    shown = (value[1] if value else default) == readings.get(name, default)
    return tag if shown else f"{tag[:-1]} hidden>"
