"""The rules of Hangman: one hidden word, from the first guess to the last life."""

from typing import NamedTuple, Self

from arcade import Deal, Json, Refused, Rng, Status, quoted, shortened, unknown
from arcade.entries import MAX_LENGTH, normalise, script_name, tidy
from arcade.games.hangman.rules.letters import (
    MOST_KEYS,
    NEWEST,
    NEWEST_NAME,
    SPELLINGS,
    alphabet_for,
    blanked,
    glyphs_of,
    letters_of,
)

ACTIONS = "guess C, solve WORD, clue"
BLANK = "_"
LONGEST_TEXT = 300

# Unlimited lives allow any number of guesses, and every observation repeats those that it lists.
MOST_LETTERS_LISTED = 100
MOST_WORDS_LISTED = 20


class Puzzle:
    """The word, what has been tried, the lives and the clue."""

    def __init__(self, deal: Deal) -> None:
        self.options, self._seed = deal.options, deal.seed
        self.dealt = Material.checked(deal.material)
        self.guesser = self.dealt.guesser or deal.player
        self.spelling = SPELLINGS[self.dealt.spelling]
        self.alphabet = self.dealt.alphabet
        self.lives: int = 0 if deal.options["classic"] else deal.options["lives"]
        self.misses = 0
        self.guessed: dict[str, bool] = {}
        """Each letter tried, in order, and whether the word has it."""
        self.wrong_words: dict[str, str] = {}
        """Each wrong word as it was typed, by the part of it that counts."""
        is_from_pack = self.dealt.source == deal.options["pack"]
        self.clue = self.dealt.clue if is_from_pack or deal.options["clues"] else ""
        """The clue, once it shows."""
        self.remark = ""
        self.just_found: set[str] = set()
        self.just_missed = False
        """What the last action did: in words, and for the screen to play out."""
        self._set_word(self.dealt.word, self.dealt.written)

    def _set_word(self, word: str, written: str) -> None:
        self.word = word
        self.written = tidy(written) if normalise(written) == word else word
        """The word with the capitals and apostrophes that its author gave it."""
        self.glyphs = glyphs_of(self.spelling.shapes(word))
        self.keys = [self.spelling.letters(glyph[0]) for glyph in self.glyphs]
        """The key that finds each glyph. One that is no letter has none."""
        self.letters = self.spelling.letters(word)
        self.hidden = set(self.letters)

    def apply(self, action: str) -> None:
        """Carry out an action, or raise `Refused` and change nothing."""
        verb, _, text = action.partition(" ")
        hidden, misses = set(self.hidden), self.misses
        if self.awaits_word:
            if verb != "hide":
                raise Refused(f"{self.dealt.setter} must hide a word first: hide WORD.")
            self._hide(text)
        elif verb == "guess":
            letter = self.key_for(text)
            self._check_script(letter)
            self._guess(letter)
        elif verb == "solve":
            self._solve(text)
        elif action == "clue":
            self._show_clue()
        else:
            raise unknown(action, ACTIONS)
        self.just_found, self.just_missed = hidden - self.hidden, self.misses > misses

    def _guess(self, letter: str) -> None:
        if letter in self.guessed:
            raise Refused(f"You have already tried {quoted(letter)}.")
        self.guessed[letter] = letter in self.hidden
        if letter in self.hidden:
            self.hidden.remove(letter)
            found = self.letters.count(letter)
            times = {1: "once", 2: "twice"}.get(found, f"{found} times")
            self.remark = f"Yes! '{letter}' appears {times}."
        else:
            self.misses += 1
            self.remark = f"No, there is no '{letter}'."

    def _solve(self, text: str) -> None:
        if not self.spelling.letters(normalise(text)):
            raise Refused("A word needs at least one letter.")
        if self.is_answer(text):
            self.hidden.clear()
            self.remark = "That's it!"
            return
        if self._what_counts(text) in self.wrong_words:
            raise Refused(f"You have already tried {quoted(text)}.")
        self.wrong_words[self._what_counts(text)] = text
        self.misses += 1
        if self.spelling.skeleton(text) == self.spelling.skeleton(self.word):
            self.remark = "Nearly! Look at the accents."
        else:
            self.remark = f"No, it is not {quoted(text)}."

    def _show_clue(self) -> None:
        if not self.dealt.clue:
            raise Refused("This word has no clue.")
        if self.clue:
            raise Refused("The clue is already showing.")
        self.clue, self.remark = self.dealt.clue, ""

    def _hide(self, text: str) -> None:
        word = normalise(text)
        if not can_be_played(word):
            raise Refused(f"The word needs a letter, and {MAX_LENGTH} characters at most.")
        self._set_word(word, text)
        self.alphabet = alphabet_for(word, (), Rng(self._seed), self.spelling)
        self.remark = f"Over to you, {self.guesser}."

    # What a guess means

    def key_for(self, text: str) -> str:
        """Return the key that a guess stands for, or refuse it if it is not one letter."""
        glyphs = glyphs_of(self.spelling.shapes(normalise(text)) or text)
        if len(glyphs) != 1:
            raise Refused("Guess one letter at a time.")
        if not glyphs[0][0].isalpha():
            raise Refused(f"{quoted(text)} is not a letter.")
        return self.spelling.letters(glyphs[0][0])

    def _check_script(self, letter: str) -> None:
        """Refuse a letter unlike any key, since the player's keyboard is just set wrongly."""
        if script_name(letter) not in map(script_name, self.alphabet):
            raise Refused(f"{quoted(letter)} is not in this word's alphabet. Try a letter shown.")
        if letter not in self.alphabet and self.spelling.is_part_of_a_letter(letter):
            raise Refused(f"{quoted(letter)} is only part of a syllable. Guess a whole syllable.")

    def is_answer(self, text: str) -> bool:
        """Whether `text` is the word, whatever its case, spaces and punctuation."""
        answers = self.spelling.answers(self.word)
        if self.options["strict"] and (text.isupper() or self.written.isupper()):
            text, answers = text.upper(), [each.upper() for each in answers]  # SS may be ß
        return self._what_counts(text) in map(self._what_counts, answers)

    def _what_counts(self, text: str) -> str:
        return NEWEST.exact(text) if self.options["strict"] else self.spelling.skeleton(text)

    # Where the round stands

    @property
    def status(self) -> Status:
        """Won once nothing is hidden, and lost once no life is left."""
        if self.word and not self.hidden:
            return Status.WON
        return Status.LOST if self.lives_left == 0 else Status.PLAYING

    @property
    def lives_left(self) -> int | None:
        """How many more misses lose the round, or None if there is no limit."""
        return max(0, self.lives - self.misses) if self.lives else None

    @property
    def found_count(self) -> int:
        """How many of the word's letters show. One that stands twice counts twice."""
        return sum(letter not in self.hidden for letter in self.letters)

    @property
    def stat(self) -> float:
        """The score, which only a win earns."""
        return stat_of(len(self.letters), len(self.guessed)) if self.status is Status.WON else 0.0

    @property
    def winner(self) -> str:
        """Which of two players won the finished round."""
        return self.guesser if self.status is Status.WON else self.dealt.setter

    @property
    def awaits_word(self) -> bool:
        """Whether one of two players has yet to hide a word."""
        return not self.word

    # What shows

    @property
    def pattern(self) -> list[str]:
        """The word's glyphs, with blanks for the letters not yet found."""
        places = zip(self.glyphs, self.keys, strict=True)
        return [BLANK if key in self.hidden else glyph for glyph, key in places]

    @property
    def latest_letters(self) -> list[str]:
        """The last letters tried, in order. There is room for every key of the keyboard."""
        return list(self.guessed)[-MOST_LETTERS_LISTED:]

    @property
    def latest_wrong_words(self) -> list[str]:
        """The last wrong words, in order, each cut to the length of the longest answer."""
        return [word[:MAX_LENGTH] for word in list(self.wrong_words.values())[-MOST_WORDS_LISTED:]]

    @property
    def notice(self) -> str:
        """What the deal had to say, until play begins."""
        return "" if self.guessed or self.remark else self.dealt.notice


class Material(NamedTuple):
    """What a round is dealt: a word or, for two players, who is to hide one and who to guess."""

    word: str = ""
    alphabet: str = ""
    clue: str = ""
    source: str = ""
    """Where the word came from, as the mode names it. Nothing for the built-in list."""
    notice: str = ""
    """Something to tell the player before the first guess."""
    setter: str = ""
    guesser: str = ""
    written: str = ""
    """The word as its list has it, if that differs."""
    spelling: str = ""
    """The name of the spelling rules."""

    @classmethod
    def of(cls, word: str, written: str, clue: str, keys: set[str], seed: int, source: str) -> Self:
        """Return a word with its clue, and with an alphabet drawn from the `keys` of its list."""
        alphabet = alphabet_for(word, keys, Rng(seed))
        clue = shortened(blanked(clue[: 2 * LONGEST_TEXT], word)[:LONGEST_TEXT], LONGEST_TEXT - 1)
        written = "" if written == word else written[:LONGEST_TEXT]
        return cls(word, alphabet, clue, source, written=written, spelling=NEWEST_NAME)

    @classmethod
    def checked(cls, data: Json) -> Self:
        """Return the material in `data`, or raise `ValueError`."""
        texts = [data.get(field, "") for field in cls._fields]
        if not all(isinstance(text, str) and len(text) <= LONGEST_TEXT for text in texts):
            raise ValueError(f"the word and its details must be texts of {LONGEST_TEXT} at most")
        material = cls(*map(tidy, texts))._replace(alphabet=data.get("alphabet", ""))
        if not (material.setter or can_be_played(material.word)):
            raise ValueError(f"the word needs a letter, and {MAX_LENGTH} characters at most")
        if len(material.alphabet) > MOST_KEYS or letters_of(material.alphabet) != material.alphabet:
            raise ValueError(f"the alphabet must be plain letters, {MOST_KEYS} at most")
        if material.spelling not in SPELLINGS:
            raise ValueError("its spelling rules are those of a newer arcade")
        return material

    def as_json(self) -> Json:
        """Return the fields that are set."""
        return {field: text for field, text in self._asdict().items() if text}


def stat_of(letters: int, guesses: int) -> float:
    """Return the letters in a word for each letter guessed, to two decimals; a half rounds up."""
    guesses = max(1, guesses)
    return (200 * letters + guesses) // (2 * guesses) / 100


def can_be_played(word: str) -> bool:
    """Whether a word has something to guess and is short enough to show."""
    return len(word) <= MAX_LENGTH and bool(letters_of(word))
