"""Tests that `tag` escapes everything but markup."""

from kampfregeln.ui.html import Html, join, tag


def test_tag_escapes_text_and_attributes_but_not_markup():
    assert (
        tag("a", "<&>", Html("<br>"), title='"<') == '<a title="&quot;&lt;">&lt;&amp;&gt;<br></a>'
    )
    assert join(None, [1, (tag("input", checked=True, disabled=False),)]) == "1<input checked>"
