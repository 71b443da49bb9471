"""What `arcade check maze` reports."""

from arcade import Report, counted, wrapped
from arcade.files import bad_file
from arcade.games.nibbler.files.reading import read_maze
from arcade.games.nibbler.rules.maze import MARK, Flaw, Maze, marked, named
from arcade.games.nibbler.solver.verdict import Verdict, judge
from arcade.games.nibbler.solver.work import finish


def check_maze(path: str, grow_every: int) -> Report:
    """Read a maze as a round would, and say whether it can be played and whether it can be won."""
    maze = read_maze(path)
    flaws = maze.flaws()
    verdict = Verdict() if flaws else finish(judge(maze, grow_every))
    to_mark = [verdict.proof] if verdict.proof else flaws
    cells = sorted({cell for flaw in to_mark for cell in flaw.cells})
    data = {
        "rows": list(maze.rows),
        "dots": len(maze.dots),
        "start": list(maze.start),
        "problems": [flaw.message for flaw in flaws],
        "winnable": False if _has_walled_in_dot(maze, flaws) else verdict.winnable,
        "solution": verdict.route and "".join(move[0].upper() for move in verdict.route),
        "why_unwinnable": verdict.proof and verdict.proof.message,
        "marked": [list(cell) for cell in cells],
    }
    size = f"{maze.width}x{maze.height} cells, {counted(len(maze.dots), 'dot')}"
    lines = [*marked(maze.rows, cells, MARK), "", f"{size}, start at {named(maze.start)}."]
    if cells:
        lines.append(f"{MARK} marks the cells at fault. Columns and rows count from 0.")
    if not flaws:
        lines += wrapped(verdict.in_words, 79)
    problems = [str(bad_file(path, flaw.message)) for flaw in flaws]
    return Report(data, "\n".join(lines), problems)


def _has_walled_in_dot(maze: Maze, flaws: list[Flaw]) -> bool:
    return any(flaw.cells[0] in maze.dots for flaw in flaws if flaw.cells)
