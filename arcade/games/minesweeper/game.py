"""Minesweeper: open every cell that has no mine."""

from collections.abc import Callable, Sequence
from functools import cached_property

import arcade
from arcade import BadOption, Canvas, Json, Key, Options, Refused, Rng, Status
from arcade.games.common import Point, checksum, file_name
from arcade.games.minesweeper import rules, tiles, wording
from arcade.games.minesweeper.adviser import Adviser
from arcade.games.minesweeper.controls import Controls
from arcade.games.minesweeper.options import (
    DEBUG_KEY,
    JUMP_KEYS,
    NOT_WITH_A_FILE,
    ODDS_KEY,
    OPTIONS,
    ORDINARY_KEY,
    PLAY_KEYS,
    UNLABELLED_JUMP_KEYS,
    board_files,
    shape_of,
)
from arcade.games.minesweeper.rules import MINE, MOVES, Board
from arcade.games.minesweeper.view import ENDING_MS, RIPPLE_MS, View

_PAR_MS_A_REVEAL = 1500
LIVE = "unsettled"
"""The key in a deal's material that tells a new round from a replay, which never has it."""


class Minesweeper(arcade.Game):
    """One round. The board has the rules of a move; this class has those of the round."""

    name = "minesweeper"
    title = "Minesweeper"
    blurb = "Clear the field by logic, with hints, odds and no-guess boards."
    how_to_play = (
        "Open every cell that has no mine. A number counts the mines in the eight cells round it. "
        "The first click is safe, except on a loaded board. Once a number's mines are flagged, "
        "open it again to clear its other neighbours: that is a chord.\n"
        "Mouse: left opens, right flags, both chord. Hints explain the next step and odds show "
        "each cell's risk. They leave a round unranked, and so does showing the mines."
    )
    actions = "reveal X Y, flag X Y, chord X Y, hint, odds, debug"
    options = OPTIONS
    keys = (*PLAY_KEYS, DEBUG_KEY, *JUMP_KEYS, ORDINARY_KEY)
    icon_sizes = ((16, 5), (32, 10))
    timed = True
    is_slow_to_prepare = True  # A race's board needs no guess.
    fact_columns = {
        "three_bv_per_second": ("3BV/s", "{:.2f}"),
        "three_bv": ("3BV", ""),
        "three_bv_solved": ("Solved", ""),
        "efficiency": ("Efficiency", "{:.0%}"),
    }
    daily_options = {"difficulty": "intermediate", "no-guess": True}
    help_actions = ("hint", "odds", "debug")
    confirmed_commands = ("debug",)
    review_keys = (ODDS_KEY,)

    def __init__(self, deal: arcade.Deal) -> None:
        super().__init__(deal)
        self.is_live = LIVE in deal.material
        """Whether someone is playing. A replay does no needless search: it may be forged."""
        self.material = {key: value for key, value in deal.material.items() if key != LIVE}
        self.shape = rules.checked_shape(self.material) if self.material else shape_of(deal.options)
        self.board = Board(*self.shape)
        self.adviser = Adviser(self.board)
        self.controls = Controls(self.board, self.adviser)
        first = tuple(self.material["first"]) if "first" in self.material else None
        self.view = View(self.board, self.adviser, self.controls, first)
        self.board.last_move = first or self.board.last_move
        self.no_guess: bool = deal.options["no-guess"]
        self.search_failed = self.debug = False
        if deal.options["debug"]:
            self._toggle_debug()
        if self.material.keys() & {"file", "start"}:
            self._lay()
        if "start" in self.material:
            self.board.last_move = tuple(self.material["start"])
            self.board.reveal(self.board.last_move)
            self._judge()
        self._opened_by_deal = self.board.opened

    def update(self, action: str) -> None:
        opened = self.board.opened
        if move := self._move_in(action):
            self._move(*move)
        elif action == "hint":
            self.adviser.ask("hint")
            self.controls.follow_round()
            self.mark_unranked("hints")
        elif action == "odds":
            self.adviser.ask("odds")
            self.controls.shows_odds = True
            self.mark_unranked("odds")
        elif action == "debug":
            self._toggle_debug()
        elif action == "ordinary":
            self._allow_guessing()
        else:
            raise arcade.unknown(action, self.actions)
        self.view.has_ripple = self.board.opened > opened + 1
        if self.is_live or "on_progress" in vars(self):  # a replay too, if someone waits to see it
            self._work_ahead()

    def observe(self) -> Json:
        board = self.board
        seen = {
            "rows": board.rows.copy(),
            "mines_left": board.mines_left,
            "first_click": self.deal.options["first-click"],
        }
        if self.debug:
            seen["solution"] = board.solution.copy() if board.is_laid else None
        if board.exploded:
            seen["wrong_flags"] = sorted(map(list, board.wrong_flags))
        return seen | self.adviser.answer()

    def render(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self.debug, self.search_failed, self.is_live)

    @property
    def effect_length_ms(self) -> int:
        return ENDING_MS if self.is_over else RIPPLE_MS * self.view.has_ripple

    # The steps of an update

    def _move_in(self, action: str) -> tuple[str, Point] | None:
        """Return the verb and cell of a reveal, flag or chord, and None for any other action."""
        verb = action.partition(" ")[0]
        if verb not in MOVES:
            return None
        return verb, arcade.cell_in(action, self.board.width, self.board.height)

    def _move(self, verb: str, point: Point) -> None:
        """Make a move. The first reveal lays the mines, which is what makes it safe."""
        if verb == "reveal" and not self.board.is_laid and self.board[point].can_open:
            if "layout" not in self.material:
                self.material = {"layout": self._new_layout(point)}
            self._lay()
        try:
            self.board.move(verb, point)
        except Refused:
            self.wasted_actions += 1
            raise
        self.adviser.note_move()
        self.controls.follow_round()
        self._judge()

    def _lay(self) -> None:
        self.board.lay(rules.points_of(MINE, self.material["layout"]))

    def _new_layout(self, first: Point) -> list[str]:
        """Choose where the mines go, or refuse the click if a no-guess search fails."""
        opening = self.deal.options["first-click"] == "opening"
        if not self.no_guess:
            return self.shape.layout(rules.random_mines(self.board, first, opening, self.rng))
        if not self.is_live:
            raise Refused("The replay lacks its board.")
        layout = _without_guesses(self.shape, first, self.rng, opening, self.on_progress)
        self.search_failed = not layout
        if not layout:
            raise Refused("Found no board free of guesses. Try another cell, or choose 'ordinary'.")
        return layout

    def _judge(self) -> None:
        self.score, self.status = self.board.opened, self.board.status
        if self.is_over:
            self.board.show_mines()

    def _toggle_debug(self) -> None:
        self.debug = not self.debug
        self.adviser.question = ""
        self.mark_unranked("debug")

    def _allow_guessing(self) -> None:
        if self.board.is_laid or not self.no_guess:
            raise Refused("Only a no-guess round can be made ordinary, before its first click.")
        self.no_guess = self.search_failed = False
        self.adviser.question = ""

    def _work_ahead(self) -> None:
        """Work out and keep all that is about to be shown, so that showing it is quick."""
        _ = self.adviser.hint
        if self.board.exploded:
            _ = self.adviser.review, self._needed_reveals
        elif self.controls.shows_odds and not self.is_over:
            _ = self.adviser.odds

    def is_slow(self, action: str) -> bool:
        """Return whether an action may need the solver: for a board, advice, or a loss's review."""
        try:
            move = self._move_in(action)
        except Refused:
            return False
        if not move:
            return action in ("hint", "odds")
        if not self.board.opened_by(*move):
            return False
        may_search = self.no_guess and not self.board.is_laid
        return may_search or self.controls.shows_odds or self.board.is_fatal(*move)

    # Dealing

    @classmethod
    def prepare(cls, seat: arcade.Seat) -> Json:
        """Return the material, which has no `layout` if the first click is to settle that."""
        if seat.options["board"]:
            return {LIVE: True, **_board_from_file(seat.options)}
        shape = shape_of(seat.options)
        return {LIVE: True, **(_opened_board(shape, seat.seed) if seat.daily else {})}

    @property
    def mode(self) -> str:
        if "file" in self.material:
            return self._file_label
        traits = {
            "no guess": self.no_guess,
            "safe click": self.deal.options["first-click"] == "safe",
            "opened": "start" in self.material,
        }
        return ", ".join([self.shape.name, *(trait for trait, holds in traits.items() if holds)])

    @cached_property
    def _file_label(self) -> str:
        return f"{file_name(self.material['file'])} {checksum(self.material['layout'])}"

    # Keys and words

    @classmethod
    def draw_icon(cls, canvas: Canvas) -> None:
        tiles.draw_icon(canvas)

    def interpret(self, command: str) -> str | None:
        self.is_live = True  # a retry begins as a replay
        return self.controls.interpret(command)

    def active_keys(self) -> Sequence[Key]:
        offer = [ORDINARY_KEY] if self.search_failed else []
        jumps = JUMP_KEYS if self.view.may_scroll(self.debug) else UNLABELLED_JUMP_KEYS
        return [*offer, *PLAY_KEYS, DEBUG_KEY._replace(label=""), *jumps]

    def expand(self, line: str) -> str:
        return wording.spelt_out(line)

    def describe(self) -> str:
        return wording.describe(self.board, self.adviser, self.debug)

    @property
    def headline(self) -> str:
        mines = 0 if self.board.is_cleared else self.board.mines_left  # all are drawn flagged
        return f"Mines {mines}   Time {wording.clock(self.play_ms, is_final=self.is_over)}"

    # After the round

    @property
    def verdict(self) -> str:
        if self.status is Status.WON:
            return "Cleared!"
        return f"Boom! {wording.estimate(self.round_facts(), self.play_ms)}".strip()

    def results(self) -> list[str]:
        wasted = self.wasted_actions + self.board.idle_chords
        figures = wording.statistics(self.round_facts(), self.play_ms, wasted)
        return [figures, self.adviser.review.on_the_loss()] if self.board.exploded else [figures]

    def round_facts(self) -> Json:
        reveals = self._needed_reveals if self.board.is_laid else []
        clicks = self.board.clicks + self.wasted_actions
        return rules.three_bv_facts(self.board, reveals, clicks, self.play_ms)

    @cached_property
    def _needed_reveals(self) -> list[Point]:
        return rules.needed_reveals(self.board)

    def share(self) -> str:
        return wording.share(self.board, self.play_ms)

    @classmethod
    def par(cls, deal: arcade.Deal) -> float | None:
        """Allow a steady player's time for each reveal that the board still needs."""
        facts = cls(deal).round_facts()
        return _PAR_MS_A_REVEAL * (facts["three_bv"] - facts["three_bv_solved"]) or None

    # Reviews and races

    @property
    def awaits_setup(self) -> bool:
        return not (self.board.opened or self.is_over)

    @property
    def fraction_done(self) -> float:
        left_by_deal = self.board.safe_count - self._opened_by_deal
        return (self.board.opened - self._opened_by_deal) / left_by_deal if left_by_deal else 1

    def remark_on(self, action: str) -> arcade.Remark | None:
        move = self._move_in(action)
        if move and (review := self.adviser.review_ahead(*move)):
            return review.on_a_move(is_fatal=self.board.is_fatal(*move))
        return None

    # Saves, copies and bots

    def snapshot(self) -> Json:
        return {
            "rows": self.board.rows.copy(),
            "clicks": self.board.clicks,
            "idle_chords": self.board.idle_chords,
            "last_move": list(self.board.last_move),
            "debug": self.debug,
            "no_guess": self.no_guess,
            "shows_odds": self.controls.shows_odds,
        }

    def restore(self, snapshot: Json) -> None:
        board = self.board
        if "layout" in self.material and not board.is_laid:
            self._lay()
        board.restore(snapshot["rows"])
        # Saves from earlier releases hold the cursor in place of the last move.
        match snapshot["clicks"], snapshot.get("last_move", snapshot.get("cursor")):
            case int(clicks), [int(x), int(y)] if clicks >= 0 and board.contains((x, y)):
                board.clicks, board.last_move = clicks, (x, y)
            case _:
                raise ValueError("the saved clicks or last move do not fit the board")
        board.idle_chords = snapshot.get("idle_chords", 0)
        if not (isinstance(board.idle_chords, int) and 0 <= board.idle_chords <= board.clicks):
            raise ValueError("more of the saved clicks are wasted than were made")
        switches = snapshot["debug"], snapshot["no_guess"], snapshot["shows_odds"]
        if not all(isinstance(switch, bool) for switch in switches):
            raise ValueError("the saved switches must be true or false")
        if board.is_over:
            raise ValueError("the saved board has nothing left to open")
        self.debug, self.no_guess, self.controls.shows_odds = switches
        self.is_live = True
        self._work_ahead()

    def __getstate__(self) -> dict[str, object]:
        """Return what a copy or a pickle holds. The progress bar belongs to one screen."""
        return {name: value for name, value in vars(self).items() if name != "on_progress"}

    @classmethod
    def bot(cls, options: Options) -> arcade.Bot:
        from arcade.games.minesweeper.bot import MinesweeperBot  # with the solver

        return MinesweeperBot()


def _board_from_file(options: Options) -> Json:
    """Return a player's own `layout`, its `file`, and the `first` cell of a game recorded on it."""
    for name in NOT_WITH_A_FILE:
        if options[name] is not None and options[name] is not False:
            problem = f"A board file is played as it is. Leave out either board or {name}."
            raise BadOption(problem, about=("board", name))
    board = board_files().read_board(options["board"])
    material = {"layout": board.layout, "file": file_name(options["board"])}
    return material | ({"first": list(board.first)} if board.first else {})


def _opened_board(shape: rules.Shape, seed: int) -> Json:
    """Return a `layout` that needs no guess from the open cell `start`, for a daily or a race."""
    rng = Rng(seed)
    start = rng.between(1, shape.width - 2), rng.between(1, shape.height - 2)
    if not (layout := _without_guesses(shape, start, rng, True, lambda done: None)):
        problem = f"Found no {shape.name} board free of guesses. Choose fewer mines."
        raise BadOption(problem, about=("mines", "size", "difficulty"))
    return {"layout": layout, "start": list(start)}


def _without_guesses(
    shape: rules.Shape, first: Point, rng: Rng, opening: bool, progress: Callable[[float], None]
) -> list[str]:
    """Return a layout that logic can clear, if one is found. The search leaves `rng` as it is."""
    from arcade.games.minesweeper.no_guess import lay_without_guessing  # with the solver

    mines = lay_without_guessing(*shape, first, Rng(rng.state), opening, progress)
    return shape.layout(mines) if mines else []
