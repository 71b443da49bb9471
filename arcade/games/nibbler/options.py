"""Nibbler's options and keys."""

from arcade import BadOption, File, Game, Key, Number, Option, Options, Report, Switch
from arcade.games.nibbler.rules.campaign import CAMPAIGN, FASTEST, GROW_EVERY
from arcade.games.two_players import SECOND, two_player_options


def _check_maze(path: str) -> Report:
    from arcade.games.nibbler.files.check import check_maze

    return check_maze(path, GROW_EVERY)


def _edit_maze(path: str, start: Options) -> Game:
    from arcade.games.nibbler.editor import MazeEditor

    return MazeEditor.opened(path, start)


def level_option(highest: int) -> Option:
    """Return the choice of a level to start on, up to `highest`."""
    help = "The campaign level to start on. Those you reach stay open."
    return Number("level", help, 1, highest, 1, overrides=["maze", "random"])


OPTIONS = (
    level_option(len(CAMPAIGN)),
    Switch("random", "A new maze each round, proved winnable.", overrides=["level", "maze"]),
    File(
        "maze",
        "A picture or text maze of your own, played with one life.",
        (".gif", ".png", ".bmp", ".txt", ".lay"),
        _check_maze,
        editor=_edit_maze,
        overrides=["level", "random"],
        unset="campaign",
    ),
    Number("speed", "Steps a second.", 1, FASTEST, unset="by level"),
    Number("grow-every", "Grow on every Nth move; 0 is never.", 0, 1000, GROW_EVERY),
    *two_player_options("Two snakes compete for the dots: WASD against the arrows."),
)

WASD = {"up": "w", "left": "a", "down": "s", "right": "d"}
SECOND_KEYS = [Key(SECOND + way, (way,), "") for way in WASD]


def check_one_source(options: Options) -> None:
    """Refuse options that ask for mazes from two places."""
    if options["level"] != 1 and (options["maze"] or options["random"]):
        other = "maze" if options["maze"] else "random"
        raise BadOption(f"level is for the campaign, so it cannot go with {other}. Drop one.")
    if options["maze"] and options["random"]:
        raise BadOption("random makes its own maze, so it cannot go with maze. Drop one.")


def in_mode(options: Options) -> list[str]:
    """Return the changed numbers, as a mode names them. The other options name its mazes."""
    numbers = [option for option in OPTIONS if isinstance(option, Number)]
    return [f"{n.name} {options[n.name]}" for n in numbers if options[n.name] != n.default]
