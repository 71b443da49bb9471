"""A bot that opens what the solver proves safe and guesses only when it must."""

from arcade import Json
from arcade.games.minesweeper.rules import FLAG
from arcade.games.minesweeper.solver.counting import Tally
from arcade.games.minesweeper.solver.guessing import winning_guess
from arcade.games.minesweeper.solver.position import DIGITS, Index, Position

OPENING_INSET = 3  # a sure opening is worth most a little way in from a corner


class MinesweeperBot:
    """Plays one round from its observations. It needs no flags, so it plants none."""

    def __init__(self) -> None:
        self._position: Position | None = None
        self._plan: list[Index] = []

    def __call__(self, observation: Json) -> str:
        """Return the next action."""
        rows = observation["rows"]
        if self._position is None:
            self._position = Position(rows, observation["mines_left"] + "".join(rows).count(FLAG))
        while True:
            if not self._plan:
                self._position.look(rows)
                self._plan = _choose(self._position, observation.get("first_click") != "safe")
            x, y = self._position.point(self._plan[-1])
            if rows[y][x] not in DIGITS:
                return f"{'flag' if rows[y][x] == FLAG else 'reveal'} {x} {y}"
            self._plan.pop()


def _choose(position: Position, sure_opening: bool) -> list[Index]:
    """Return the cells to open next, last first: all that are proved safe, or else one guess."""
    width, height = position.width, position.height
    if len(position.unknown) == width * height:
        inset = OPENING_INSET if sure_opening else 0
        return [min(inset, height // 4) * width + min(inset, width // 4)]
    while not position.find_safe():
        tally = Tally.of(position)
        if not (tally.safe or tally.mines):
            return [winning_guess(position, tally)]
        position.learn(tally.safe, tally.mines)
    return sorted(position.safe, reverse=True)
