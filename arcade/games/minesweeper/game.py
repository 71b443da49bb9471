"""Minesweeper: open every cell that has no mine."""

from collections.abc import Sequence
from functools import cached_property

from arcade import (
    Bot,
    Canvas,
    Deal,
    Game,
    Json,
    Key,
    Options,
    Refused,
    Seat,
    Status,
    cell_in,
    unknown,
)
from arcade.games.minesweeper import decoration, laying, material, three_bv, wording
from arcade.games.minesweeper.adviser import Adviser
from arcade.games.minesweeper.board import Board
from arcade.games.minesweeper.cell import Place
from arcade.games.minesweeper.options import JUMP_KEYS, OPTIONS, ORDINARY_KEY, PLAY_KEYS, shape_of
from arcade.games.minesweeper.view import View


class Minesweeper(Game):
    """One round. The board has the rules of a move; this class has those of the round."""

    name = "minesweeper"
    title = "Minesweeper"
    blurb = "Clear the field by logic, with hints, odds and no-guess boards."
    how_to_play = (
        "Open every cell that has no mine. A number counts the mines in the eight cells round it. "
        "The first click is safe, except on a loaded board. Once a number's mines are flagged, "
        "open it again to clear its other neighbours: that is a chord.\n"
        "Mouse: left opens or chords, right flags. Hints explain the next step and odds show each "
        "cell's risk; they and debug leave a round unranked. If no board free of guesses is "
        "found, 'ordinary' deals one that may need a guess."
    )
    actions = "reveal X Y, flag X Y, chord X Y, hint, odds, debug"
    options = OPTIONS
    keys = (*PLAY_KEYS, *JUMP_KEYS, ORDINARY_KEY)
    timed = True
    daily_options = {"difficulty": "intermediate", "no-guess": True}

    @classmethod
    def prepare(cls, seat: Seat) -> Json:
        if seat.options["board"]:
            return material.from_file(seat.options)
        shape = shape_of(seat.options)
        return material.daily(shape, seat.seed) if seat.daily else material.Unlaid()

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.shape = (
            material.checked_shape(deal.material) if deal.material else shape_of(deal.options)
        )
        self.board = Board(*self.shape)
        self.adviser = Adviser(self.board)
        self.view = View(self.board, self.adviser)
        self.no_guess: bool = deal.options["no-guess"]
        self._may_search = isinstance(deal.material, material.Unlaid)
        """False in a replay: a true one brings its board, and a forged one could hang."""
        self.clicks = 0
        self.debug = False
        if deal.options["debug"]:
            self._toggle_debug()
        if "file" in self.material or "start" in self.material:
            self._lay()
        if "start" in self.material:
            self._start_opened(tuple(self.material["start"]))

    def _start_opened(self, start: Place) -> None:
        self.board.reveal(start)
        self.view.point_at(start)
        self._judge()

    # The rules

    def update(self, action: str) -> None:
        verb = action.partition(" ")[0]
        if verb in ("reveal", "flag", "chord"):
            self._move(verb, cell_in(action, self.board.width, self.board.height))
        elif action in ("hint", "odds"):
            self._ask(action)
        elif action == "debug":
            self._toggle_debug()
        elif action == "ordinary":
            self._allow_guessing()
        else:
            raise unknown(action, self.actions)

    def _move(self, verb: str, place: Place) -> None:
        before = self.board.rows.copy()
        if verb == "reveal":
            self._reveal(place)
        elif verb == "flag":
            self.board.flag(place)
        else:
            self.board.chord(place)
        self.clicks += 1
        self.adviser.note_move(before)
        self.view.point_at(place)
        self._judge()

    def _reveal(self, place: Place) -> None:
        """The mines are laid only now, if at all, which is what makes the first click safe."""
        if not self.board.is_laid:
            self.board.check_can_reveal(place)
            self.material = self.material or {"layout": self._new_layout(place)}
            self._lay()
        self.board.reveal(place)

    def _lay(self) -> None:
        self.board.lay(material.mines_in(self.material["layout"]))

    def _new_layout(self, first: Place) -> list[str]:
        board, opening = self.board, self.deal.options["first-click"] == "opening"
        if not self.no_guess:
            mines = laying.at_random(board, first, opening, self.rng)
        elif self._may_search:
            mines = laying.proved(board, first, opening, self.rng, self.on_progress)
        else:
            raise Refused("The replay lacks its board.")
        self.view.offers_ordinary = not mines
        if not mines:
            raise Refused("Found no board free of guesses. Try another cell, or choose 'ordinary'.")
        return material.layout_of(board.width, board.height, mines)

    def _judge(self) -> None:
        """A mine loses. Opening every safe cell wins, flags or none."""
        self.score = self.board.opened
        if self.board.exploded:
            self.status = Status.LOST
        elif self.board.is_cleared:
            self.status = Status.WON
        if self.is_over:
            self.board.show_mines()

    def _ask(self, question: str) -> None:
        self.adviser.ask(question)
        self.view.shows_odds |= question == "odds"
        self.unranked = self.unranked or ("hints" if question == "hint" else "odds")

    def _toggle_debug(self) -> None:
        self.debug = not self.debug
        self.adviser.question = ""
        self.unranked = self.unranked or "debug"

    def _allow_guessing(self) -> None:
        if self.board.is_laid or not self.no_guess:
            raise Refused("Only a no-guess round can be made ordinary, before its first click.")
        self.no_guess = self.view.offers_ordinary = False
        self.adviser.question = ""

    # What the player sees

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

    def describe(self) -> str:
        return "\n".join(wording.describe(self.board, self.adviser, self.debug))

    def render(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self.debug, self.play_ms, is_new=not self.clicks)

    def interpret(self, command: str) -> str | None:
        return self.view.interpret(command)

    def expand(self, line: str) -> str:
        return wording.spelt_out(line)

    def active_keys(self) -> Sequence[Key]:
        offer = [ORDINARY_KEY] if self.view.offers_ordinary else []
        return [*offer, *PLAY_KEYS, *(JUMP_KEYS if self.view.scrolls else ())]

    @property
    def headline(self) -> str:
        return f"Mines {self.view.counter}   Time {wording.clock(self.play_ms)}"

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
        return material.file_label(self.material)

    @classmethod
    def draw_icon(cls, canvas: Canvas) -> None:
        decoration.draw_icon(canvas)

    # After the round

    @property
    def verdict(self) -> str:
        return "Cleared!" if self.status is Status.WON else "Boom!"

    def results(self) -> list[str]:
        figures = wording.statistics(self._three_bv, self.clicks, self.play_ms)
        return [figures, self.adviser.review.verdict] if self.board.exploded else [figures]

    @cached_property
    def _three_bv(self) -> tuple[int, int]:
        return three_bv.progress(self.board)

    def share(self) -> str:
        return wording.share(self.board, self.clicks, self.play_ms)

    # Saves and bots

    def snapshot(self) -> Json:
        return {
            "rows": self.board.rows.copy(),
            "clicks": self.clicks,
            "debug": self.debug,
            "no_guess": self.no_guess,
            "cursor": list(self.view.cursor),
            "shows_odds": self.view.shows_odds,
        }

    def restore(self, snapshot: Json) -> None:
        if self.material and not self.board.is_laid:
            self._lay()
        self.board.restore(snapshot["rows"])
        self._may_search = True
        self.clicks = snapshot["clicks"]
        self.debug = snapshot["debug"]
        self.no_guess = snapshot["no_guess"]
        self.view.point_at(tuple(snapshot["cursor"]))
        self.view.shows_odds = snapshot["shows_odds"]

    @classmethod
    def bot(cls, options: Options) -> Bot:
        from arcade.games.minesweeper.bot import MinesweeperBot

        return MinesweeperBot()
