"""Options, declared once as data. Flags, the menu, the settings file and help derive from them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from operator import index
from os import PathLike, fspath
from typing import Any, NamedTuple, SupportsIndex

from arcade.core.errors import BadOption
from arcade.core.text import nearest, quoted

Options = Mapping[str, Any]
"""The value of each option, by name. None means that it is not set."""

_HUGE = 10**100
"""Python refuses to turn a number of thousands of digits into text."""


class Option(ABC):
    """Something a player may choose: `--name` as a flag, and a row of the menu if `in_menu`.

    Setting it clears the options that it `overrides`, unless they are set in the same breath.
    `for_visitors` says whether a visitor over SSH may set it, or is the narrower option they get.
    `for_races` says the same of a live race, which must keep its deal secret and come to an end.
    The menu's first screen has a game's first four, and gathers those `for_teaching` elsewhere.
    """

    metavar = ""

    def __init__(
        self,
        name: str,
        help: str,
        default: Any = None,
        *,
        in_menu: bool = True,
        overrides: Sequence[str] = (),
        unset: str = "default",
        for_visitors: "bool | Option" = True,
        for_teaching: bool = False,
        for_races: "bool | Option" = True,
    ) -> None:
        self.name = name
        self.help = help
        self.default = default
        self.in_menu = in_menu
        self.overrides = overrides
        self.unset = unset
        self.for_visitors = for_visitors
        self.for_teaching = for_teaching
        self.for_races = for_races

    @abstractmethod
    def parse(self, text: str) -> Any:
        """Return the value that `text` means, or raise `BadOption`."""

    def accept(self, value: object) -> Any:
        """Return a value that came from a file, checked as if it had been typed."""
        if value is None and self.default is None:
            return None
        if isinstance(value, SupportsIndex) and not isinstance(value, bool):  # numpy's, say
            value = index(value)
        if not (isinstance(value, str) or (isinstance(value, int) and abs(value) < _HUGE)):
            raise BadOption(f"{self.name} must be one word or whole number")
        return self.parse(str(value))

    def step(self, value: Any, by: int) -> Any:
        """Return the value before or after `value`, for the menu's arrow keys."""
        return self.default

    def show(self, value: Any) -> str:
        """Return `value` as the menu shows it."""
        return self.unset if value is None else str(value)


class Switch(Option):
    """On or off; off unless asked for."""

    def __init__(self, name: str, help: str, **details: Any) -> None:
        super().__init__(name, help, False, **details)

    def parse(self, text: str) -> bool:
        if text.lower() not in ("true", "false"):
            raise BadOption(f"{self.name} must be true or false, not {quoted(text)}")
        return text.lower() == "true"

    def step(self, value: bool, by: int) -> bool:
        return not value

    def show(self, value: bool) -> str:
        return "on" if value else "off"


class Number(Option):
    """A whole number from `low` to `high`."""

    metavar = "N"

    def __init__(
        self, name: str, help: str, low: int, high: int, default: int | None = None, **details: Any
    ) -> None:
        super().__init__(name, help, default, **details)
        self.low = low
        self.high = high

    def parse(self, text: str) -> int:
        try:
            if self.low <= int(text) <= self.high:
                return int(text)
        except ValueError:
            pass
        raise BadOption(
            f"{self.name} must be a whole number from {self.low} to {self.high}, not {quoted(text)}"
        )

    def step(self, value: int | None, by: int) -> int | None:
        stepped = (self.low - 1 if value is None else value) + by
        if stepped < self.low and self.default is None:
            return None
        return max(self.low, min(stepped, self.high))


class Choice(Option):
    """One of a few names."""

    def __init__(
        self,
        name: str,
        help: str,
        choices: Sequence[str],
        default: str | None = None,
        **details: Any,
    ) -> None:
        super().__init__(name, help, default, **details)
        self.choices = choices
        self.metavar = "|".join(choices)

    def parse(self, text: str) -> str:
        for choice in self.choices:
            if choice.lower() == text.lower():
                return choice
        raise BadOption(
            f"{self.name} must be one of {', '.join(self.choices)}, not {quoted(text)}."
            + nearest(text, self.choices)
        )

    def step(self, value: str | None, by: int) -> str | None:
        ring: list[str | None] = [*self.choices] if self.default else [None, *self.choices]
        return ring[(ring.index(value) + by) % len(ring)]


class Text(Option):
    """Typed text. `tidy` returns it in its standard form, or raises `BadOption`."""

    def __init__(
        self, name: str, help: str, metavar: str, tidy: Callable[[str], str], **details: Any
    ) -> None:
        super().__init__(name, help, **details)
        self.metavar = metavar
        self.tidy = tidy

    def parse(self, text: str) -> str:
        return self.tidy(text)


class Report(NamedTuple):
    """What `arcade check` understood of a file: as JSON, as text, and why it cannot be played."""

    data: dict[str, Any]
    text: str
    problems: Sequence[str] = ()


class Recording(NamedTuple):
    """A round that another program recorded, in this game's own terms."""

    options: Options
    material: dict[str, Any]
    log: Sequence[tuple[int, str]]
    """Each action, after the play time in milliseconds at which it was made."""
    player: str
    wasted_actions: int = 0


class File(Option):
    """A path. The menu offers files with these `suffixes`.

    `arcade check NAME` calls `check` with the path, and with each option that it is `refined_by`
    as a keyword. `as_replay` turns a path and its bytes into a recording, if that is what they are.
    """

    metavar = "FILE"

    def __init__(
        self,
        name: str,
        help: str,
        suffixes: Sequence[str] = (),
        check: Callable[..., Report] | None = None,
        *,
        refined_by: Sequence[str] = (),
        as_replay: Callable[[str, bytes], Recording | None] | None = None,
        **details: Any,
    ) -> None:
        super().__init__(name, help, **details)
        self.suffixes = suffixes
        self.check = check
        self.refined_by = refined_by
        self.as_replay = as_replay

    def parse(self, text: str) -> str:
        if not text or "\0" in text:
            raise BadOption(f"{self.name} must name a file, not {quoted(text)}")
        return text


def visitor_options(declared: Sequence[Option]) -> list[Option]:
    """Return the options that a visitor may set. None of them names a file."""
    return [
        option if option.for_visitors is True else option.for_visitors
        for option in declared
        if option.for_visitors and not isinstance(option, File)
    ]


def settle(declared: Sequence[Option], *layers: Options) -> dict[str, Any]:
    """Return the defaults with each layer of choices laid over them; later layers win."""
    defaults = {option.name: option.default for option in declared}
    values = dict(defaults)
    for layer in layers:
        chosen = [option for option in declared if option.name in layer]
        for option in chosen:
            if layer[option.name] is not None and layer[option.name] is not False:
                values.update({name: defaults[name] for name in option.overrides})
        values.update({option.name: layer[option.name] for option in chosen})
    return values


def keyword_options(declared: Sequence[Option], keywords: Mapping[str, object]) -> dict[str, Any]:
    """Check options given in Python, where a name has `_` for `-` and a file may be a `Path`."""
    by_name = {option.name: option for option in declared}
    values = {}
    for keyword, value in keywords.items():
        name = keyword.replace("_", "-")
        if name not in by_name:
            raise BadOption(f"There is no option {name}.{nearest(name, by_name)}")
        values[name] = by_name[name].accept(fspath(value) if isinstance(value, PathLike) else value)
    return values
