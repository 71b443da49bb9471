"""Minesweeper's options, and the size and mine count that the options give."""

from types import ModuleType

from arcade import BadOption, Choice, File, Number, Options, Switch, Text, quoted
from arcade.files import MAX_SIDE
from arcade.games.minesweeper.rules import PRESETS, Shape


def board_files() -> ModuleType:
    """Return the readers of board files, which are imported when the first file is read."""
    from arcade.games.minesweeper import board_files

    return board_files


def shape_of(options: Options) -> Shape:
    """Return the chosen shape. A size with no mine count is as dense as the difficulty."""
    preset = PRESETS[options["difficulty"]]
    width, height = map(int, options["size"].split("x")) if options["size"] else preset[:2]
    cells = width * height
    mines = options["mines"]
    if mines is None:
        mines = max(1, cells * preset.mines // (preset.width * preset.height))
    if mines >= cells:
        problem = f"mines must be from 1 to {cells - 1} on a {width}x{height} board, not '{mines}'."
        cure = "Choose fewer mines or a larger size."
        raise BadOption(f"{problem} {cure}", about=("mines", "size", "difficulty"))
    return Shape(width, height, mines)


def _size_option(most: int, for_visitors: Text | bool = True) -> Text:
    def tidy(size: str) -> str:
        try:
            width, height = map(int, size.lower().replace("×", "x").split("x"))
        except ValueError:
            problem = "be WIDTHxHEIGHT, such as 20x12"
        else:
            if 1 <= width <= most and 1 <= height <= most and width * height > 1:
                return f"{width}x{height}"
            problem = f"have sides from 1 to {most} and at least 2 cells"
        raise BadOption(f"size must {problem}, not {quoted(size)}", about=("size",))

    return Text(
        "size",
        f"a size of your own, such as 20x12, up to {most} a side",
        "WxH",
        tidy,
        overrides=("mines", "board"),
        unset="by difficulty",
        for_visitors=for_visitors,
    )


MAX_VISITOR_SIDE = 50
NOT_WITH_A_FILE = ("size", "mines", "no-guess")

OPTIONS = (
    Choice(
        "difficulty",
        "9x9 with 10 mines, 16x16 with 40, or 30x16 with 99",
        tuple(PRESETS),
        "beginner",
        overrides=("size", "mines", "board"),
    ),
    Switch(
        "no-guess",
        "deal only boards that logic alone can clear",
        overrides=("board",),
        for_races=False,
    ),
    _size_option(MAX_SIDE, for_visitors=_size_option(MAX_VISITOR_SIDE)),
    Number(
        "mines",
        "a mine count of your own; at least one cell must be safe",
        1,
        MAX_SIDE**2 - 1,
        overrides=("board",),
        unset="by difficulty",
    ),
    Choice(
        "first-click",
        "whether the first click opens a region or is merely safe",
        ("opening", "safe"),
        "opening",
        for_races=False,
    ),
    File(
        "board",
        "play the board in a text grid, MBF file, recording or replay",
        (".txt", ".mbf", ".rawvf", ".avf", ".evf", ".rmv", ".mvf", ".json"),
        lambda path: board_files().check_board(path),
        as_replay=lambda path, data: board_files().as_replay(path, data),
        overrides=NOT_WITH_A_FILE,
        unset="random",
    ),
    Switch("debug", "show the board twice: as you see it and as it really is", for_races=False),
)
