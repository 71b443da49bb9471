"""Lets a Cyrillic or Greek keyboard give commands, by where its keys lie."""

_LAYOUTS = (
    ("йцукенгшщзхъфывапролджэячсмитьбю", "qwertyuiop[]asdfghjkl;'zxcvbnm,."),  # Russian
    ("іїєў", "s]'o"),  # where Ukrainian and Belarusian differ
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),  # Greek
)
_LATIN = {key: latin for keys in _LAYOUTS for key, latin in zip(*keys, strict=True)}


def by_position(key: str) -> str:
    """Return the QWERTY key in the place of a lower-case `key`. Any other key is itself."""
    return _LATIN.get(key, key)
