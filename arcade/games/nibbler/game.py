"""A round of Nibbler. `rules/life.py` has the rules of a single move."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from arcade import (
    MOVE_KEYS,
    Bot,
    Canvas,
    Deal,
    Json,
    Key,
    Options,
    Remark,
    Seat,
    unknown,
)
from arcade.games import two_players
from arcade.games.nibbler.declarations import NibblerDeclarations
from arcade.games.nibbler.files import dealing
from arcade.games.nibbler.options import SECOND_KEYS, WASD, check_one_source, in_mode
from arcade.games.nibbler.rules import campaign
from arcade.games.nibbler.rules.campaign import GROW_EVERY
from arcade.games.nibbler.rules.duel import Duel
from arcade.games.nibbler.rules.maze import DIRECTIONS, Flaw
from arcade.games.nibbler.rules.run import Run
from arcade.games.nibbler.view import observation, wording

if TYPE_CHECKING:
    from arcade.games.nibbler.view.screen import View


class Nibbler(NibblerDeclarations):
    """A snake that never stops growing eats its way through one maze after another."""

    @classmethod
    def prepare(cls, seat: Seat) -> Json:
        check_one_source(seat.options)
        return dealing.material_for(seat)

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.names = two_players.player_names(deal)
        self.levels = dealing.levels_in(deal.material, len(self.names))
        self.source: str = deal.material["kind"]
        self.round: Run | Duel
        if len(self.names) > 1:
            number = campaign.number_of(self.levels[0].title)
            self.round = Duel(self.levels[0], number, self.names, deal.options["grow-every"])
            self.mark_unranked(two_players.UNRANKED)
        else:
            first = deal.options["level"] if self.source == "campaign" else 1
            self.round = Run(self.levels, first, deal.options["grow-every"], self.source == "maze")

    def update(self, action: str) -> None:
        player, move = two_players.whose_action(action, self.names)
        if move in DIRECTIONS:
            self.round.turn(player, move)
        elif action == "tick":
            self.score += self.round.tick()
            self.status = self.round.status_of(0)
        else:
            second = ", 2 up, 2 down, 2 left, 2 right" if len(self.names) > 1 else ""
            raise unknown(action, self.actions + second)

    @property
    def tick_rate(self) -> int:
        return self.round.tick_rate(self.deal.options["speed"])

    # What the player sees

    @cached_property
    def _view(self) -> "View":
        from arcade.games.nibbler.view.screen import View

        return View()

    def render(self, canvas: Canvas) -> None:
        self._view.render(canvas, self.round, None if self.round.ending else self.warning)

    def active_keys(self) -> Sequence[Key]:
        if len(self.names) == 1:
            return MOVE_KEYS
        first = [Key(way, (letter,), self.names[0]) for way, letter in WASD.items()]
        return [*first, *(key._replace(label=self.names[1]) for key in SECOND_KEYS)]

    def interpret(self, command: str) -> str | None:
        # Keys pressed in the moment after a crash were meant for the snake that is gone.
        return None if self.round.ending else command

    def animate(self) -> bool:
        return self.round.advance_ending()

    def observe(self) -> Json:
        return observation.of(self.round, self.warning)

    def describe(self) -> str:
        return wording.describe(self.round, self.headline, self.warning)

    @property
    def headline(self) -> str:
        if isinstance(self.round, Duel):
            return "Score {} : {}".format(*self.round.scores)
        return super().headline

    @property
    def fraction_done(self) -> float | None:
        return self.round.fraction_done if isinstance(self.round, Run) else None

    @property
    def warning(self) -> Flaw | None:
        """Why this maze cannot be cleared in one life, until the snake first sets off in it."""
        round, board = self.round, self.round.board
        is_untouched = round.is_holding and board.dots_left == board.all_dots
        if not is_untouched or isinstance(round, Duel) or self.source == "random":
            return None
        if self._is_as_shipped and round.grow_every == GROW_EVERY:
            return None
        from arcade.games.nibbler.solver.verdict import why_unwinnable

        return why_unwinnable(board.maze, round.grow_every)

    @cached_property
    def _checksum(self) -> str:
        return dealing.checksum_of(self.levels)

    @property
    def _is_as_shipped(self) -> bool:
        return self.source in ("daily", "random") or self._checksum == campaign.CHECKSUM

    @property
    def mode(self) -> str:
        name = self.levels[0].title if self.source == "maze" else self.source
        if isinstance(self.round, Duel):
            mazes = ["two players", *[name] * (self.source != "campaign")]
        else:
            mazes = [name if self._is_as_shipped else f"{name} {self._checksum}"]
        return ", ".join([*mazes, *in_mode(self.deal.options)])

    # After a round

    @property
    def verdict(self) -> str:
        if isinstance(self.round, Duel):
            return two_players.verdict_for(self.round.winner)
        return super().verdict

    def results(self) -> list[str]:
        return wording.results(self.round, self.headline)

    def share(self) -> str:
        return (
            wording.share(self.round, self.score) if isinstance(self.round, Run) else self.verdict
        )

    def match_points(self) -> dict[str, int]:
        winner = self.round.winner if isinstance(self.round, Duel) else None
        return two_players.points_for(self.names, winner)

    def round_facts(self) -> Json:
        return {"level": self.round.level_number, "length": len(self.round.life.snake)}

    def remark_on(self, action: str) -> Remark | None:
        from arcade.games.nibbler.solver.escape import leaves_no_way_out

        round = self.round
        if action not in DIRECTIONS or not leaves_no_way_out(round.life, round.board, action):
            return None
        text = f"Turning {action} leaves the snake no way out."
        return Remark(text, is_mistake=True, is_fatal=round.lives[0] == 1)

    # Between rounds

    def snapshot(self) -> Json:
        return self.round.snapshot()

    def restore(self, snapshot: Json) -> None:
        self.round.restore(snapshot)

    def keep(self, seat: Seat) -> None:
        if self.source == "campaign" and isinstance(self.round, Run):
            campaign.reach(seat.own_memory, self.round.level_number)

    @classmethod
    def bot(cls, options: Options) -> Bot:
        from arcade.games.nibbler.bot import RouteBot

        two_players.check_alone(options)
        return RouteBot(options["grow-every"])
