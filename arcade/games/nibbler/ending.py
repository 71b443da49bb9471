"""The moment after a life ends, which the screen holds although the rules have moved on."""

from typing import TYPE_CHECKING

from arcade import counted
from arcade.games.nibbler.life import Fate

if TYPE_CHECKING:
    from arcade.games.nibbler.game import Nibbler

CRASH_FRAMES, LEVEL_FRAMES, VICTORY_FRAMES = 24, 36, 54


class Ending:
    """The level as it stood when a life ended, and how long that has been on show."""

    def __init__(self, game: "Nibbler") -> None:
        self._game = game
        self.life, self.level, self.level_number = game.life, game.level, game.level_number
        self.all_dots, self.bonus = game.all_dots, game.bonus
        self.is_a_win = self.life.fate is Fate.CLEARED
        self.frame = 0

    @property
    def frames(self) -> int:
        """How long to show it."""
        if not self.is_a_win:
            return CRASH_FRAMES
        return VICTORY_FRAMES if self._game.is_over else LEVEL_FRAMES

    def advance(self) -> bool:
        """Move on by a frame, and return whether there is more to show."""
        self.frame += 1
        return self.frame < self.frames

    @property
    def news(self) -> str:
        """What happened."""
        if self.is_a_win:
            bonus = f" Speed bonus {self.bonus}." if self.bonus else ""
            return f"{self.level.title} cleared!{bonus}"
        lives = self._game.lives
        return f"{self.life.fate}." + (f" {counted(lives, 'life', 'lives')} left." if lives else "")
