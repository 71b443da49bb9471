import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.entries import normalise


@pytest.mark.parametrize(
    ("typed", "entry"),
    [
        ("  SEA \t\xa0LION ", "sea lion"),
        ("Cafe\u0301", "café"),
        ("Straße", "straße"),
        ("O’Clock", "o'clock"),
        ("İzmir", "izmir"),
        ("ΕΡΩΔΙΌΣ", "ερωδιός"),
        ("\x1b[31mot\u202eter\x07\u200b\x1b[0m", "otter"),
        ("ot\u200dter", "otter"),
        ("سگ\u200cآبی", "سگ\u200cآبی"),
    ],
)
def test_an_entry_has_one_spelling(typed, entry):
    assert normalise(typed) == entry


@given(st.text())
def test_normalising_is_final_and_leaves_no_control(text):
    entry = normalise(text)
    assert normalise(entry) == entry
    assert "Cc" not in map(unicodedata.category, entry)
