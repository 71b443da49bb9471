"""Nibbler as the arcade sees it. `rules.py` says how the snake grows, moves and steers."""

from collections.abc import Sequence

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
    Seat,
    Switch,
    unknown,
)
from arcade.games import two_players
from arcade.games.nibbler import campaign, dealing, scene, view
from arcade.games.nibbler.bot import RouteBot
from arcade.games.nibbler.duel import Duel
from arcade.games.nibbler.editor import MazeEditor
from arcade.games.nibbler.maze import DIRECTIONS, Flaw
from arcade.games.nibbler.maze_files import check_maze
from arcade.games.nibbler.rules import GROW_EVERY, Contest
from arcade.games.nibbler.solo import Solo
from arcade.games.nibbler.solver import leaves_no_way_out, why_unwinnable

WASD = {"up": "w", "left": "a", "down": "s", "right": "d"}
SECOND_KEYS = [Key(two_players.SECOND + way, (way,), "") for way in WASD]


def _level_option(highest: int) -> Option:
    help = "The campaign level to start on. Those you reach stay open."
    return Number("level", help, 1, highest, 1, overrides=["maze", "random"])


class Nibbler(Game):
    """A snake that never stops growing eats its way through one maze after another."""

    name = "nibbler"
    title = "Nibbler"
    blurb = "Eat every dot in twelve mazes. The snake never stops growing."
    how_to_play = (
        "Eat every dot. The snake grows on every fifth move, whether it eats or not, so waste "
        "none. It cannot reverse, and biting itself costs a life. Walls never hurt: it follows "
        "bends by itself and waits at a fork. A gap in the edge is a tunnel.\n"
        "Press a turn early and it is kept for the next opening, or click beside the head to "
        "steer. Clear a maze quickly for a bonus.\n"
        "With two players, WASD steers one snake and the arrows the other. Hitting a snake costs "
        "a life. Outlive your rival, or eat more of the dots."
    )
    actions = "up, down, left, right, tick, tick N"
    options = (
        _level_option(len(campaign.CAMPAIGN)),
        Switch("random", "A new maze each round, proved winnable.", overrides=["level", "maze"]),
        File(
            "maze",
            "A picture or text maze of your own, played with one life.",
            (".gif", ".png", ".bmp", ".txt", ".lay"),
            check_maze,
            editor=MazeEditor.opened,
            overrides=["level", "random"],
            unset="campaign",
        ),
        Number("speed", "Steps a second.", 1, campaign.FASTEST, unset="by level"),
        Number("grow-every", "Grow on every Nth move; 0 is never.", 0, 1000, GROW_EVERY),
        *two_players.two_player_options(
            "Two snakes compete for the dots: WASD against the arrows."
        ),
    )
    keys = (*MOVE_KEYS, *SECOND_KEYS)
    real_time = True
    icon_sizes = ((16, 5), (32, 10))

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.names = two_players.player_names(deal)
        levels = dealing.levels_in(deal.material, len(self.names))
        source, grow_every = deal.material["kind"], deal.options["grow-every"]
        mazes = levels[0].title if source == "maze" else source
        self.contest: Contest
        if len(self.names) > 1:
            self.contest = Duel(
                self.names, levels[0], campaign.number_of(levels[0].title), grow_every
            )
            self.mark_unranked(two_players.UNRANKED)
            self._mazes = "two players" if source == "campaign" else f"two players, {mazes}"
            self._opens_levels = self._may_be_unwinnable = False
        else:
            self._opens_levels = source == "campaign"
            first = deal.options["level"] if self._opens_levels else 1
            self.contest = Solo(self.player, levels, first, grow_every, source == "maze")
            checksum = dealing.checksum_of(levels)
            is_ours = source in ("daily", "random") or checksum == campaign.CHECKSUM
            self._mazes = mazes if is_ours else f"{mazes} {checksum}"
            is_proved = source == "random" or (is_ours and grow_every == GROW_EVERY)
            self._may_be_unwinnable = not is_proved
        self.ending: view.Ending | None = None
        self._judge_maze()

    def update(self, action: str) -> None:
        contest = self.contest
        seat, move = two_players.whose_action(action, self.names)
        if move in DIRECTIONS:
            contest.players[seat].life.turn(move)
            if not contest.is_holding:
                self.ending = None
        elif action != "tick":
            second = ", 2 up, 2 down, 2 left, 2 right" if len(self.names) > 1 else ""
            raise unknown(action, self.actions + second)
        elif self.ending:
            self.animate()
        elif position := contest.tick():
            self.ending = view.Ending(contest, position)
            self.status = contest.status_of(contest.players[0])
            self._judge_maze()
        self.score = contest.players[0].score

    def observe(self) -> Json:
        warning = self.warning
        return self.contest.observe() | ({"warning": warning.message} if warning else {})

    def render(self, canvas: Canvas) -> None:
        view.view_of(self.contest).render(canvas, self.contest, self.ending, self.warning)

    def describe(self) -> str:
        return view.describe(self.contest, self.headline, self.ending, self.warning)

    # Before a round

    @classmethod
    def prepare(cls, seat: Seat) -> Json:
        return dealing.material_for(seat)

    @classmethod
    def draw_icon(cls, canvas: Canvas) -> None:
        scene.draw_icon(canvas)

    @classmethod
    def menu_option(cls, option: Option, memory: Memory) -> Option:
        return _level_option(campaign.reached(memory)) if option.name == "level" else option

    @classmethod
    def bot(cls, options: Options) -> Bot:
        two_players.check_alone(options)
        return RouteBot(options["grow-every"])

    # During a round

    @property
    def tick_rate(self) -> int:
        if self.ending:
            return view.FRAME_RATE
        return 0 if self.contest.is_idle else self.deal.options["speed"] or self.contest.level.speed

    def active_keys(self) -> Sequence[Key]:
        if len(self.names) == 1:
            return MOVE_KEYS
        first = [Key(way, (letter,), self.names[0]) for way, letter in WASD.items()]
        return [*first, *(key._replace(label=self.names[1]) for key in SECOND_KEYS)]

    def interpret(self, command: str) -> str | None:
        # Keys pressed in the moment after a crash were meant for the snake that is gone.
        return None if self.ending else command

    def animate(self) -> bool:
        if self.ending:
            self.ending.frame += 1
            if self.ending.frame == self.ending.frames:
                self.ending = None
        return self.ending is not None

    def _judge_maze(self) -> None:
        """Ask the solver about a maze as the snake enters it, so that looking never has to."""
        board = self.contest.board
        is_in_doubt = self._may_be_unwinnable and not board.dots_eaten
        self._proof = why_unwinnable(board.maze, self.contest.grow_every) if is_in_doubt else None

    @property
    def warning(self) -> Flaw | None:
        """Why this maze cannot be cleared in one life, until the snake sets off in it."""
        return self._proof if self._proof and self.contest.is_holding else None

    @property
    def headline(self) -> str:
        return "Score " + " : ".join(str(player.score) for player in self.contest.players)

    @property
    def fraction_done(self) -> float | None:
        return self.contest.fraction_done

    @property
    def mode(self) -> str:
        chosen = self.deal.options
        numbers = [option for option in self.options if isinstance(option, Number)]
        changed = [f"{n.name} {chosen[n.name]}" for n in numbers if chosen[n.name] != n.default]
        return ", ".join([self._mazes, *changed])

    def snapshot(self) -> Json:
        return self.contest.snapshot()

    def restore(self, snapshot: Json) -> None:
        self.contest.restore(snapshot)
        self._judge_maze()

    # After a round

    @property
    def verdict(self) -> str:
        return self.contest.verdict or super().verdict

    def results(self) -> list[str]:
        return self.contest.results()

    def share(self) -> str:
        return self.contest.share()

    def match_points(self) -> dict[str, int]:
        return two_players.points_for(self.names, self.contest.winner)

    def round_facts(self) -> Json:
        snake = self.contest.players[0].life.snake
        return {"level": self.contest.level_number, "length": len(snake)}

    def keep(self, seat: Seat) -> None:
        if self._opens_levels:
            campaign.reach(seat.own_memory, self.contest.level_number)

    def remark_on(self, action: str) -> Remark | None:
        player, board = self.contest.players[0], self.contest.board
        if action not in DIRECTIONS or not leaves_no_way_out(player.life, board, action):
            return None
        text = f"Turning {action} leaves the snake no way out."
        return Remark(text, is_mistake=True, is_fatal=player.lives == 1)
