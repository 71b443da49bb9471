"""3BV: the fewest reveals that clear a board, which is how players compare boards."""

from arcade.games.common.grids import Point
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


def progress(board: Board) -> tuple[int, int]:
    """Return how many of the reveals that the board needs have been made, and how many it needs."""
    reveals = needed_reveals(board)
    return sum(board[point].is_open for point in reveals), len(reveals)
