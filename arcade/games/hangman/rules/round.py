"""One word, from the first guess to the last life."""

from arcade import Deal, Json, Refused, Rng, Status, quoted, unknown
from arcade.games.hangman.rules.alphabets import alphabet_for, check_script
from arcade.games.hangman.rules.entries import MAX_LENGTH, normalise
from arcade.games.hangman.rules.material import Material, can_be_played
from arcade.games.hangman.rules.puzzle import Puzzle

ACTIONS = "guess C, solve WORD, clue"


class Round:
    """The puzzle, with the lives and the clue that go with it."""

    def __init__(self, deal: Deal) -> None:
        self.options = deal.options
        self.dealt = Material.checked(deal.material)
        self.guesser = self.dealt.guesser or deal.player
        self.puzzle = Puzzle(self.dealt.word)
        self.alphabet = self.dealt.alphabet
        self.lives: int = 0 if deal.options["classic"] else deal.options["lives"]
        self.clue = self.dealt.clue if self.dealt.source == deal.options["pack"] else ""
        """The clue, once it shows. Those of a pack show from the start."""
        self.remark = ""
        """What the last action did."""
        self.status, self.score = Status.PLAYING, 0.0

    def apply(self, action: str, rng: Rng) -> None:
        """Carry out an action, or raise `Refused` and change nothing."""
        verb, _, text = action.partition(" ")
        if self.awaits_word:
            if verb != "hide":
                raise Refused(f"{self.dealt.setter} must hide a word first: hide WORD.")
            self._hide(normalise(text), rng)
        elif verb == "guess":
            self._guess(text)
        elif verb == "solve":
            self.puzzle.solve(text)
            self.remark = f"No, it is not {quoted(text)}." if self.puzzle.hidden else "That's it!"
        elif action == "clue":
            self._show_clue()
        else:
            raise unknown(action, ACTIONS)

        if not self.puzzle.hidden:
            self.status, self.score = Status.WON, self.puzzle.stat
        elif self.lives_left == 0:
            self.status = Status.LOST

    def _hide(self, word: str, rng: Rng) -> None:
        if not can_be_played(word):
            raise Refused(f"The word needs a letter, and {MAX_LENGTH} characters at most.")
        self.puzzle = Puzzle(word)
        self.alphabet = alphabet_for(word, (), rng)
        self.remark = f"Over to you, {self.guesser}."

    def _guess(self, text: str) -> None:
        check_script(text, self.alphabet)
        found, letter = self.puzzle.guess(text), next(reversed(self.puzzle.guessed))
        times = {1: "once", 2: "twice"}.get(found, f"{found} times")
        self.remark = (
            f"Yes! '{letter}' appears {times}." if found else f"No, there is no '{letter}'."
        )

    def _show_clue(self) -> None:
        if not self.dealt.clue:
            raise Refused("This word has no clue.")
        if self.clue:
            raise Refused("The clue is already showing.")
        self.clue, self.remark = self.dealt.clue, ""

    @property
    def is_over(self) -> bool:
        """Whether the word has been found or the lives are gone."""
        return self.status is not Status.PLAYING

    @property
    def winner(self) -> str:
        """Which of two players won the finished round."""
        return self.guesser if self.status is Status.WON else self.dealt.setter

    @property
    def awaits_word(self) -> bool:
        """Whether one of two players has yet to hide a word."""
        return not self.puzzle.word

    @property
    def lives_left(self) -> int | None:
        """How many more misses lose the round, or None if there is no limit."""
        return self.lives - self.puzzle.misses if self.lives else None

    @property
    def notice(self) -> str:
        """What the deal had to say, until play begins."""
        return "" if self.puzzle.guessed or self.remark else self.dealt.notice

    def snapshot(self) -> Json:
        """Return all that play has changed."""
        return {
            "word": self.puzzle.word,
            "alphabet": self.alphabet,
            "guessed": list(self.puzzle.guessed),
            "wrong_words": list(self.puzzle.wrong_words.values()),
            "clue": self.clue,
            "remark": self.remark,
        }

    def restore(self, snapshot: Json) -> None:
        """Take up a snapshot."""
        self.puzzle = Puzzle(snapshot["word"])
        for letter in snapshot["guessed"]:
            self.puzzle.guess(letter)
        for word in snapshot["wrong_words"]:
            self.puzzle.solve(word)
        self.alphabet = snapshot["alphabet"]
        self.clue, self.remark = snapshot["clue"], snapshot["remark"]
