"""Where the options of a round come from, and what to do when they cannot be played together."""

import os
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from arcade import BadFile, BadOption, File, Game, Memory, Options
from arcade.core.errors import ArcadeError
from arcade.core.options import settle, visitor_options
from arcade.store.config import Config, Table
from arcade.store.preferences import still_valid

Result = TypeVar("Result")


class OptionLayers(NamedTuple):
    """Flags beat a continued round's options, then the menu's, then the settings file's."""

    config: Config
    choices: Memory
    warn: Callable[[str], None]
    may_name_files: bool

    def of(self, game_class: type[Game], flags: Options | None = None) -> dict[str, Any]:
        """Return the value of each of a game's options."""
        return settle(game_class.options, *self._layers(game_class, None).values(), flags or {})

    def use(
        self,
        game_class: type[Game],
        flags: Options,
        start: Callable[[Options], Result],
        continued: Options | None = None,
    ) -> Result:
        """Return what `start` makes of the options.

        A remembered option that it refuses is left out, with a warning. A refused flag is an error.
        """
        layers = self._layers(game_class, continued)
        faults: dict[str, ArcadeError] = {}
        while True:
            options = settle(game_class.options, *layers.values(), flags)
            try:
                result = start(options)
            except (BadOption, BadFile) as fault:
                suspects = (
                    (source, name)
                    for name in _blamed(game_class, options, fault)
                    for source in reversed(layers)
                    if name in layers[source] and name not in flags
                )
                if not (suspect := next(suspects, None)):
                    raise next(iter(faults.values()), fault) from None
                source, name = suspect
                del layers[source][name]
                faults[source + name] = fault
            else:
                for source, cause in faults.items():
                    self.warn(f"{source} is ignored: {str(cause).replace(' --', ' ')}")
                return result

    def remember(self, game_class: type[Game], values: Options) -> None:
        """Remember what the menu changed. The settings file still decides what it never did."""
        from_file, earlier = self.config.options(game_class), self._chosen(game_class)
        before = settle(game_class.options, from_file, earlier)
        values = before | with_full_paths(game_class, values)
        touched = {*earlier, *(name for name in values if values[name] != before[name])}
        chosen = {name: value for name, value in values.items() if name in touched}
        is_enough = settle(game_class.options, from_file, chosen) == values
        self.choices[_key(game_class)] = chosen if is_enough else values

    def _layers(self, game_class: type[Game], continued: Options | None) -> dict[str, Table]:
        """Return the options not given just now, by the words that lead up to one's name."""
        layers = {
            f"{self.config.path}, {game_class.name}.": self.config.options(game_class),
            "The menu's last choice of ": dict(self._chosen(game_class)),
            "The saved round's choice of ": dict(continued or {}),
        }
        if self.may_name_files:
            return layers
        # The host's settings, and what was played at the host's own keyboard, may name files.
        offered = visitor_options(game_class.options)
        return {source: still_valid(offered, values) for source, values in layers.items()}

    def _chosen(self, game_class: type[Game]) -> dict[str, Any]:
        chosen = still_valid(game_class.options, self.choices.get(_key(game_class)))
        for name in files_in(game_class, chosen) if self.may_name_files else []:
            if not os.path.exists(chosen[name]):
                self.warn(f"{chosen.pop(name)}, last chosen in the menu, is gone and is not used.")
                self.choices[_key(game_class)] = chosen
        return chosen


def files_in(game_class: type[Game], values: Options) -> dict[str, str]:
    """Return the options that name a file, each with its path."""
    files = (option.name for option in game_class.options if isinstance(option, File))
    return {name: values[name] for name in files if values.get(name)}


def with_full_paths(game_class: type[Game], values: Options) -> dict[str, Any]:
    """Return `values` with each file named so that it can be found from any folder."""
    files = files_in(game_class, values)
    return {**values} | {name: os.path.abspath(path) for name, path in files.items()}


def _key(game_class: type[Game]) -> str:
    return f"options {game_class.name}"


def _blamed(game_class: type[Game], options: Options, fault: ArcadeError) -> Sequence[str]:
    """Return the options that a refusal is about. If it names none, any might be the cause."""
    if isinstance(fault, BadOption) and fault.about:
        return fault.about
    if isinstance(fault, BadFile):
        files = files_in(game_class, options)
        return [name for name in files if options[name] == fault.path] or list(files)
    return [option.name for option in game_class.options if options[option.name] != option.default]
