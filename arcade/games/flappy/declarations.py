"""What the menu shows of Flappy Box. It imports no round, so that the menu starts quickly."""

from arcade import Canvas, Game
from arcade.games.flappy.options import FLAP, OPTIONS, SECOND_FLAP
from arcade.games.flappy.view.icon import draw_icon


class FlappyDeclarations(Game):
    """The title, options, keys and icon."""

    name = "flappy"
    title = "Flappy Box"
    blurb = "One key, one box and no end of pipes. How far can you fly?"
    how_to_play = (
        "Flap, or click, to hop up half a box; gravity does the rest. Each pipe that you pass"
        " scores one. A pipe, the floor or the ceiling ends the round. Flap just above the"
        " lower pipe, and the hop fits the opening.\n"
        "Medals come at 10, 25, 50 and 100. Turn on the ghost to race your best run on the"
        " same pipes, or two players to race a friend: the box that flies further wins."
    )
    actions = "flap, tick, tick N"
    options = OPTIONS
    keys = (FLAP, SECOND_FLAP)
    real_time = True
    icon_sizes = ((16, 5), (32, 10))

    @classmethod
    def draw_icon(cls, canvas: Canvas) -> None:
        draw_icon(canvas)
