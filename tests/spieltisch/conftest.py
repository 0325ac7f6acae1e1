"""The fixture `table` is the Spieltisch on the test's `device`."""

import pytest


@pytest.fixture
def table(drive, device):
    return drive("spieltisch", device=device)
