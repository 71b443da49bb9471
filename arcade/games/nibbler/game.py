"""Nibbler as the arcade sees it. `rules.py` says how the snake grows, moves and steers."""

from collections.abc import Sequence
from copy import copy
from typing import Self

from arcade import (
    MOVE_KEYS,
    BadOption,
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
)
from arcade.games import two_players
from arcade.games.nibbler import arena_view, campaign, view
from arcade.games.nibbler.arena import MOST_SNAKES, USUAL_CROWD, Arena
from arcade.games.nibbler.contest import Contest, Duel, Solo
from arcade.games.nibbler.maze import DIRECTIONS
from arcade.games.nibbler.rules import GROW_EVERY

_ARENA = ("arena", "bots")
WASD = {"up": "w", "left": "a", "down": "s", "right": "d"}
SECOND_KEYS = [Key(two_players.SECOND + way, (way,), "") for way in WASD]
_TWO_PLAYERS, _FRIEND = two_players.two_player_options(
    "Two snakes compete for the dots: WASD against the arrows.", overrides=_ARENA
)
_BOTS = "With --arena, how many bots are in it."
STALE_KEYS_MS = 500
"""A key pressed so soon after a crash or a cleared maze was meant for the snake that is gone."""


def _level_option(highest: int) -> Option:
    help = "The campaign level to start on. Those you reach stay open."
    return Number("level", help, 1, highest, 1, overrides=["maze", "random", *_ARENA])


def _arena_material(options: Options, people: int, fewest: int) -> Json:
    """Return the material of an arena. Its `bots` option, if set, decides in place of `fewest`."""
    if options["bots"] is not None:
        fewest = people + options["bots"]
    if max(people, fewest) > MOST_SNAKES:
        raise BadOption(f"The arena holds {MOST_SNAKES} snakes at most.", about=["bots"])
    return {"kind": "arena", "fewest": fewest}


# The menu has no use for the file readers or the solver, so they are imported late.


def _check_maze(path: str) -> Report:
    from arcade.games.nibbler.maze_files import check_maze

    return check_maze(path)


MAZE = File(
    "maze",
    "A picture or text maze of your own, played with one life.",
    (".gif", ".png", ".bmp", ".txt", ".lay"),
    _check_maze,
    overrides=["level", "random", *_ARENA],
    unset="campaign",
)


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
        "With two players, the first steers with WASD and the second with the arrows. To win, "
        "outlive your rival, or have the higher score when the dots run out.\n"
        "In the arena, score the most in two minutes. A rival who runs into you earns you 100."
    )
    actions = Contest.actions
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
        Number("bots", _BOTS, 0, MOST_SNAKES - 1, unset="5", in_menu=False, for_races=False),
        Switch(
            "random",
            "A new maze each round, proved winnable.",
            overrides=["level", "maze", *_ARENA],
        ),
        MAZE,
        Number("grow-every", "Grow on every Nth move; 0 is never.", 0, 1000, GROW_EVERY),
        _FRIEND,
    )
    keys = (*MOVE_KEYS, *SECOND_KEYS)
    real_time = True
    icon_sizes = ((16, 5), (32, 10))
    draw_icon = staticmethod(view.draw_icon)

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.names = two_players.player_names(deal)
        self._may_be_unwinnable = False
        self._ending_began_ms = 0
        is_arena = deal.material.get("kind") == "arena"
        self.contest = self._enter_arena(deal) if is_arena else self._enter_mazes(deal)
        self._judge_maze()

    def _enter_arena(self, deal: Deal) -> Contest:
        """Return the arena of a deal. A shared one lists its first `names`."""
        names, fewest = deal.material.get("names", [deal.player]), deal.material["fewest"]
        if fewest not in range(MOST_SNAKES + 1) or len(names) > MOST_SNAKES:
            raise ValueError(f"an arena holds {MOST_SNAKES} snakes at most")
        arena = Arena(names, fewest, deal.options["grow-every"], deal.seed)
        arena.is_shared, arena.viewer = "names" in deal.material, deal.player
        self._mode_name = "shared arena" if arena.is_shared else "arena"
        return arena

    def _enter_mazes(self, deal: Deal) -> Contest:
        levels = campaign.levels_in(deal.material, len(self.names))
        source, grow_every = deal.material["kind"], deal.options["grow-every"]
        mazes = levels[0].title if source == "maze" else source
        if len(self.names) > 1:
            self.mark_unranked(two_players.UNRANKED)
            self._mode_name = "two players" if source == "campaign" else f"two players, {mazes}"
            return Duel(self.names, levels[0], campaign.number_of(levels[0].title), grow_every)
        is_ours = source == "random" or campaign.are_as_shipped(levels, source == "daily")
        if source == "daily" and not is_ours:
            self.mark_unranked("repainted mazes")
        self._mode_name = mazes if is_ours else f"{mazes} {campaign.checksum_of(levels)}"
        self._may_be_unwinnable = source != "random" and not (is_ours and grow_every == GROW_EVERY)
        first = deal.options["level"] if source == "campaign" else 1
        return Solo(levels, first, grow_every, source == "maze")

    def _judge_maze(self) -> None:
        """Ask the solver about a maze as the snake enters it, so that looking never has to."""
        contest = self.contest
        contest.proof = None
        if self._may_be_unwinnable and contest.board.dots_left == contest.board.all_dots:
            from arcade.games.nibbler.solver import why_unwinnable

            contest.proof = why_unwinnable(contest.board.maze, contest.grow_every)

    def update(self, action: str) -> None:
        if action == "tick":
            self.contest.tick()
            if self.contest.ending:
                self._ending_began_ms = self.play_ms
                self._judge_maze()
        else:
            self.contest.act(action)
        self._take_score()

    def _take_score(self) -> None:
        own = self.contest.own
        self.score, self.status = own.score, self.contest.status_of(own)

    def observe(self) -> Json:
        return self.contest.observe()

    def render(self, canvas: Canvas) -> None:
        if arena := self._arena:
            arena_view.render(canvas, arena, self._speed)
        else:
            view.render(canvas, self.contest, self._speed)

    def describe(self) -> str:
        return arena_view.describe(self._arena) if self._arena else view.describe(self.contest)

    # The arena

    @property
    def _arena(self) -> Arena | None:
        return self.contest if isinstance(self.contest, Arena) else None

    @classmethod
    def shared_material(cls, options: Options, names: Sequence[str], has_bots: bool) -> Json | None:
        if not options["arena"]:
            return None
        fewest = USUAL_CROWD if has_bots else 0
        return _arena_material(options, len(names), fewest) | {"names": list(names)}

    def seen_by(self, name: str) -> Self:
        seen = copy(self)
        seen.player, seen.deal = name, self.deal._replace(player=name)
        if self._arena:
            seen.contest = arena = copy(self._arena)
            arena.viewer = name
        seen._take_score()
        return seen

    def standings(self) -> list[Standing]:
        return self._arena.standings() if self._arena else []

    @property
    def place(self) -> tuple[int, int] | None:
        return self._arena.place_of(self.contest.own) if self._arena else None

    # Before a round

    @classmethod
    def prepare(cls, seat: Seat) -> Json:
        from arcade.games.nibbler.dealing import check_one_kind, mazes_for

        options = seat.options
        check_one_kind(options)
        return _arena_material(options, 1, USUAL_CROWD) if options["arena"] else mazes_for(seat)

    @classmethod
    def menu_option(cls, option: Option, memory: Memory) -> Option:
        return _level_option(campaign.reached(memory)) if option.name == "level" else option

    @classmethod
    def bot(cls, options: Options) -> Bot:
        from arcade.games.nibbler.bot import ArenaBot, RouteBot

        two_players.check_alone(options)
        return ArenaBot() if options["arena"] else RouteBot(options["grow-every"])

    # During a round

    @property
    def _speed(self) -> int:
        return self.deal.options["speed"] or self.contest.level.speed

    @property
    def tick_rate(self) -> int:
        if self.contest.ending:
            return 1
        return 0 if self.contest.is_idle else self._speed

    @property
    def effect_length_ms(self) -> int:
        return view.effect_length_ms(self.contest, self._speed)

    def active_keys(self) -> Sequence[Key]:
        if len(self.names) == 1:
            return MOVE_KEYS
        first = [Key(way, (letter,), self.names[0]) for way, letter in WASD.items()]
        return [*first, *(key._replace(label=self.names[1]) for key in SECOND_KEYS)]

    def interpret(self, command: str) -> str | None:
        if self.contest.ending:  # a tick skips the rest of it
            return "tick" if self.play_ms - self._ending_began_ms >= STALE_KEYS_MS else None
        if (arena := self._arena) and arena.is_shared:
            return f"{arena.own.number} {command}" if arena.own.is_present else None
        return command

    @property
    def headline(self) -> str:
        return self.contest.headline()

    @property
    def fraction_done(self) -> float | None:
        return self.contest.fraction_done() if isinstance(self.contest, Solo) else None

    @property
    def mode(self) -> str:
        options, usual = self.deal.options, {"level": 1, "speed": None, "grow-every": GROW_EVERY}
        changed = [f"{name} {options[name]}" for name in usual if options[name] != usual[name]]
        if (arena := self._arena) and not arena.is_shared and arena.fewest != USUAL_CROWD:
            changed.append(f"bots {arena.fewest - 1}")
        return ", ".join([self._mode_name, *changed])

    # After a round

    @property
    def verdict(self) -> str:
        return self.contest.verdict()

    def results(self) -> list[str]:
        return self.contest.results()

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
        return self.contest.facts()

    def keep(self, seat: Seat) -> None:
        if self.material["kind"] == "campaign" and len(self.names) == 1:
            campaign.reach(seat.own_memory, self.contest.level_number)

    def remark_on(self, action: str) -> Remark | None:
        from arcade.games.nibbler.solver import leaves_no_way_out

        own, board = self.contest.own, self.contest.board
        is_turn = action in DIRECTIONS and not self._arena
        if not (is_turn and leaves_no_way_out(own.life, board, action)):
            return None
        text = f"Turning {action} leaves the snake no way out."
        return Remark(text, is_mistake=True, is_fatal=own.lives == 1)
