"""The round in words: for text mode and screen readers, and once it is over."""

from arcade import Status, counted
from arcade.games.nibbler.rules.life import Life
from arcade.games.nibbler.rules.maze import MARK, START, Flaw, marked, named
from arcade.games.nibbler.rules.run import Ending, Run

HEADS = {"up": "^", "down": "v", "left": "<", "right": ">", None: START}
BODY = "o"


def describe(run: Run, headline: str, warning: Flaw | None) -> str:
    """Return the maze with the snake in it, then the same in words."""
    life, is_playing = run.life, run.status is Status.PLAYING
    lines = marked(life.rows, warning.cells if warning else (), MARK)
    lines = marked(lines, life.snake, BODY)
    lines = marked(lines, [life.snake.head], HEADS[life.steering.heading])
    if run.ending and is_playing:
        lines.insert(0, news(run.ending, run.lives))
    if not run.is_single:
        level = f"Level {run.level_number} of {len(run.levels)}, {run.level.title}"
        lines.append(f"{level}. {counted(run.lives, 'life', 'lives')}. Bonus {run.bonus}.")
    lines.append(f"{headline}. {counted(life.dots_left, 'dot')} left.")
    if warning:
        lines.append(warning_words(warning))
    if is_playing:
        lines.append(_surroundings(life))
    return "\n".join(lines)


def _surroundings(life: Life) -> str:
    steering = life.steering
    ways = [
        f"{direction} (snake)" if cell in life.snake else direction
        for direction, cell in life.open_ways().items()
    ]
    heading = f", heading {steering.heading}" if steering.heading else ""
    words = f"Head at {named(life.snake.head)}{heading}. Open: {', '.join(ways) or 'nothing'}."
    if life.is_holding:
        return f"{words} Turn, then tick to move."
    return f"{words} Queued: {', '.join(steering.turns)}." if steering.turns else words


def news(ending: Ending, lives: int) -> str:
    """Return what has just happened."""
    if ending.is_a_win:
        bonus = f" Speed bonus {ending.bonus}." if ending.bonus else ""
        return f"{ending.level.title} cleared!{bonus}"
    return f"{ending.life.fate}." + (f" {counted(lives, 'life', 'lives')} left." if lives else "")


def warning_words(warning: Flaw) -> str:
    """Return what to tell someone who is about to play a maze that cannot be cleared."""
    return f"This maze cannot be cleared in one life (see {MARK}): {warning.message}"


def results(run: Run, score: str) -> list[str]:
    """Return the score, and how the last life ended."""
    life = run.life
    if not run.is_single and run.levels_cleared:
        score += f": {counted(run.levels_cleared, 'maze')} cleared, speed bonus {run.bonus_won}"
    if run.status is Status.WON:
        return [score, f"{life.fate}, by a snake {counted(len(life.snake), 'cell')} long."]
    where = "" if run.is_single else f" on level {run.level_number}"
    return [score, f"{life.fate}{where}, with {counted(life.dots_left, 'dot')} left."]


def share(run: Run, score: float) -> str:
    """Return a daily round's result, without naming its mazes."""
    mazes = f"{run.levels_cleared} of {counted(len(run.levels), 'maze')}"
    return f"{mazes}, {score} points, {counted(run.lives, 'life', 'lives')} left"
