"""The menu's picture: a scene that stands still."""

from arcade import Canvas, Role
from arcade.games.nibbler.view.tiles import Paint, tiles_in

SMALL = ("╭─────╮", "│┏━▶..│", "│┃╶─╴.│", "│┗━╸..│", "╰─────╯")
LARGE = (
    "╭─────────────╮",
    "│┏━━━━┓.......│",
    "│┃╭──╮┃╭─╮.╭╮.│",
    "│┃╰──╯┃╰─╯.││.│",
    "│┗━┓  ┗━▶..││.│",
    "╰─╮┃╭────╮.╰╯.│",
    "╭─╯┃╰────╯....│",
    "│ ╺┛.......╭──╯",
    "╰──────────╯###",
)


def draw_icon(canvas: Canvas) -> None:
    """Draw the larger scene if there is room for it."""
    scene = LARGE if canvas.width > 2 * len(LARGE[0]) else SMALL
    tiles = tiles_in(Paint(Role.BLUE, Role.YELLOW, ascii=canvas.look.ascii))
    for y, symbols in enumerate(scene, (canvas.height - len(scene) + 1) // 2):
        canvas.put(0, y, tiles.line(symbols))
