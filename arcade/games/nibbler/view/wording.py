"""The round in words: for text mode and screen readers, and once it is over."""

from arcade import counted
from arcade.games.nibbler.rules.duel import Duel
from arcade.games.nibbler.rules.life import Crash, Life
from arcade.games.nibbler.rules.maze import MARK, START, Flaw, marked, named
from arcade.games.nibbler.rules.round import Ending, Round
from arcade.games.nibbler.rules.run import Run

HEADS = {"up": "^", "down": "v", "left": "<", "right": ">", None: START}
BODY = "o"
SECOND_HEAD, SECOND_BODY = "2", "%"


def describe(round: Round, headline: str, warning: Flaw | None) -> str:
    """Return the maze with the snakes in it, then the same in words."""
    lines = marked(round.board.rows, warning.cells if warning else (), MARK)
    for player, life in enumerate(round.in_play):
        lines = marked(lines, life.snake, SECOND_BODY if player else BODY)
        head = SECOND_HEAD if player else HEADS[life.steering.heading]
        lines = marked(lines, [life.snake.head], head)
    if round.ending and not round.is_over:
        lines.insert(0, news(round, round.ending))
    if isinstance(round, Run) and not round.is_single:
        level = f"Level {round.level_number} of {len(round.levels)}, {round.level.title}"
        lines.append(f"{level}. {_lives(round.lives[0])}. Bonus {round.bonus}.")
    lines.append(f"{headline}. {counted(round.board.dots_left, 'dot')} left.")
    if warning:
        lines.append(warning_words(warning))
    for player, life in enumerate([] if round.is_over else round.in_play):
        who = ""
        if isinstance(round, Duel):
            who = f"{round.names[player]}, {_lives(round.lives[player])}. "
        lines.append(who + _surroundings(round, life))
    return "\n".join(lines)


def _surroundings(round: Round, life: Life) -> str:
    steering = life.steering
    ways = [
        f"{direction} (snake)" if any(cell in each.snake for each in round.in_play) else direction
        for direction, cell in life.open_ways().items()
    ]
    heading = f", heading {steering.heading}" if steering.heading else ""
    words = f"Head at {named(life.snake.head)}{heading}. Open: {', '.join(ways) or 'nothing'}."
    if life.is_holding:
        return f"{words} Turn, then tick to move."
    return f"{words} Queued: {', '.join(steering.turns)}." if steering.turns else words


def _lives(count: int) -> str:
    return counted(count, "life", "lives")


def start_prompt(round: Round) -> str:
    """Return who has still to steer before the snakes set off, if anyone has."""
    holding = [life.is_holding for life in round.in_play]
    if not any(holding):
        return ""
    if not isinstance(round, Duel):
        return "Steer to start"
    return "Both steer to start" if all(holding) else f"Waiting for {round.names[holding[1]]}"


def news(round: Round, ending: Ending) -> str:
    """Return what has just happened."""
    if ending.is_a_win:
        bonus = f" Speed bonus {ending.bonus}." if ending.bonus else ""
        return f"{ending.level.title} cleared!{bonus}"
    if isinstance(round, Duel):
        return _crashes(round.names, ending.in_play)
    lives = round.lives[0]
    return f"The snake {ending.in_play[0].crash}." + (f" {_lives(lives)} left." if lives else "")


def _crashes(names: tuple[str, ...], in_play: list[Life]) -> str:
    one, other = (life.crash for life in in_play)
    if one and other:
        return f"The snakes {one}." if one is Crash.HEAD_ON else "Both snakes crashed."
    return f"{names[bool(other)]}'s snake {one or other}."


def warning_words(warning: Flaw) -> str:
    """Return what to tell someone who is about to play a maze that cannot be cleared."""
    return f"This maze cannot be cleared in one life (see {MARK}): {warning.message}"


def results(round: Run | Duel, headline: str) -> list[str]:
    """Return the score, and how the last life ended."""
    return _duel_results(round) if isinstance(round, Duel) else _run_results(round, headline)


def _run_results(run: Run, score: str) -> list[str]:
    if not run.is_single and run.levels_cleared:
        score += f": {counted(run.levels_cleared, 'maze')} cleared, speed bonus {run.bonus_won}"
    if not (dots := run.board.dots_left):
        return [score, f"Every dot eaten, by a snake {counted(len(run.life.snake), 'cell')} long."]
    where = f" on level {run.level_number}" if len(run.levels) > 1 else ""
    return [score, f"The snake {run.life.crash}{where}, with {counted(dots, 'dot')} left."]


def _duel_results(duel: Duel) -> list[str]:
    scores = f"{duel.names[0]} {duel.scores[0]} points, {duel.names[1]} {duel.scores[1]}"
    if not duel.board.dots_left:
        return [scores, "Every dot eaten."]
    out = "No lives left." if any(duel.lives) else "No lives left, so the score decides."
    return [scores, f"{_crashes(duel.names, duel.in_play)} {out}"]


def share(run: Run, score: float) -> str:
    """Return a daily round's result, with a square for each maze but not its name."""
    cleared, lives = run.levels_cleared, run.lives[0]
    squares = ("🟩" * cleared + "🟥" * (not lives)).ljust(run.levels_to_clear, "⬜")
    mazes = f"{cleared} of {counted(run.levels_to_clear, 'maze')}"
    return f"{squares} {mazes}, {score} points, {_lives(lives)} left"
