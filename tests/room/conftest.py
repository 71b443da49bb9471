import secrets
from itertools import count

import pytest


@pytest.fixture(autouse=True)
def seeds(monkeypatch):
    """Deal races and arenas from 1, 2, 3 and so on."""
    numbers = count(1)
    monkeypatch.setattr(secrets, "randbits", lambda bits: next(numbers))
