"""The fixture `picture(form, name)` gives the markup of one picture, or None."""

import re

import pytest


@pytest.fixture
def picture(markup):
    def find(form, name):
        found = re.search(f'<figure[^>]*data-picture="{name}".*?</figure>', form.reply["html"])
        return found and markup(found[0])

    return find
