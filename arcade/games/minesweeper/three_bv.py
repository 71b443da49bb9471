"""3BV: the fewest reveals that clear a board, which is how players compare boards."""

from arcade.games.minesweeper.board import Board
from arcade.games.minesweeper.cell import Place


def needed_reveals(board: Board) -> list[Place]:
    """Return one cell of each blank region, and each number that no region opens."""
    trial = Board(board.width, board.height, board.mine_count)
    trial.lay(board.mines)
    blanks = [place for place in trial.places() if trial[place].is_blank]
    reveals = []
    for place in blanks:
        if trial[place].can_open:
            trial.reveal(place)
            reveals.append(place)
    return reveals + [
        place for place in trial.places() if trial[place].can_open and place not in trial.mines
    ]


def progress(board: Board) -> tuple[int, int]:
    """Return how many of the reveals that the board needs have been made, and how many it needs."""
    reveals = needed_reveals(board)
    return sum(board[place].is_open for place in reveals), len(reveals)
