"""What `arcade check board` reports."""

from arcade import Report, counted
from arcade.games.minesweeper.board import Board
from arcade.games.minesweeper.board_file import read_board
from arcade.games.minesweeper.three_bv import needed_reveals


def check_board(path: str) -> Report:
    """Read a board as playing it would, and give its size, mine count and 3BV."""
    width, height, mines = read_board(path)
    board = Board(width, height, len(mines))
    board.lay(mines)
    three_bv = len(needed_reveals(board))
    heading = f"{width}x{height} with {counted(len(mines), 'mine')}, 3BV {three_bv}"
    return Report(
        {"width": width, "height": height, "mines": len(mines), "three_bv": three_bv},
        "\n".join([heading, *(row.replace("0", ".") for row in board.solution)]),
    )
