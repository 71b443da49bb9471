"""The round as plain lines, for text mode and screen readers."""

from typing import TYPE_CHECKING

from arcade import counted
from arcade.games.nibbler.maze import START, marked, named

if TYPE_CHECKING:
    from arcade.games.nibbler.game import Nibbler

HEADS = {"up": "^", "down": "v", "left": "<", "right": ">", None: START}
BODY, MARK = "o", "X"


def describe(game: "Nibbler") -> str:
    """Return the maze with the snake in it, then the same in words."""
    life, warning = game.life, game.warning
    lines = marked(life.rows, warning.cells if warning else (), MARK)
    lines = marked(lines, life.snake, BODY)
    lines = marked(lines, [life.snake.head], HEADS[life.steering.heading])
    if game.view.is_lingering and not game.is_over:
        lines.insert(0, game.view.news)
    if game.kind != "maze":
        level = f"Level {game.level_number} of {len(game.levels)}, {game.level.title}"
        lines.append(f"{level}. {counted(game.lives, 'life', 'lives')}. Bonus {game.bonus}.")
    lines.append(f"{game.headline}. {counted(life.dots_left, 'dot')} left.")
    if warning:
        lines.append(f"This maze cannot be cleared in one life (see {MARK}): {warning.message}")
    if not game.is_over:
        lines.append(_surroundings(game))
    return "\n".join(lines)


def _surroundings(game: "Nibbler") -> str:
    life, steering = game.life, game.life.steering
    ways = [
        f"{direction} (snake)" if cell in life.snake else direction
        for direction, cell in life.open_ways().items()
    ]
    heading = f", heading {steering.heading}" if steering.heading else ""
    words = f"Head at {named(life.snake.head)}{heading}. Open: {', '.join(ways) or 'nothing'}."
    if life.is_holding:
        return f"{words} Turn, then tick to move."
    return f"{words} Queued: {', '.join(steering.turns)}." if steering.turns else words
