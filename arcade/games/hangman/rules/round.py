"""One word, from the first guess to the last life."""

from arcade import Deal, Json, Refused, Rng, Status, quoted, unknown
from arcade.entries import MAX_LENGTH, normalise, tidy
from arcade.games.hangman.rules.alphabets import alphabet_for, check_script
from arcade.games.hangman.rules.material import Material, can_be_played
from arcade.games.hangman.rules.puzzle import Puzzle
from arcade.games.hangman.rules.spelling import SPELLINGS

ACTIONS = "guess C, solve WORD, clue"


class Round:
    """The puzzle, with the lives and the clue that go with it."""

    def __init__(self, deal: Deal) -> None:
        self.options = deal.options
        self.dealt = Material.checked(deal.material)
        self.guesser = self.dealt.guesser or deal.player
        self.puzzle = self._puzzle_of(self.dealt.word, self.dealt.written)
        self.alphabet = self.dealt.alphabet
        self.lives: int = 0 if deal.options["classic"] else deal.options["lives"]
        is_from_pack = self.dealt.source == deal.options["pack"]
        self.clue = self.dealt.clue if is_from_pack or deal.options["clues"] else ""
        """The clue, once it shows."""
        self.remark = ""
        """What the last action did."""
        self.status, self.score = Status.PLAYING, 0.0

    def _puzzle_of(self, word: str, written: str) -> Puzzle:
        spelling = SPELLINGS[self.dealt.spelling]
        return Puzzle(word, tidy(written), spelling, is_strict=self.options["strict"])

    def apply(self, action: str, rng: Rng) -> None:
        """Carry out an action, or raise `Refused` and change nothing."""
        verb, _, text = action.partition(" ")
        if self.awaits_word:
            if verb != "hide":
                raise Refused(f"{self.dealt.setter} must hide a word first: hide WORD.")
            self._hide(text, rng)
        elif verb == "guess":
            self._guess(text)
        elif verb == "solve":
            self._solve(text)
        elif action == "clue":
            self._show_clue()
        else:
            raise unknown(action, ACTIONS)

        if not self.puzzle.hidden:
            self.status, self.score = Status.WON, self.puzzle.stat
        elif self.lives_left == 0:
            self.status = Status.LOST

    def _hide(self, text: str, rng: Rng) -> None:
        word = normalise(text)
        if not can_be_played(word):
            raise Refused(f"The word needs a letter, and {MAX_LENGTH} characters at most.")
        self.puzzle = self._puzzle_of(word, text)
        self.alphabet = alphabet_for(word, (), rng, self.puzzle.spelling)
        self.remark = f"Over to you, {self.guesser}."

    def _guess(self, text: str) -> None:
        letter = self.puzzle.key_for(text)
        check_script(letter, self.alphabet, self.puzzle.spelling)
        found = self.puzzle.guess(text)
        times = {1: "once", 2: "twice"}.get(found, f"{found} times")
        self.remark = (
            f"Yes! '{letter}' appears {times}." if found else f"No, there is no '{letter}'."
        )

    def _solve(self, text: str) -> None:
        self.puzzle.solve(text)
        if not self.puzzle.hidden:
            self.remark = "That's it!"
        elif self.puzzle.lacks_only_accents(text):
            self.remark = "Nearly! Look at the accents."
        else:
            self.remark = f"No, it is not {quoted(text)}."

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
            "written": self.puzzle.written,
            "alphabet": self.alphabet,
            "guessed": list(self.puzzle.guessed),
            "wrong_words": list(self.puzzle.wrong_words.values()),
            "clue": self.clue,
            "remark": self.remark,
        }

    def restore(self, snapshot: Json) -> None:
        """Take up a snapshot."""
        self.puzzle = self._puzzle_of(snapshot["word"], snapshot.get("written", ""))
        for letter in snapshot["guessed"]:
            self.puzzle.guess(letter)
        for word in snapshot["wrong_words"]:
            self.puzzle.solve(word)
        self.alphabet = snapshot["alphabet"]
        self.clue, self.remark = snapshot["clue"], snapshot["remark"]
