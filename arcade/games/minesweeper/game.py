"""Minesweeper: open every cell that has no mine."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

import arcade
from arcade import BadOption, Canvas, Json, Key, Options, Refused, Rng, Status
from arcade.games.common import Point, checksum, file_name
from arcade.games.minesweeper import rules, tiles
from arcade.games.minesweeper.adviser import Adviser
from arcade.games.minesweeper.controls import LOOK_AHEAD, Controls
from arcade.games.minesweeper.options import NOT_WITH_A_FILE, OPTIONS, board_files, shape_of
from arcade.games.minesweeper.rules import MINE, MOVES, Board
from arcade.games.minesweeper.view import View

_ODDS_KEY = Key("odds", ("%",), "odds")
_PLAY_KEYS = (
    *arcade.MOVE_KEYS,
    Key("reveal", ("space", "enter"), "open"),
    Key("flag", ("f",), "flag"),
    Key("hint", ("/",), "hint"),
    _ODDS_KEY,
)
_DEBUG_KEY = Key("debug", ("x",), "debug: see mines")
_JUMPS = {"left": "home", "up": "pageup", "down": "pagedown", "right": "end"}
_JUMP_KEYS = tuple(Key(f"jump-{way}", (name,), "jump") for way, name in _JUMPS.items())
_UNLABELLED_JUMP_KEYS = tuple(key._replace(label="") for key in _JUMP_KEYS)
_ORDINARY_KEY = Key("ordinary", ("!",), "ordinary board")
_SHORT_VERBS = {"": "reveal", "r": "reveal", "f": "flag", "c": "chord"}
_SQUARES = 10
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
    keys = (*_PLAY_KEYS, _DEBUG_KEY, *_JUMP_KEYS, _ORDINARY_KEY)
    icon_sizes = ((16, 5), (32, 10))
    draw_icon = staticmethod(tiles.draw_icon)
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
    review_keys = (_ODDS_KEY,)

    def __init__(self, deal: arcade.Deal) -> None:
        super().__init__(deal)
        self.is_live = LIVE in deal.material
        """Whether someone is playing. A replay does no needless search: it may be forged."""
        self.material = {key: value for key, value in deal.material.items() if key != LIVE}
        self.shape = rules.checked_shape(self.material) if self.material else shape_of(deal.options)
        self.board = Board(*self.shape)
        self.adviser = Adviser(self.board)
        self.controls = Controls(self.board)
        self.view = View(self.board, self.adviser, self.controls)
        self.no_guess: bool = deal.options["no-guess"]
        self.debug: bool = deal.options["debug"]
        self.unranked = "debug" if self.debug else ""
        self.search_failed = False
        if self.material.keys() & {"file", "start"}:
            self._lay()
        if "first" in self.material:
            self.adviser.marked = self.board.last_move = tuple(self.material["first"])
        if "start" in self.material:
            self.board.last_move = tuple(self.material["start"])
            self.board.reveal(self.board.last_move)
        self.controls.cursor = self.board.last_move
        self.score, self.status = self.board.opened, self.board.status
        self._opened_by_deal = self.board.opened

    def update(self, action: str) -> None:
        opened_before = self.board.opened
        if move := self._move_in(action):
            self._move(*move)
        elif action in self.help_actions:
            if action == "debug":
                self.debug = not self.debug
            self.mark_unranked("hints" if action == "hint" else action)
        elif action != "ordinary":
            raise arcade.unknown(action, self.actions)
        elif self.no_guess and not self.board.is_laid:
            self.no_guess = self.search_failed = False
        else:
            raise Refused("Only a no-guess round can be made ordinary, before its first click.")
        newly_opened = self.board.opened - opened_before
        self._advise(action, has_moved=bool(move), has_opened=newly_opened > 0)
        self.view.has_ripple = newly_opened > 1
        self.score, self.status = self.board.opened, self.board.status
        if self.status is Status.WON and opened_before == self._opened_by_deal:
            self.mark_unranked("won in one click")  # Nobody could beat its time of 0.00 s.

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
            seen["wrong_flags"] = list(map(list, board.wrong_flags))
        return seen | self.adviser.answer()

    def render(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self.debug, self.is_live)

    @property
    def effect_length_ms(self) -> int:
        return self.view.effect_length_ms

    # The steps of an update

    def _move_in(self, action: str) -> tuple[str, Point] | None:
        """Return the verb and cell of a reveal, flag or chord, and None for any other action."""
        verb = action.partition(" ")[0]
        if verb not in MOVES:
            return None
        return verb, arcade.cell_in(action, self.board.width, self.board.height)

    def _move(self, verb: str, point: Point) -> None:
        """Make a move. The first reveal lays the mines, which is what makes it safe."""
        if verb == "reveal" and not self.board.is_laid and self.board.opened_by(verb, point):
            if "layout" not in self.material:
                self.material = {"layout": self._new_layout(point)}
            self._lay()
        try:
            self.board.move(verb, point)
        except Refused:
            self.wasted_actions += 1
            raise
        self.controls.cursor, self.controls.margin = point, 0

    def _advise(self, action: str, *, has_moved: bool, has_opened: bool) -> None:
        """Bring the advice up to date. A player's is worked out here, where it may be slow."""
        self.adviser.follow(action, has_moved=has_moved, has_opened=has_opened)
        if self.is_live:
            _ = self.adviser.odds  # asks the solver now, so that drawing is quick
            if hint := self.adviser.hint:
                self.controls.cursor, self.controls.margin = hint.point, LOOK_AHEAD
        elif has_opened:  # A log does not say when the odds were put away.
            self.adviser.shows_odds = False

    def _lay(self) -> None:
        self.board.lay(rules.points_of(MINE, self.material["layout"]))

    def _new_layout(self, first: Point) -> list[str]:
        """Choose where the mines go, or refuse the click if a no-guess search fails."""
        opening = self.deal.options["first-click"] == "opening"
        if not self.no_guess:
            return self.shape.layout(rules.random_mines(self.board, first, opening, self.rng))
        if not self.is_live:
            raise Refused("The replay lacks its board.")
        from arcade.games.minesweeper.no_guess import lay_without_guessing  # with the solver

        rng = Rng(self.rng.state)  # a copy, since a refusal must change nothing
        layout = lay_without_guessing(self.shape, first, rng, opening, self.on_progress)
        self.search_failed = not layout
        if not layout:
            raise Refused("Found no board free of guesses. Try another cell, or choose 'ordinary'.")
        return layout

    def is_slow(self, action: str) -> bool:
        """Return whether an action may need the solver: for a board, advice, or a loss's review."""
        with suppress(Refused):
            if (move := self._move_in(action)) and self.board.opened_by(*move):
                may_search = self.no_guess and not self.board.is_laid
                return may_search or self.adviser.shows_odds or self.board.is_fatal(*move)
        return self.is_live and action in ("hint", "odds")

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

    def interpret(self, command: str) -> str | None:
        self.is_live = True  # a retry begins as a replay
        if command == "odds" and self.adviser.shows_odds:
            self.adviser.shows_odds = False
            return None
        return self.controls.interpret(command)

    def active_keys(self) -> Sequence[Key]:
        offer = [_ORDINARY_KEY] if self.search_failed else []
        may_scroll = self.shape.width > 30 or self.shape.height > 16
        jumps = _JUMP_KEYS if may_scroll else _UNLABELLED_JUMP_KEYS
        return [*offer, *_PLAY_KEYS, _DEBUG_KEY._replace(label=""), *jumps]

    def expand(self, line: str) -> str:
        match line.lower().split():
            case [*verb, x, y] if (x + y).isdecimal() and " ".join(verb) in _SHORT_VERBS:
                return f"{_SHORT_VERBS[' '.join(verb)]} {x} {y}"
        return line

    def describe(self) -> str:
        return self.view.describe(self.debug)

    @property
    def headline(self) -> str:
        mines = 0 if self.status is Status.WON else self.board.mines_left  # all are drawn flagged
        clock = "" if self.is_over else f"   Time {_clock(self.play_ms // 1000)}"  # see `results`
        return f"Mines {mines}{clock}"

    # After the round

    @property
    def verdict(self) -> str:
        if self.status is Status.WON:
            return "Cleared!"
        facts = self.round_facts()
        if facts["three_bv_solved"] < 2 or not self.play_ms:
            return "Boom!"
        seconds = round(facts["three_bv"] / facts["three_bv_per_second"])
        return f"Boom! At that pace the board would have taken {_clock(seconds)}"

    def results(self) -> list[str]:
        facts, wasted = self.round_facts(), self.wasted_actions + self.board.idle_chords
        solved, total = facts["three_bv_solved"], facts["three_bv"]
        figures = [
            f"{self.play_ms / 1000:.2f} s",
            f"3BV {total}" if solved == total else f"3BV {solved}/{total}",
            f"3BV/s {facts['three_bv_per_second']:.2f}" if self.play_ms else "3BV/s -",
            f"clicks {facts['clicks']}" + (f" ({wasted} wasted)" if wasted else ""),
            f"efficiency {facts['efficiency']:.0%}",
        ]
        return ["  ".join(figures), *([self.adviser.on_the_loss] if self.board.exploded else [])]

    def round_facts(self) -> Json:
        reveals = self._needed_reveals if self.board.is_laid else []
        solved = sum(self.board[point].is_open for point in reveals)
        clicks = self.board.clicks + self.wasted_actions
        return {
            "three_bv_per_second": 1000 * solved / self.play_ms if self.play_ms else 0.0,
            "three_bv": len(reveals),
            "three_bv_solved": solved,
            "clicks": clicks,
            "efficiency": solved / max(clicks, 1),
        }

    @cached_property
    def _needed_reveals(self) -> list[Point]:
        return rules.needed_reveals(self.board)

    def share(self) -> str:
        """Return squares that show how much was cleared, and not where."""
        if self.status is Status.WON:
            return f"{'🟩' * _SQUARES} cleared in {self.play_ms / 1000:.2f} s"
        cleared = 100 * self.board.opened // self.board.safe_count
        squares = "🟩" * min(cleared * _SQUARES // 100, _SQUARES - 1) + "🟥"
        return f"{squares.ljust(_SQUARES, '⬛')} boom, {cleared}% cleared"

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
        return move and self.adviser.remark_on(*move)

    # Saves, copies and bots

    def snapshot(self) -> Json:
        return {
            "rows": self.board.rows.copy(),
            "clicks": self.board.clicks,
            "idle_chords": self.board.idle_chords,
            "last_move": list(self.board.last_move),
            "debug": self.debug,
            "no_guess": self.no_guess,
            "shows_odds": self.adviser.shows_odds,
        }

    def restore(self, snapshot: Json) -> None:
        # Saves from earlier releases hold the cursor in place of the last move.
        match {"idle_chords": 0, "last_move": snapshot.get("cursor")} | snapshot:
            case {
                "clicks": int(clicks),
                "idle_chords": int(idle_chords),
                "last_move": [int(x), int(y)],
                "debug": bool(debug),
                "no_guess": bool(no_guess),
                "shows_odds": bool(shows_odds),
            } if 0 <= idle_chords <= clicks and self.board.contains((x, y)):
                self.board.clicks, self.board.idle_chords = clicks, idle_chords
                self.controls.cursor = self.board.last_move = x, y
                self.debug, self.no_guess, self.is_live = debug, no_guess, True
            case _:
                raise ValueError("the saved clicks, last move or switches make no sense")
        if "layout" in self.material:
            self._lay()
        self.board.restore(snapshot["rows"])
        self.adviser.shows_odds = shows_odds
        if self.board.opened:
            self.adviser.marked = None

    @classmethod
    def bot(cls, options: Options) -> arcade.Bot:
        from arcade.games.minesweeper.bot import MinesweeperBot  # with the solver

        return MinesweeperBot()


def _clock(seconds: int) -> str:
    return "{}:{:02}".format(*divmod(seconds, 60))


def _board_from_file(options: Options) -> Json:
    """Return a player's own `layout`, its `file`, and the `first` cell of a game recorded on it."""
    for name in NOT_WITH_A_FILE:
        if options[name]:
            problem = f"A board file is played as it is. Leave out either board or {name}."
            raise BadOption(problem, about=("board", name))
    board = board_files().read_board(options["board"])
    material = {"layout": board.layout, "file": file_name(options["board"])}
    return material | ({"first": list(board.first)} if board.first else {})


def _opened_board(shape: rules.Shape, seed: int) -> Json:
    """Return a `layout` that needs no guess from the open cell `start`, for a daily or a race."""
    from arcade.games.minesweeper.no_guess import lay_without_guessing  # with the solver

    rng = Rng(seed)
    start = rng.between(1, shape.width - 2), rng.between(1, shape.height - 2)
    if not (layout := lay_without_guessing(shape, start, rng)):
        problem = f"Found no {shape.name} board free of guesses. Choose fewer mines."
        raise BadOption(problem, about=("mines", "size", "difficulty"))
    return {"layout": layout, "start": list(start)}
