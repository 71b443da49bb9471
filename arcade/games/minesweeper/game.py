"""Minesweeper: open every cell that has no mine."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from arcade import (
    Bot,
    Canvas,
    Deal,
    Json,
    Key,
    Options,
    Refused,
    Remark,
    Seat,
    Status,
    cell_in,
    unknown,
)
from arcade.games.common import Point, checksum, file_name
from arcade.games.minesweeper.declarations import MinesweeperDeclarations
from arcade.games.minesweeper.files import material
from arcade.games.minesweeper.options import JUMP_KEYS, ODDS_KEY, ORDINARY_KEY, PLAY_KEYS, shape_of
from arcade.games.minesweeper.rules import laying, three_bv
from arcade.games.minesweeper.rules.adviser import Adviser
from arcade.games.minesweeper.rules.board import MOVES, Board
from arcade.games.minesweeper.rules.shape import checked_shape, layout_of, mines_in
from arcade.games.minesweeper.view import controls, remarks, wording

if TYPE_CHECKING:
    from arcade.games.minesweeper.view.drawing import View


class Minesweeper(MinesweeperDeclarations):
    """One round. The board has the rules of a move; this class has those of the round."""

    review_keys = (ODDS_KEY,)
    help_actions = ("hint", "odds", "debug")
    confirmed_commands = ("debug",)
    daily_options = {"difficulty": "intermediate", "no-guess": True}

    @classmethod
    def prepare(cls, seat: Seat) -> Json:
        return material.dealt(seat)

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        is_settled = bool(deal.material.keys() - {material.UNSETTLED})
        self.shape = checked_shape(deal.material) if is_settled else shape_of(deal.options)
        self.board = Board(*self.shape)
        self.adviser = Adviser(self.board)
        self.controls = controls.Controls(self.board, self.adviser)
        self._first = tuple(self.material["first"]) if "first" in self.material else None
        self.board.last_move = self._first or self.board.last_move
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

    # The rules

    def update(self, action: str) -> None:
        verb = action.partition(" ")[0]
        if verb in MOVES:
            self._move(verb, cell_in(action, self.board.width, self.board.height))
        elif action in ("hint", "odds"):
            self._ask(action)
        elif action == "debug":
            self._toggle_debug()
        elif action == "ordinary":
            self._allow_guessing()
        else:
            raise unknown(action, self.actions)

    def _move(self, verb: str, point: Point) -> None:
        """The mines are laid at the first reveal, if at all, which is what makes it safe."""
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
        self._judge()

    def _lay(self) -> None:
        self.board.lay(mines_in(self.material["layout"]))

    def _new_layout(self, first: Point) -> list[str]:
        board, opening = self.board, self.deal.options["first-click"] == "opening"
        if not self.no_guess:
            mines = laying.at_random(board, first, opening, self.rng)
        elif material.UNSETTLED in self.material:
            mines = laying.proved(board, first, opening, self.rng, self.on_progress)
        else:
            raise Refused("The replay lacks its board.")
        self.search_failed = not mines
        if not mines:
            raise Refused("Found no board free of guesses. Try another cell, or choose 'ordinary'.")
        return layout_of(board.width, board.height, mines)

    def _judge(self) -> None:
        self.score, self.status = self.board.opened, self.board.status
        if self.is_over:
            self.board.show_mines()

    def _ask(self, question: str) -> None:
        self.adviser.ask(question)
        self.mark_unranked("hints" if question == "hint" else "odds")

    def _toggle_debug(self) -> None:
        self.debug = not self.debug
        self.adviser.question = ""
        self.mark_unranked("debug")

    def _allow_guessing(self) -> None:
        if self.board.is_laid or not self.no_guess:
            raise Refused("Only a no-guess round can be made ordinary, before its first click.")
        self.no_guess = self.search_failed = False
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

    @cached_property
    def view(self) -> "View":
        """The picture, which a script or a bot never needs."""
        from arcade.games.minesweeper.view.drawing import View

        return View(self.board, self.adviser, self.controls, self._first)

    def render(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self.debug, self.play_ms, self.search_failed)

    def interpret(self, command: str) -> str | None:
        return self.controls.interpret(command)

    def expand(self, line: str) -> str:
        return wording.spelt_out(line)

    def active_keys(self) -> Sequence[Key]:
        offer = [ORDINARY_KEY] if self.search_failed else []
        return [*offer, *PLAY_KEYS, *(JUMP_KEYS if self.view.scrolls else ())]

    @property
    def headline(self) -> str:
        time = wording.clock(self.play_ms, is_final=self.is_over)
        return f"Mines {wording.counter(self.board)}   Time {time}"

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

    # After the round

    @property
    def verdict(self) -> str:
        return "Cleared!" if self.status is Status.WON else "Boom!"

    def results(self) -> list[str]:
        figures = wording.statistics(self.round_facts(), self.play_ms)
        return (
            [figures, remarks.on_the_loss(self.adviser.review)]
            if self.board.exploded
            else [figures]
        )

    def round_facts(self) -> Json:
        reveals = self._needed_reveals if self.board.is_laid else []
        clicks = self.board.clicks + self.wasted_actions
        return three_bv.facts(self.board, reveals, clicks, self.play_ms)

    @cached_property
    def _needed_reveals(self) -> list[Point]:
        return three_bv.needed_reveals(self.board)

    def share(self) -> str:
        return wording.share(self.board, self.round_facts()["clicks"], self.play_ms)

    # Reviews and races

    @property
    def awaits_setup(self) -> bool:
        return not (self.board.opened or self.is_over)

    @property
    def fraction_done(self) -> float:
        return self.board.opened / self.board.safe_count

    def remark_on(self, action: str) -> Remark | None:
        verb = action.partition(" ")[0]
        if verb not in MOVES:
            return None
        point = cell_in(action, self.board.width, self.board.height)
        if review := self.adviser.review_ahead(verb, point):
            is_fatal = not self.board.mines.isdisjoint(self.board.opened_by(verb, point))
            return remarks.on_a_move(review, is_fatal=is_fatal)
        return None

    # Saves and bots

    def snapshot(self) -> Json:
        return {
            "rows": self.board.rows.copy(),
            "clicks": self.board.clicks,
            "debug": self.debug,
            "no_guess": self.no_guess,
            "cursor": list(self.controls.aim[0]),
            "shows_odds": self.controls.shows_odds,
        }

    def restore(self, snapshot: Json) -> None:
        if "layout" not in self.material:
            self.material = {material.UNSETTLED: True}  # which saves of version 1 lack
        elif not self.board.is_laid:
            self._lay()
        self.board.restore(snapshot["rows"])
        self.board.clicks = snapshot["clicks"]
        self.debug = snapshot["debug"]
        self.no_guess = snapshot["no_guess"]
        self.controls.point_at(tuple(snapshot["cursor"]))
        self.controls.show_odds(snapshot["shows_odds"])

    @classmethod
    def bot(cls, options: Options) -> Bot:
        from arcade.games.minesweeper.bot import MinesweeperBot

        return MinesweeperBot()
