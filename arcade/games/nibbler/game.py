"""Nibbler as the arcade sees it. `rules.py` says how the snake grows, moves and steers."""

from collections.abc import Sequence
from copy import copy
from types import ModuleType
from typing import Any, Self

from arcade import (
    MOVE_KEYS,
    Bot,
    Canvas,
    Deal,
    File,
    Game,
    Json,
    Key,
    Memory,
    Number,
    Option,
    Options,
    Remark,
    Report,
    Seat,
    Standing,
    Switch,
    unknown,
)
from arcade.games import two_players
from arcade.games.nibbler import arena_view, campaign, view
from arcade.games.nibbler.arena import MOST_SNAKES, USUAL_CROWD, Arena, arena_in, arena_material
from arcade.games.nibbler.duel import Duel
from arcade.games.nibbler.maze import DIRECTIONS, Flaw
from arcade.games.nibbler.rules import GROW_EVERY, Contest, Position
from arcade.games.nibbler.solo import Solo

WASD = {"up": "w", "left": "a", "down": "s", "right": "d"}
SECOND_KEYS = [Key(two_players.SECOND + way, (way,), "") for way in WASD]
_TWO_PLAYERS, _FRIEND = two_players.two_player_options(
    "Two snakes compete for the dots: WASD against the arrows.", overrides=["arena"]
)
STALE_KEYS_MS = 500
"""A key pressed so soon after a crash or a cleared maze was meant for the snake that is gone."""


def _level_option(highest: int) -> Option:
    help = "The campaign level to start on. Those you reach stay open."
    return Number("level", help, 1, highest, 1, overrides=["maze", "random", "arena"])


# The menu has no use for the editor, the file readers or the solver, so they are imported late.


def _solver() -> ModuleType:
    from arcade.games.nibbler import solver

    return solver


def _check_maze(path: str) -> Report:
    from arcade.games.nibbler.maze_files import check_maze

    return check_maze(path)


def _open_editor(path: str, start: Options) -> Game:
    from arcade.games.nibbler.editor import MazeEditor

    return MazeEditor.opened(path, start)


class Nibbler(Game):
    """A snake that never stops growing eats its way through one maze after another."""

    name = "nibbler"
    is_slow_to_prepare = True
    title = "Nibbler"
    blurb = "Eat every dot in twelve mazes. The snake never stops growing."
    how_to_play = (
        "Eat every dot, and quickly for a bonus. The snake grows on every fifth move and cannot "
        "reverse. Hitting a snake costs a life, but walls never hurt. A gap in the edge is a "
        "tunnel. Press a turn early, or click beside the head.\n"
        "In the arena, score the most in two minutes. A rival who runs into you earns you 100."
    )
    actions = "up, down, left, right, tick, tick N"
    options = (
        _level_option(len(campaign.CAMPAIGN)),
        Switch(
            "arena",
            "Two minutes against a crowd of bots.",
            overrides=["level", "maze", "random", "two-players"],
            for_races=False,
        ),
        _TWO_PLAYERS,
        Number("speed", "Steps a second.", 1, campaign.FASTEST, unset="by level"),
        Number(
            "bots",
            "How many bots are in the arena.",
            0,
            MOST_SNAKES - 1,
            unset="5",
            for_races=False,
        ),
        Switch(
            "random",
            "A new maze each round, proved winnable.",
            overrides=["level", "maze", "arena"],
        ),
        File(
            "maze",
            "A picture or text maze of your own, played with one life.",
            (".gif", ".png", ".bmp", ".txt", ".lay"),
            _check_maze,
            editor=_open_editor,
            overrides=["level", "random", "arena"],
            unset="campaign",
        ),
        Number("grow-every", "Grow on every Nth move; 0 is never.", 0, 1000, GROW_EVERY),
        _FRIEND,
    )
    keys = (*MOVE_KEYS, *SECOND_KEYS)
    real_time = True
    icon_sizes = ((16, 5), (32, 10))

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.names = two_players.player_names(deal)
        self.contest: Contest[Any]
        self._opens_levels = self._may_be_unwinnable = False
        if deal.material.get("kind") == "arena":
            self.contest = arena_in(deal)
            self._mazes = "shared arena" if self._is_shared else "arena"
        else:
            self._enter_mazes(deal)
        self.ending: Position | None = None
        """A crash or a cleared maze. It stays in view until the next tick or turn."""
        self._ending_ms = 0
        self._judge_maze()

    def _enter_mazes(self, deal: Deal) -> None:
        levels = campaign.levels_in(deal.material, len(self.names))
        source, grow_every = deal.material["kind"], deal.options["grow-every"]
        mazes = levels[0].title if source == "maze" else source
        if len(self.names) > 1:
            self.contest = Duel(
                self.names, levels[0], campaign.number_of(levels[0].title), grow_every
            )
            self.mark_unranked(two_players.UNRANKED)
            self._mazes = "two players" if source == "campaign" else f"two players, {mazes}"
        else:
            self._opens_levels = source == "campaign"
            first = deal.options["level"] if self._opens_levels else 1
            self.contest = Solo(self.player, levels, first, grow_every, source == "maze")
            checksum = campaign.checksum_of(levels)
            is_ours = source in ("daily", "random") or checksum == campaign.CHECKSUM
            if source == "daily" and any(map(campaign.is_repainted, levels)):
                is_ours = False
                self.mark_unranked("repainted mazes")
            self._mazes = mazes if is_ours else f"{mazes} {checksum}"
            is_proved = source == "random" or (is_ours and grow_every == GROW_EVERY)
            self._may_be_unwinnable = not is_proved

    def update(self, action: str) -> None:
        contest = self.contest
        seat, move = two_players.whose_action(action, self.names)
        if action == "tick":
            self.ending, self._ending_ms = contest.tick(), self.play_ms
            if self.ending:
                self._judge_maze()
        elif isinstance(contest, Arena):
            self._update_arena(contest, action)
        elif move in DIRECTIONS:
            contest.players[seat].life.turn(move)
            if not contest.is_holding:
                self.ending = None
        else:
            second = ", 2 up, 2 down, 2 left, 2 right" if len(self.names) > 1 else ""
            raise unknown(action, self.actions + second)
        self._take_score()

    def _update_arena(self, arena: Arena, action: str) -> None:
        verb, _, rest = action.partition(" ")
        if not self._is_shared:
            if action not in DIRECTIONS:
                raise unknown(action, self.actions)
            arena.steer(1, action)
        elif verb == "join":
            arena.join(rest)
        elif verb == "leave":
            arena.leave(rest)
        elif verb.isdecimal() and rest in DIRECTIONS:
            arena.steer(int(verb), rest)
        else:
            raise unknown(rest if verb.isdecimal() else action, self.actions)

    def _take_score(self) -> None:
        player = self._own
        self.score, self.status = player.score, self.contest.status_of(player)

    @property
    def _own(self) -> Any:
        """The `Player` from whose side the round is seen."""
        return self.contest.player_called(self.player)

    def observe(self) -> Json:
        warning = self.warning
        return self.contest.observe(self._own) | ({"warning": warning.message} if warning else {})

    def render(self, canvas: Canvas) -> None:
        if isinstance(self.contest, Arena):
            arena_view.render(canvas, self.contest, self._own, self._speed, not self.tick_rate)
        else:
            view.render(canvas, self.contest, self._speed, self.ending, self.warning)

    def describe(self) -> str:
        if isinstance(self.contest, Arena):
            return arena_view.describe(self.contest, self._own)
        return view.describe(self.contest, self.headline, self.ending, self.warning)

    # A round that many people share

    @classmethod
    def shared_material(cls, options: Options, names: Sequence[str], has_bots: bool) -> Json | None:
        if not options["arena"]:
            return None
        fewest = USUAL_CROWD if has_bots else 0
        return arena_material(options, len(names), fewest) | {"names": list(names)}

    @property
    def _is_shared(self) -> bool:
        return isinstance(self.contest, Arena) and "names" in self.material

    def seen_by(self, name: str) -> Self:
        seen = copy(self)
        seen.player, seen.deal = name, self.deal._replace(player=name)
        seen._take_score()
        return seen

    def standings(self) -> list[Standing]:
        return self.contest.standings() if isinstance(self.contest, Arena) else []

    @property
    def place(self) -> tuple[int, int] | None:
        return self.contest.place_of(self._own) if isinstance(self.contest, Arena) else None

    # Before a round

    @classmethod
    def prepare(cls, seat: Seat) -> Json:
        from arcade.games.nibbler.dealing import material_for

        return material_for(seat)

    @classmethod
    def draw_icon(cls, canvas: Canvas) -> None:
        view.draw_icon(canvas)

    @classmethod
    def menu_option(cls, option: Option, memory: Memory) -> Option:
        return _level_option(campaign.reached(memory)) if option.name == "level" else option

    @classmethod
    def bot(cls, options: Options) -> Bot:
        from arcade.games.nibbler.bot import RouteBot, arena_bot

        two_players.check_alone(options)
        return arena_bot() if options["arena"] else RouteBot(options["grow-every"])

    # During a round

    @property
    def _speed(self) -> int:
        return self.deal.options["speed"] or self.contest.level.speed

    @property
    def tick_rate(self) -> int:
        if self.ending:
            return 1
        waits = self.contest.is_idle or (self.contest.is_holding and not self._is_shared)
        return 0 if waits else self._speed

    @property
    def effect_length_ms(self) -> int:
        if isinstance(self.contest, Arena):
            return arena_view.effect_length_ms(self.contest, self._speed)
        return view.effect_length_ms(self.contest, self._speed, self.ending)

    def active_keys(self) -> Sequence[Key]:
        if len(self.names) == 1:
            return MOVE_KEYS
        first = [Key(way, (letter,), self.names[0]) for way, letter in WASD.items()]
        return [*first, *(key._replace(label=self.names[1]) for key in SECOND_KEYS)]

    def interpret(self, command: str) -> str | None:
        if self.ending:  # a tick skips the rest of it
            return "tick" if self.play_ms - self._ending_ms >= STALE_KEYS_MS else None
        if self._is_shared:
            return f"{self._own.number} {command}" if self._own.is_present else None
        return command

    def _judge_maze(self) -> None:
        """Ask the solver about a maze as the snake enters it, so that looking never has to."""
        self._proof: Flaw | None = None
        if self._may_be_unwinnable and not (board := self.contest.board).dots_eaten:
            self._proof = _solver().why_unwinnable(board.maze, self.contest.grow_every)

    @property
    def warning(self) -> Flaw | None:
        """Why this maze cannot be cleared in one life, until the snake sets off in it."""
        return self._proof if self._proof and self.contest.is_holding else None

    @property
    def headline(self) -> str:
        if isinstance(self.contest, Arena):
            return arena_view.headline(self.contest, self._own)
        return "Score " + " : ".join(str(player.score) for player in self.contest.players)

    @property
    def fraction_done(self) -> float | None:
        return self.contest.fraction_done

    @property
    def mode(self) -> str:
        usual = {"level": 1, "speed": None, "grow-every": GROW_EVERY}
        chosen = {name: self.deal.options[name] for name in usual}
        if isinstance(self.contest, Arena) and not self._is_shared:
            usual["bots"], chosen["bots"] = USUAL_CROWD - 1, self.contest.fewest - 1
        changed = [f"{name} {value}" for name, value in chosen.items() if value != usual[name]]
        return ", ".join([self._mazes, *changed])

    def snapshot(self) -> Json | None:
        return self.contest.snapshot()

    def restore(self, snapshot: Json) -> None:
        self.contest.restore(snapshot)
        self._judge_maze()

    # After a round

    @property
    def verdict(self) -> str:
        return self.contest.verdict(self._own)

    def results(self) -> list[str]:
        return self.contest.results(self._own)

    def share(self) -> str:
        return self.contest.share() if isinstance(self.contest, Solo) else self.verdict

    @classmethod
    def par(cls, deal: Deal) -> int | None:
        from arcade.games.nibbler.bot import par_of

        contest = cls(deal).contest
        return par_of(contest) if isinstance(contest, Solo) else None

    def match_points(self) -> dict[str, int]:
        winner = self.contest.winner if isinstance(self.contest, Duel) else None
        return two_players.points_for(self.names, winner)

    def round_facts(self) -> Json:
        if isinstance(self.contest, Arena):
            return {"crashes": self._own.crashes, "crashes_forced": self._own.crashes_forced}
        snake = self.contest.players[0].life.snake
        return {"level": self.contest.level_number, "length": len(snake)}

    def keep(self, seat: Seat) -> None:
        if self._opens_levels:
            campaign.reach(seat.own_memory, self.contest.level_number)

    def remark_on(self, action: str) -> Remark | None:
        if action not in DIRECTIONS or isinstance(self.contest, Arena):
            return None
        player = self.contest.players[0]
        if not _solver().leaves_no_way_out(player.life, self.contest.board, action):
            return None
        text = f"Turning {action} leaves the snake no way out."
        return Remark(text, is_mistake=True, is_fatal=player.lives == 1)
