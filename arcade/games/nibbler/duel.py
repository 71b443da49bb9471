"""A round for two: their snakes compete for the dots of one maze, from fair starts."""

from collections.abc import Sequence

from arcade import Json
from arcade.games.nibbler.rules import (
    DOT_POINTS,
    Contest,
    Crash,
    Level,
    Player,
    Position,
    collision,
    whole_number,
)
from arcade.games.two_players import verdict_for, winner_of


class Duel(Contest[Player]):
    """Moves both snakes at once, until the last dot is eaten or someone's last life is lost."""

    def __init__(self, names: Sequence[str], level: Level, number: int, grow_every: int) -> None:
        super().__init__([Player(name) for name in names], level, grow_every)
        self.level_number = number

    def tick(self) -> Position | None:
        one, other = (player.life for player in self.players)
        cells = one.aim(), other.aim()
        one.crash = one.crash or collision(one, cells[0], other, cells[1])
        other.crash = other.crash or collision(other, cells[1], one, cells[0])
        if one.crash or other.crash:  # then neither moves
            return self._lose_lives(self._crash_news())
        for player, cell in zip(self.players, cells, strict=True):
            if cell:
                self._move(player, cell)
        if self.board.dots_left:
            return None
        return self.position._replace(news=f"{self.level.title} cleared!")

    @property
    def winner(self) -> str | None:
        """The only player with a life left, or else the one with more points."""
        merits = [(player.lives > 0, player.score) for player in self.players]
        return winner_of([player.name for player in self.players], merits)

    def has_won(self, player: Player) -> bool:
        return self.winner == player.name

    def observe(self, player: Player) -> Json:
        players = [
            {"name": each.name, "score": each.score, "status": self.status_of(each).value}
            | each.observe()
            for each in self.players
        ]
        outcome = {"winner": self.winner} if self.is_over else {}
        return {**super().observe(player), "players": players, **outcome}

    def snapshot(self) -> Json:
        return {
            "rows": list(self.board.rows),
            "lives": [player.lives for player in self.players],
            "scores": [player.score for player in self.players],
            "in_play": [player.life.snapshot() for player in self.players],
        }

    def restore(self, snapshot: Json) -> None:
        self._restore_level(snapshot["rows"], snapshot["in_play"], snapshot["lives"])
        for player, score in zip(self.players, snapshot["scores"], strict=True):
            player.score = whole_number(score, 0, DOT_POINTS * self.board.dots_eaten)

    def _crash_news(self) -> str:
        one, other = (player.life.crash for player in self.players)
        if one and other:
            return f"The snakes {one}." if one is Crash.HEAD_ON else "Both snakes crashed."
        return f"{self.players[bool(other)].name}'s snake {one or other}."

    def verdict(self, player: Player) -> str:
        return verdict_for(self.winner)

    def results(self, player: Player) -> list[str]:
        one, other = self.players
        scores = f"{one.name} {one.score} points, {other.name} {other.score}"
        if not self.board.dots_left:
            return [scores, "Every dot eaten."]
        if not (one.lives or other.lives):
            return [scores, f"{self._crash_news()} No lives left, so the score decides."]
        return [scores, f"{self._crash_news()} {(other if one.lives else one).name[:12]} is out."]
