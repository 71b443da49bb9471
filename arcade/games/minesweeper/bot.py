"""A bot that opens what the solver proves safe and guesses only when it must."""

from collections.abc import Mapping
from typing import Any

from arcade.games.minesweeper.solver.counting import weigh
from arcade.games.minesweeper.solver.guessing import winning_guess
from arcade.games.minesweeper.solver.position import DIGITS, Index, Position, find_safe

OPENING_INSET = 3  # a sure opening is worth most a little way in from a corner


class MinesweeperBot:
    """Plays one round from its observations. It needs no flags, so it plants none."""

    def __init__(self) -> None:
        self._position: Position | None = None
        self._rows: list[str] = []
        self._plan: list[Index] = []

    def __call__(self, observation: Mapping[str, Any]) -> str:
        """Return the next action."""
        rows = observation["rows"]
        if self._position is None:
            mines = observation["mines_left"] + "".join(rows).count("F")
            self._position = Position(len(rows[0]), len(rows), mines)
            self._rows = [""] * len(rows)
        while True:
            if not self._plan:
                self._look(self._position, rows)
                self._plan = _choose(self._position, observation.get("first_click") != "safe")
            x, y = self._position.point(self._plan[-1])
            if rows[y][x] not in DIGITS:
                return f"{'flag' if rows[y][x] == 'F' else 'reveal'} {x} {y}"
            self._plan.pop()

    def _look(self, position: Position, rows: list[str]) -> None:
        """Take in the numbers that have appeared since the last look."""
        numbers = {
            cell: DIGITS[shown]
            for y, row in enumerate(rows)
            if row != self._rows[y]
            for cell, shown in enumerate(row, y * position.width)
            if shown in DIGITS and (cell in position.safe or cell in position.unknown)
        }
        position.show(numbers)
        self._rows = list(rows)


def _choose(position: Position, sure_opening: bool) -> list[Index]:
    """Return the cells to open next, last first: all that are proved safe, or else one guess."""
    width, height = position.width, position.height
    if len(position.unknown) == width * height:
        inset = OPENING_INSET if sure_opening else 0
        return [min(inset, height // 4) * width + min(inset, width // 4)]
    while not find_safe(position):
        tally = weigh(position)
        if not (tally.safe or tally.mines):
            return [winning_guess(position, tally)]
        position.learn(tally.safe, tally.mines)
    return sorted(position.safe, reverse=True)
