"""Hangman: find the hidden word before the lives run out."""

from collections.abc import Callable, Sequence

from arcade import (
    Bot,
    Canvas,
    Console,
    Deal,
    Json,
    Key,
    Memory,
    Options,
    Remark,
    Seat,
)
from arcade.games.hangman.declarations import HangmanDeclarations
from arcade.games.hangman.files import gamestats, missed
from arcade.games.hangman.rules.round import ACTIONS, Round
from arcade.games.hangman.view import wording
from arcade.games.hangman.view.controls import Controls
from arcade.games.two_players import check_alone, points_for


class Hangman(HangmanDeclarations):
    """A `Round`, as the arcade plays, shows and keeps it."""

    actions = ACTIONS

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.round = Round(deal)
        self.player, self.score = self.round.guesser, self.round.score
        self.controls = Controls(self.round)
        self.frames_since_end = 0

    def update(self, action: str) -> None:
        self.round.apply(action, self.rng)
        self.status, self.score = self.round.status, self.round.score
        if action == "clue":
            self.mark_unranked("clue")

    @property
    def awaits_setup(self) -> bool:
        return self.round.awaits_word

    # What a player sees

    def observe(self) -> Json:
        seen = {
            "pattern": "".join(self.round.puzzle.pattern),
            "misses": self.round.puzzle.misses,
            "guessed": self.round.puzzle.latest_letters,
            "wrong_words": self.round.puzzle.latest_wrong_words,
            "lives_left": self.round.lives_left,
            "alphabet": self.round.alphabet,
            "has_clue": bool(self.round.dealt.clue),
        }
        word = self.round.puzzle.word if self.is_over else ""
        sometimes = {"clue": self.round.clue, "notice": self.round.notice, "word": word}
        return seen | {name: text for name, text in sometimes.items() if text}

    def render(self, canvas: Canvas) -> None:
        from arcade.games.hangman.view import scene

        scene.draw(canvas, self.round, self.controls, self.frames_since_end)

    def animate(self) -> bool:
        from arcade.games.hangman.view import scene

        self.frames_since_end += 1
        return scene.is_celebrating(self.round, self.frames_since_end)

    def describe(self) -> str:
        return wording.description(self.round)

    @property
    def verdict(self) -> str:
        return wording.verdict(self.round) or super().verdict

    def results(self) -> list[str]:
        return wording.results(self.round)

    def share(self) -> str:
        return wording.share(self.round)

    @property
    def headline(self) -> str:
        return wording.headline(self.round)

    @property
    def mode(self) -> str:
        return wording.mode(self.round)

    first_win_counts = True

    @property
    def progress(self) -> float:
        return self.fraction_done

    @property
    def fraction_done(self) -> float:
        return self.round.puzzle.fraction_found

    def remark_on(self, action: str) -> Remark | None:
        return wording.remark_on(self.round, action)

    # What a player types

    def takes(self, character: str) -> bool:
        return self.controls.takes(character)

    def active_keys(self) -> Sequence[Key]:
        return self.controls.active_keys()

    def interpret(self, command: str) -> str | None:
        return self.controls.interpret(command)

    def expand(self, line: str) -> str:
        return self.controls.expand(line)

    # Before and after a round

    @classmethod
    def prepare(cls, seat: Seat) -> Json:
        from arcade.games.hangman.files.dealing import deal

        gamestats.check(seat.options)
        return deal(seat).as_json()

    def snapshot(self) -> Json:
        return self.round.snapshot()

    def restore(self, snapshot: Json) -> None:
        self.round.restore(snapshot)

    def round_facts(self) -> Json:
        puzzle = self.round.puzzle
        wrong_words = puzzle.latest_wrong_words
        return {"word": puzzle.word, "misses": puzzle.misses, "wrong_words": wrong_words}

    def match_points(self) -> dict[str, int]:
        if not self.round.dealt.setter:
            return {}
        names = (self.round.dealt.setter, self.round.guesser)
        return points_for(names, self.round.winner if self.is_over else None)

    def keep(self, seat: Seat) -> None:
        if self.is_over:
            missed.keep(self.round, seat.own_memory)
            gamestats.record(seat, self.player, self.score)

    @classmethod
    def notes(cls, memory: Memory) -> list[str]:
        return missed.listing(memory)

    # Other ways to play

    bot_options = {"two-players": False, "practise": False, "lesson": False}

    @classmethod
    def bot(cls, options: Options) -> Bot:
        from arcade.games.hangman.bot import Guesser
        from arcade.games.hangman.files.sources import source_for

        check_alone(options)
        return Guesser(source_for(options).words)

    @classmethod
    def dialog(cls, options: Options) -> Callable[[Console], None] | None:
        from arcade.games.hangman.classic import converse

        return converse if options["classic"] else None

    @staticmethod
    def _teaching() -> object:
        """Return what makes lessons possible; see `arcade.play.lesson`."""
        from arcade.games.hangman.files import teaching

        return teaching
