"""Tests the short form of a fighter's harm, which the Spieltisch's strip shows."""

import pytest

from kampfregeln.kaempfer import reka, taladas
from kampfregeln.rules.health import Health
from kampfregeln.rules.readings import Readings


@pytest.mark.parametrize(
    ("system", "harm", "limit", "text"),
    [
        (reka, 0, 3, "heil"),
        (reka, 1, 3, "1/3"),
        (reka, 2, None, "−6"),
        (taladas, 28, 40, "12/40"),
        (taladas, 7, None, "−7"),
    ],
)
def test_the_short_form_needs_no_abbreviation(system, harm, limit, text):
    readings = [Readings()] * (system is reka)
    assert system.short_harm_text(Health(harm=harm, limit=limit), *readings) == text
