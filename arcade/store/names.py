"""When two names are one player's."""

import unicodedata


def player_key(name: str) -> str:
    """Return what all spellings of one player's name have in common."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).casefold())
