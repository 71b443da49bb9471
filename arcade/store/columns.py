"""What a stored value must be. Every query names the function that checks its rows.

SQLite lets any column hold anything. Each function returns the value, fit for use, or raises
`ValueError`, and then the row is passed over.
"""

import json
import operator
from collections.abc import Callable
from typing import Any, TypeVar

from arcade import Json, printable

_LARGEST_NUMBER = 1e300

Row = TypeVar("Row")


def _checked(value: Any, is_sound: bool) -> Any:
    if not is_sound:
        raise ValueError("a value is of the wrong kind")
    return value


def text(value: Any) -> str:
    """Text that is safe to show."""
    return printable(_checked(value, type(value) is str))


def whole(value: Any) -> int:
    """A count or a time: never negative."""
    return int(_checked(value, type(value) is int and 0 <= value < 2**63))


def number(value: Any) -> Any:
    """A whole number or a finite fraction."""
    return _checked(value, type(value) in (int, float) and abs(value) < _LARGEST_NUMBER)


def json_value(value: Any) -> Any:
    """Any JSON."""
    try:
        return json.loads(_checked(value, type(value) is str))
    except RecursionError:
        raise ValueError("a stored value is nested too deeply") from None


def json_text(value: Any) -> str:
    """Any JSON, left as text."""
    json_value(value)
    return str(value)


def is_fact(value: object) -> bool:
    """Whether a value can be one of a round's facts: a plain value, or a list of such."""
    if isinstance(value, int | float):
        return abs(value) < _LARGEST_NUMBER
    if isinstance(value, list | tuple):
        return all(not isinstance(item, list | tuple) and is_fact(item) for item in value)
    return value is None or isinstance(value, str)


def _facts(value: Any) -> Any:
    facts = json_value(value)
    return _checked(facts, isinstance(facts, dict) and all(map(is_fact, facts.values())))


def pair(one: Any, other: Any) -> tuple[str, str]:
    """Two texts."""
    return text(one), text(other)


def row_of(shape: type[Row]) -> Callable[..., Row]:
    """Return the function that makes a named tuple of a row, checked by the types of its fields."""
    checks: dict[object, Callable[[Any], Any]] = {str: text, int: whole, float: number, bool: bool}
    checks |= {Json: _facts, int | None: lambda value: None if value is None else whole(value)}
    columns = [checks[kind] for kind in shape.__annotations__.values()]
    return lambda *row: shape(*map(operator.call, columns, row))
