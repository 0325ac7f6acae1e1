"""Tests that every shared passage has a preview card, and that it agrees with the message."""

import re
from html import unescape

from kampfregeln.publish.cards import messages_in


def test_each_message_has_a_card_that_says_the_same(built):
    pages = [page.read_text("utf-8") for page in built.rglob("index.html")]
    messages = [message for html in pages for message in messages_in(html)]
    assert len(messages) > 100
    for message in messages:
        path, anchor = message["url"].split("#")
        card = (built / path).read_text("utf-8")
        title, description = (
            unescape(re.search(f'property="og:{name}" content="(.*?)"', card)[1])
            for name in ("title", "description")
        )
        assert f"{title}: {description}" == message["text"]
        assert f' id="{anchor}"' in card
