"""What a stored value must be. Every query names one of these for each column that it reads.

SQLite lets any column hold anything. Each function returns the value, fit for use, or raises
`ValueError`, and then the row is passed over.
"""

import json
from collections.abc import Callable
from typing import Any

from arcade.core.deal import Json
from arcade.core.text import printable

Column = Callable[[Any], Any]

_LARGEST_WHOLE = 2**63 - 1
_LARGEST_NUMBER = 1e300


def _require(is_sound: bool) -> None:
    if not is_sound:
        raise ValueError("a value is of the wrong kind")


def exact_text(value: Any) -> str:
    """Text that is compared or parsed, and never shown."""
    _require(isinstance(value, str))
    return str(value)


def text(value: Any) -> str:
    """Text to show."""
    return value if type(value) is str and value.isprintable() else printable(exact_text(value))


def whole(value: Any) -> int:
    """A count or a time: never negative."""
    _require(type(value) is int and 0 <= value <= _LARGEST_WHOLE)
    return int(value)


def number(value: Any) -> Any:
    """A whole number or a finite fraction."""
    _require(type(value) in (int, float) and abs(value) < _LARGEST_NUMBER)
    return value


def blob(value: Any) -> bytes:
    """Bytes."""
    _require(isinstance(value, bytes))
    return bytes(value)


def json_value(value: Any) -> Any:
    """Any JSON."""
    try:
        return json.loads(exact_text(value))
    except RecursionError:
        raise ValueError("a stored value is nested too deeply") from None


def facts(value: Any) -> Json:
    """A JSON object of a round's facts."""
    parsed = {} if value == "{}" else json_value(value)
    _require(isinstance(parsed, dict) and all(map(is_fact, parsed.values())))
    return dict(parsed)


def is_fact(value: object) -> bool:
    """Whether a value can be one of a round's facts: a plain value, or a list of such."""
    if isinstance(value, int | float):
        return abs(value) < _LARGEST_NUMBER
    if isinstance(value, list | tuple):
        return all(not isinstance(item, list | tuple) and is_fact(item) for item in value)
    return value is None or isinstance(value, str)


def optional(column: Column) -> Column:
    """The same, or NULL."""
    return lambda value: None if value is None else column(value)
