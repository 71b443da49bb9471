"""From a save to a session that is safe to play on."""

import copy
import json
from contextlib import suppress

from arcade.core.canvas import Canvas
from arcade.core.deal import Deal
from arcade.core.errors import BadOption, Refused
from arcade.core.game import Game
from arcade.core.options import Choice, File, Number, Option, Options, Switch, Text
from arcade.core.session import TICK, Clock, Session
from arcade.store.saves import Saved


def restored(saved: Saved, game_class: type[Game], clock: Clock) -> Session:
    """Return the round, paused. A damaged save may raise any exception."""
    if not saved.is_intact:
        _examine(copy.deepcopy(saved), game_class)
    return _session(saved, game_class, clock)


def unsound_options(game_class: type[Game], options: Options) -> list[str]:
    """Return the names of the stored options that could not have been chosen."""
    return [
        option.name
        for option in game_class.options
        if option.name in options and not _is_sound(option, options[option.name])
    ]


def _is_sound(option: Option, value: object) -> bool:
    try:
        return _is_alike(value, option.accept(value))
    except BadOption:
        # An option of a plug-in's own making may hold a list or a fraction.
        is_stock = isinstance(option, Choice | File | Number | Switch | Text)
        return not is_stock and isinstance(value, list | dict | float)


def _session(saved: Saved, game_class: type[Game], clock: Clock = lambda: 0) -> Session:
    session = Session(game_class(_deal(saved, game_class)), clock)
    session.restore(saved.snapshot)
    return session


def _deal(saved: Saved, game_class: type[Game]) -> Deal:
    """An option that is newer than the save takes its default."""
    options = {option.name: option.default for option in game_class.options} | {
        **saved.deal.options
    }
    return saved.deal._replace(options=options, material=copy.deepcopy(saved.deal.material))


def _examine(saved: Saved, game_class: type[Game]) -> None:
    """Make a save that has no checksum fail now, if it ever will."""
    if unsound_options(game_class, saved.deal.options):
        raise ValueError("an option in it is of the wrong type")
    trial = _session(saved, game_class)
    snapshots = [trial.game.snapshot(), _snapshot_by_log(saved, game_class)]
    if not _is_alike(*json.loads(json.dumps(snapshots))):
        raise ValueError("a value in it is of the wrong type")
    commands = [key.command for key in trial.game.active_keys()]
    for command in [None, *commands, *[TICK] * game_class.real_time]:
        if trial.game.is_over:
            break
        with suppress(Refused):
            if command and (
                action := command if command == TICK else trial.game.interpret(command)
            ):
                trial.act(action)
        json.dumps([trial.observe(), trial.game.round_facts()], allow_nan=False)
        trial.game.describe()
        trial.game.render(Canvas(80, 22))
        "".join([trial.game.mode, trial.game.headline])


def _snapshot_by_log(saved: Saved, game_class: type[Game]) -> object:
    """Return the snapshot that the round's actions lead to, unless the rules have changed."""
    session = Session(game_class(_deal(saved, game_class)))
    try:
        for play_ms, action in saved.snapshot["log"]:
            session.act_at(play_ms, action)
    except Refused:
        return None
    return session.game.snapshot()


def _is_alike(value: object, model: object) -> bool:
    """Whether two values have the same types throughout, as far as both go. None fits all."""
    if isinstance(value, dict) and isinstance(model, dict):
        return all(_is_alike(value[key], model[key]) for key in value.keys() & model.keys())
    if isinstance(value, list) and isinstance(model, list):
        return all(map(_is_alike, value, model))
    return None in (value, model) or type(value) is type(model)
