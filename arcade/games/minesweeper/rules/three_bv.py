"""3BV: the fewest reveals that clear a board, which is how players compare boards."""

from arcade import Json
from arcade.games.common import Point
from arcade.games.minesweeper.rules.board import Board


def needed_reveals(board: Board) -> list[Point]:
    """Return one cell of each blank region, and each number that no region opens."""
    trial = Board(board.width, board.height, board.mine_count)
    trial.lay(board.mines)
    reveals = []
    for point in trial.points():
        if trial[point].is_blank and trial[point].can_open:
            trial.reveal(point)
            reveals.append(point)
    return reveals + [
        point for point in trial.points() if trial[point].can_open and point not in trial.mines
    ]


def facts(board: Board, reveals: list[Point], clicks: int, play_ms: int) -> Json:
    """Return how well a board that needs these `reveals` has been played."""
    solved = sum(board[point].is_open for point in reveals)
    return {
        "three_bv_per_second": 1000 * solved / play_ms if play_ms else 0.0,
        "three_bv": len(reveals),
        "three_bv_solved": solved,
        "clicks": clicks,
        "efficiency": solved / max(clicks, 1),
    }
