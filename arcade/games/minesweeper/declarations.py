"""What the menu shows of Minesweeper. It imports no round, so that the menu starts quickly."""

from arcade import Canvas, Game
from arcade.games.minesweeper.options import JUMP_KEYS, OPTIONS, ORDINARY_KEY, PLAY_KEYS
from arcade.games.minesweeper.view.icon import draw_icon


class MinesweeperDeclarations(Game):
    """The title, options, keys and icon."""

    name = "minesweeper"
    title = "Minesweeper"
    blurb = "Clear the field by logic, with hints, odds and no-guess boards."
    how_to_play = (
        "Open every cell that has no mine. A number counts the mines in the eight cells round it. "
        "The first click is safe, except on a loaded board. Once a number's mines are flagged, "
        "open it again to clear its other neighbours: that is a chord.\n"
        "Mouse: left opens, right flags, both chord. Hints explain the next step and odds show "
        "each cell's risk; they and debug leave a round unranked. If no board free of guesses is "
        "found, 'ordinary' deals one that may need a guess."
    )
    actions = "reveal X Y, flag X Y, chord X Y, hint, odds, debug"
    options = OPTIONS
    keys = (*PLAY_KEYS, *JUMP_KEYS, ORDINARY_KEY)
    icon_sizes = ((16, 5), (32, 10))
    timed = True

    @classmethod
    def draw_icon(cls, canvas: Canvas) -> None:
        draw_icon(canvas)
