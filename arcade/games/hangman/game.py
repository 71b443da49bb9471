"""Hangman: find the hidden word before the lives run out."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from arcade import (
    BadOption,
    Bot,
    Canvas,
    Console,
    Deal,
    Game,
    Json,
    Key,
    Memory,
    Options,
    Refused,
    Seat,
    Status,
    quoted,
    unknown,
)
from arcade.games.hangman import gamestats, missed, wording
from arcade.games.hangman.alphabets import alphabet_for, check_script
from arcade.games.hangman.controls import Controls
from arcade.games.hangman.entries import MAX_LENGTH, normalise
from arcade.games.hangman.icon import draw_icon
from arcade.games.hangman.material import Material, can_be_played
from arcade.games.hangman.options import KEYS, OPTIONS
from arcade.games.hangman.puzzle import Puzzle

if TYPE_CHECKING:
    from arcade.games.hangman.view import View


class Hangman(Game):
    """One word, from the first guess to the last life."""

    name = "hangman"
    title = "Hangman"
    blurb = "Find the hidden word, letter by letter, before your lives run out."
    how_to_play = (
        "Type or click a letter to guess it. When you know the word, press Enter, type it and "
        "press Enter again. A wrong letter or word costs a life; a repeat costs nothing.\n"
        "Your stat is the letters in the word divided by the letters that you guessed, so solve "
        "it early. Every letter key is a guess: Tab pauses, and frees them."
    )
    actions = "guess C, solve WORD, clue"
    options = OPTIONS
    keys = KEYS
    asks_name = True

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.dealt = Material.checked(deal.material)
        self.player = self.dealt.guesser or deal.player
        self.puzzle = Puzzle(self.dealt.word)
        self.alphabet = self.dealt.alphabet
        self.lives: int = 0 if deal.options["classic"] else deal.options["lives"]
        self.clue = self.dealt.clue if self.dealt.source == deal.options["pack"] else ""
        """The clue, once it shows. Those of a pack show from the start."""
        self.remark = ""
        """What the last action did."""
        self.score = 0.0
        self.controls = Controls(self)

    # The rules

    def update(self, action: str) -> None:
        verb, _, text = action.partition(" ")
        if self.awaits_word:
            if verb != "hide":
                raise Refused(f"{self.dealt.setter} must hide a word first: hide WORD.")
            self._hide(normalise(text))
        elif verb == "guess":
            check_script(text, self.alphabet)
            found = self.puzzle.guess(text)
            self.remark = wording.after_letter(next(reversed(self.puzzle.guessed)), found)
        elif verb == "solve":
            self.puzzle.solve(text)
            self.remark = f"No, it is not {quoted(text)}." if self.puzzle.hidden else "That's it!"
        elif action == "clue":
            self._show_clue()
        else:
            raise unknown(action, self.actions)

        if not self.puzzle.hidden:
            self.status, self.score = Status.WON, self.puzzle.stat
        elif self.lives_left == 0:
            self.status = Status.LOST

    def _hide(self, word: str) -> None:
        if not can_be_played(word):
            raise Refused(f"The word needs a letter, and {MAX_LENGTH} characters at most.")
        self.puzzle = Puzzle(word)
        self.alphabet = alphabet_for(word, (), self.rng)
        self.remark = f"Over to you, {self.player}."

    def _show_clue(self) -> None:
        if not self.dealt.clue:
            raise Refused("This word has no clue.")
        if self.clue:
            raise Refused("The clue is already showing.")
        self.clue, self.remark, self.unranked = self.dealt.clue, "", "clue"

    @property
    def awaits_word(self) -> bool:
        """Whether one of two players has yet to hide a word."""
        return not self.puzzle.word

    @property
    def lives_left(self) -> int | None:
        """How many more misses lose the round, or None if there is no limit."""
        return self.lives - self.puzzle.misses if self.lives else None

    # What a player sees

    @property
    def notice(self) -> str:
        """What the deal had to say, until play begins."""
        return "" if self.puzzle.guessed or self.remark else self.dealt.notice

    def observe(self) -> Json:
        seen = {
            "pattern": "".join(self.puzzle.pattern),
            "misses": self.puzzle.misses,
            "guessed": list(self.puzzle.guessed),
            "wrong_words": list(self.puzzle.wrong_words.values()),
            "lives_left": self.lives_left,
            "alphabet": self.alphabet,
            "has_clue": bool(self.dealt.clue),
        }
        word = self.puzzle.word if self.is_over else ""
        sometimes = {"clue": self.clue, "notice": self.notice, "word": word}
        return seen | {name: text for name, text in sometimes.items() if text}

    @cached_property
    def view(self) -> "View":
        """The drawing, which the menu, text mode and bots never need to import."""
        from arcade.games.hangman.view import View

        return View(self)

    def render(self, canvas: Canvas) -> None:
        self.view.draw(canvas)

    def animate(self) -> bool:
        return self.view.animate()

    @classmethod
    def draw_icon(cls, canvas: Canvas) -> None:
        draw_icon(canvas)

    def describe(self) -> str:
        return wording.description(self)

    @property
    def verdict(self) -> str:
        winner = self.player if self.status is Status.WON else self.dealt.setter
        return f"{winner} wins!" if self.dealt.setter else super().verdict

    def results(self) -> list[str]:
        return wording.results(self)

    def share(self) -> str:
        return wording.share(self)

    @property
    def headline(self) -> str:
        return f"Stat {self.score}" if self.is_over else wording.lives(self)

    @property
    def mode(self) -> str:
        return wording.mode(self)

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
        from arcade.games.hangman.dealing import deal

        return deal(seat).as_json()

    def snapshot(self) -> Json:
        return {
            "word": self.puzzle.word,
            "alphabet": self.alphabet,
            "guessed": list(self.puzzle.guessed),
            "wrong_words": list(self.puzzle.wrong_words.values()),
            "clue": self.clue,
            "remark": self.remark,
        }

    def restore(self, snapshot: Json) -> None:
        self.puzzle = Puzzle(snapshot["word"])
        for letter in snapshot["guessed"]:
            self.puzzle.guess(letter)
        for word in snapshot["wrong_words"]:
            self.puzzle.solve(word)
        self.alphabet = snapshot["alphabet"]
        self.clue, self.remark = snapshot["clue"], snapshot["remark"]

    def keep(self, seat: Seat) -> None:
        if self.status is Status.WON:
            missed.forget(self.player, seat.memory, self.puzzle.word)
        elif self.status is Status.LOST:
            missed.remember(self.player, seat.memory, self.puzzle.word, self.dealt.clue)
        if self.is_over:
            gamestats.record(seat, self.player, self.score)

    @classmethod
    def notes(cls, memory: Memory) -> list[str]:
        return missed.listing(memory)

    # Other ways to play

    bot_options = {"two-players": False, "practise": False}

    @classmethod
    def bot(cls, options: Options) -> Bot:
        from arcade.games.hangman.bot import Guesser
        from arcade.games.hangman.sources import source_for

        if options["two-players"]:
            raise BadOption("The bot plays alone: drop --two-players.")
        return Guesser(source_for(options).words)

    @classmethod
    def dialog(cls, options: Options) -> Callable[[Console], None] | None:
        from arcade.games.hangman.classic import converse

        return converse if options["classic"] else None
