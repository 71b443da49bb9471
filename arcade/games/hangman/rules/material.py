"""What a round of Hangman is dealt, and the check that a replay's copy of it can be played."""

from typing import NamedTuple, Self

from arcade import Json
from arcade.entries import MAX_LENGTH, tidy
from arcade.games.hangman.rules.alphabets import MOST_KEYS
from arcade.games.hangman.rules.letters import letters_of
from arcade.games.hangman.rules.spelling import SPELLINGS

LONGEST_TEXT = 300

# The sources that are named by no list.
PRACTICE = "practice"
TWO_PLAYERS = "two players"
LESSON = "lesson"


class Material(NamedTuple):
    """A word from a list; or, for two players, who is to hide one and who to guess it."""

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


def can_be_played(word: str) -> bool:
    """Whether a word has something to guess and is short enough to show."""
    return len(word) <= MAX_LENGTH and bool(letters_of(word))
