"""The round in words: for text mode and screen readers, and once it is over."""

from typing import TYPE_CHECKING

from arcade import Status, counted
from arcade.games.nibbler.maze import MARK, START, Flaw, marked, named

if TYPE_CHECKING:
    from arcade.games.nibbler.game import Nibbler

HEADS = {"up": "^", "down": "v", "left": "<", "right": ">", None: START}
BODY = "o"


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
        lines.append(warning_words(warning))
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


def warning_words(warning: Flaw) -> str:
    """Return what to tell someone who is about to play a maze that cannot be cleared."""
    return f"This maze cannot be cleared in one life (see {MARK}): {warning.message}"


def results(game: "Nibbler") -> list[str]:
    """Return the score, and how the last life ended."""
    life, score = game.life, game.headline
    if game.kind != "maze" and game.levels_cleared:
        score += f": {counted(game.levels_cleared, 'maze')} cleared, speed bonus {game.bonus_won}"
    if game.status is Status.WON:
        return [score, f"{life.fate}, by a snake {counted(len(life.snake), 'cell')} long."]
    where = "" if game.kind == "maze" else f" on level {game.level_number}"
    return [score, f"{life.fate}{where}, with {counted(life.dots_left, 'dot')} left."]


def share(game: "Nibbler") -> str:
    """Return a daily round's result, without naming its mazes."""
    mazes = f"{game.levels_cleared} of {counted(len(game.levels), 'maze')}"
    return f"{mazes}, {game.score} points, {counted(game.lives, 'life', 'lives')} left"
