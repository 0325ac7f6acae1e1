import pytest


@pytest.fixture
def table(drive, device):
    return drive("spieltisch", device=device)
