"""What the menu shows of Nibbler. It imports no round, so that the menu starts quickly."""

from arcade import MOVE_KEYS, Canvas, Game, Memory, Option
from arcade.games.nibbler.options import OPTIONS, SECOND_KEYS, level_option
from arcade.games.nibbler.rules import campaign
from arcade.games.nibbler.view.icon import draw_icon


class NibblerDeclarations(Game):
    """The title, options, keys and icon."""

    name = "nibbler"
    title = "Nibbler"
    blurb = "Eat every dot in twelve mazes. The snake never stops growing."
    how_to_play = (
        "Eat every dot. The snake grows on every fifth move, whether it eats or not, so waste "
        "none. It cannot reverse, and biting itself costs a life. Walls never hurt: it follows "
        "bends by itself and waits at a fork. A gap in the edge is a tunnel.\n"
        "Press a turn early and it is kept for the next opening, or click beside the head to "
        "steer. Clear a maze quickly for a bonus.\n"
        "With two players, WASD steers one snake and the arrows the other. Hitting a snake costs "
        "a life. Outlive your rival, or eat more of the dots."
    )
    actions = "up, down, left, right, tick, tick N"
    keys = (*MOVE_KEYS, *SECOND_KEYS)
    real_time = True
    options = OPTIONS
    icon_sizes = ((16, 5), (32, 10))

    @classmethod
    def draw_icon(cls, canvas: Canvas) -> None:
        draw_icon(canvas)

    @classmethod
    def menu_option(cls, option: Option, memory: Memory) -> Option:
        return level_option(campaign.reached(memory)) if option.name == "level" else option
