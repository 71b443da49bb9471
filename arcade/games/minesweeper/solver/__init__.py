"""Work out what a Minesweeper position proves, seeing only what a player sees.

`rows` are strings in which `0` to `8` are open cells. Anything else is covered: no flag is trusted.
`mines` is the number on the whole board.
"""

from arcade.games.minesweeper.solver.counting import Odds, odds
from arcade.games.minesweeper.solver.guessing import best_guess
from arcade.games.minesweeper.solver.reasons import Deduction, Rule, deductions

__all__ = ["Deduction", "Odds", "Rule", "best_guess", "deductions", "odds"]
