"""The symbols of a scene, one a cell, that say how walls and snakes join up.

Light lines are walls, heavy ones the first snake and double ones the second.
"""

from typing import NamedTuple

# A shape's place in these strings is the sum of its arms.
UP, DOWN, LEFT, RIGHT = 1, 2, 4, 8
WALLS = "□╵╷│╴╯╮┤╶╰╭├─┴┬┼"
ARMS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
TUNNELS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}


class Shapes(NamedTuple):
    """A snake's symbols. The heads face up, down, left and right; then one holds; one crashed."""

    bodies: str
    heads: str


SNAKES = (Shapes("■╹╻┃╸┛┓┫╺┗┏┣━┻┳╋", "▲▼◀▶◆×"), Shapes("▪╨╥║╡╝╗╣╞╚╔╠═╩╦╬", "△▽◁▷◇⊗"))
