"""A round: level after level for one player, or one level for two."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import copy
from itertools import permutations

from arcade import Json, Status, counted, unknown
from arcade.games import two_players
from arcade.games.nibbler.maze import DIRECTIONS, Flaw
from arcade.games.nibbler.rules import Board, Crash, Level, Life, Player, collision

LIVES = 3
BONUS_PER_DOT = 5
"""A level's speed bonus starts at this much for each dot, and falls by one a tick."""


class Contest(ABC):
    """Moves the snakes at once, until the last dot is eaten or someone's last life is lost."""

    actions = "up, down, left, right, tick, tick N"
    has_bonus = False

    def __init__(
        self, players: Sequence[Player], levels: list[Level], first: int, grow_every: int
    ) -> None:
        self.players, self.levels, self.grow_every = players, levels, grow_every
        self.first_level, self.bonus_won = first, 0
        self.ending: Contest | None = None
        """A copy that shows a crash or a cleared maze, until the next tick or turn."""
        self.proof: Flaw | None = None
        """Why this maze cannot be cleared in one life, if the solver has said so."""
        self._start_level(first)

    def _start_level(self, number: int) -> None:
        self.level_number, self.level = number, self.levels[number - 1]
        self.board = Board(self.level)
        self.bonus = BONUS_PER_DOT * self.board.all_dots if self.has_bonus else 0
        self._start_lives()

    def _start_lives(self) -> None:
        for player, start in zip(self.players, self.level.starts, strict=True):
            player.life = Life(self.level.maze, start, self.grow_every)

    def act(self, action: str) -> None:
        """Queue a turn for a player. No time passes."""
        seat, turn = two_players.whose_action(action, [player.name for player in self.players])
        if turn not in DIRECTIONS:
            raise unknown(action, self.actions)
        self.players[seat].life.turn(turn)
        if not self.is_holding:
            self.ending = None

    def tick(self) -> None:
        """Let one step pass. If a snake crashes, none moves."""
        self.ending = None
        if self.is_holding:
            return
        self.bonus = max(0, self.bonus - 1)
        aims = {life: life.aim() for life in self.in_play}
        for life, rival in permutations(aims, 2):
            life.crash = life.crash or collision(life, aims[life], rival, aims[rival])
        if any(life.crash for life in aims):
            self._lose_lives()
            return
        for player in self.players:
            if cell := aims[player.life]:
                player.move(cell, self.board)
        if not self.board.dots_left:
            self._finish_level()

    def _lose_lives(self) -> None:
        for player in self.players:
            player.lives -= bool(player.life.crash)
        self._keep_in_view()
        if not self.is_over:
            self._start_lives()

    def _finish_level(self) -> None:
        self._keep_in_view()
        self.own.score += self.bonus
        self.bonus_won += self.bonus
        if self.level_number < len(self.levels):
            self._start_level(self.level_number + 1)

    def _keep_in_view(self) -> None:
        self.ending = copy(self)
        self.ending.players = [copy(player) for player in self.players]

    @property
    def in_play(self) -> list[Life]:
        """Each player's snake."""
        return [player.life for player in self.players]

    @property
    def is_holding(self) -> bool:
        """Whether no snake has been steered yet."""
        return all(life.is_holding for life in self.in_play)

    @property
    def is_idle(self) -> bool:
        """Whether the clock should wait for a turn. It does so that no snake gets a head start."""
        if any(life.is_holding for life in self.in_play):
            return True
        return not self.bonus and all(life.is_waiting for life in self.in_play)

    @property
    def is_over(self) -> bool:
        """Whether the last dot has been eaten, or someone's last life lost."""
        return not (self.board.dots_left and all(player.lives for player in self.players))

    @property
    def warning(self) -> Flaw | None:
        """The proof, until a snake sets off."""
        return self.proof if self.proof and self.is_holding else None

    @property
    def own(self) -> Player:
        """The player from whose side the round is seen."""
        return self.players[0]

    def status_of(self, player: Player) -> Status:
        """Return where the round stands for one player."""
        if not self.is_over:
            return Status.PLAYING
        return Status.WON if self.has_won(player) else Status.LOST

    def observe(self) -> Json:
        """Return the board and the player's snake."""
        warning = {"warning": self.warning.message} if self.warning else {}
        board = {"dots_left": self.board.dots_left, "rows": list(self.board.rows)}
        return self.own.observe() | board | {"level": self.level_number} | warning

    def headline(self) -> str:
        """Return the middle of the top line."""
        return "Score " + " : ".join(str(player.score) for player in self.players)

    def news(self) -> str:
        """Return a sentence on the crash or the cleared maze that has stopped play."""
        crashed = [player for player in self.players if player.life.crash]
        if not crashed:
            bonus = f" Speed bonus {self.bonus}." if self.bonus else ""
            return f"{self.level.title} cleared!{bonus}"
        crash = crashed[0].life.crash
        if len(crashed) > 1:
            return f"The snakes {crash}." if crash is Crash.HEAD_ON else "Both snakes crashed."
        whose = f"{crashed[0].short_name}'s" if self.players[1:] else "The"
        return f"{whose} snake {crash}."

    def facts(self) -> Json:
        """Return what the history keeps."""
        return {"level": self.level_number, "length": len(self.own.life.snake)}

    @abstractmethod
    def has_won(self, player: Player) -> bool:
        """Whether a player has won a round that is over."""

    @abstractmethod
    def verdict(self) -> str:
        """Return the heading of the result."""

    @abstractmethod
    def results(self) -> list[str]:
        """Return a line or two on a finished round. The top line already has the score."""


class Solo(Contest):
    """Plays the levels from number `first` on. A player's own maze has one life and no bonus."""

    def __init__(self, levels: list[Level], first: int, grow_every: int, is_own_maze: bool) -> None:
        if not 1 <= first <= len(levels):
            raise ValueError(f"there is no level {first}")
        self.has_bonus = not is_own_maze
        super().__init__([Player("", 1 if is_own_maze else LIVES)], levels, first, grow_every)
        self.levels_to_clear = len(levels) - first + 1

    @property
    def levels_cleared(self) -> int:
        """How many levels of this round have no dot left."""
        return self.level_number - self.first_level + (not self.board.dots_left)

    def fraction_done(self) -> float:
        """Return how far the round has come, from 0 to 1."""
        eaten = 1 - self.board.dots_left / self.board.all_dots
        return (self.level_number - self.first_level + eaten) / self.levels_to_clear

    def has_won(self, player: Player) -> bool:
        return not self.board.dots_left

    def verdict(self) -> str:
        return "Game over" if self.board.dots_left else "You win!"

    def results(self) -> list[str]:
        length = f"It was {counted(len(self.own.life.snake), 'cell')} long."
        cause = self.news() if self.board.dots_left else "The snake ate every dot."
        record = f"{counted(self.levels_cleared, 'maze')} cleared, speed bonus {self.bonus_won}"
        return [f"{cause} {length}", *([record] if self.has_bonus and self.levels_cleared else [])]

    def share(self) -> str:
        """Return a few words on a finished daily round that do not give its mazes away."""
        cleared, lives = self.levels_cleared, self.own.lives
        squares = ("🟩" * cleared + "🟥" * (not lives)).ljust(self.levels_to_clear, "⬜")
        mazes = f"{cleared} of {counted(self.levels_to_clear, 'maze')}"
        return f"{squares} {mazes}, {self.own.score} points, {counted(lives, 'life', 'lives')} left"


class Duel(Contest):
    """Two snakes compete for the dots of one level, which is known by its `number`."""

    actions = f"{Contest.actions}, 2 up, 2 down, 2 left, 2 right"

    def __init__(self, names: Sequence[str], level: Level, number: int, grow_every: int) -> None:
        super().__init__([Player(name, LIVES) for name in names], [level], 1, grow_every)
        self.level_number = number

    @property
    def winner(self) -> str | None:
        """The only player with a life left, or else the one with more points."""
        merits = [(player.lives > 0, player.score) for player in self.players]
        return two_players.winner_of([player.name for player in self.players], merits)

    def has_won(self, player: Player) -> bool:
        return self.winner == player.name

    def observe(self) -> Json:
        players = [
            {"name": each.name, "score": each.score, "status": self.status_of(each).value}
            | each.observe()
            for each in self.players
        ]
        outcome = {"winner": self.winner} if self.is_over else {}
        return super().observe() | {"players": players} | outcome

    def verdict(self) -> str:
        return two_players.verdict_for(self.winner)

    def results(self) -> list[str]:
        survivors = sum(player.lives > 0 for player in self.players)
        return [self.news(), "That was its last life." if survivors == 1 else "The score decides."]
