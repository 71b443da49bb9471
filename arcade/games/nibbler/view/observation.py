"""The round as JSON, for scripts and bots."""

from arcade import Json
from arcade.games.nibbler.rules.duel import Duel
from arcade.games.nibbler.rules.maze import Flaw
from arcade.games.nibbler.rules.round import Round


def of(round: Round, warning: Flaw | None) -> Json:
    """Return the board and the first player's snake; with two players, each one's too."""
    seen = {
        **_snake_of(round, 0),
        "dots_left": round.board.dots_left,
        "rows": list(round.board.rows),
        "level": round.level_number,
    }
    if warning:
        seen["warning"] = warning.message
    if isinstance(round, Duel):
        seen["players"] = [
            {"name": name, "score": round.scores[player], "status": round.status_of(player).value}
            | _snake_of(round, player)
            for player, name in enumerate(round.names)
        ]
        if round.is_over:
            seen["winner"] = round.winner
    return seen


def _snake_of(round: Round, player: int) -> Json:
    life = round.in_play[player]
    return {
        "snake": [list(cell) for cell in life.snake],
        "lives": round.lives[player],
        "heading": life.steering.heading,
        "grows_in": life.grows_in,
    }
