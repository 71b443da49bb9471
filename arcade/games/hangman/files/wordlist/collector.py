"""What a word list holds, and the rules that every entry meets whatever form it came in."""

from pathlib import Path
from typing import NamedTuple

from arcade.files import bad_file
from arcade.games.hangman.rules.entries import MAX_LENGTH, normalise, tidy


class Skipped(NamedTuple):
    line: int
    reason: str


class WordList(NamedTuple):
    words: list[str]
    clues: dict[str, str]
    skipped: list[Skipped]


class Collector:
    """Gathers entries in file order, without repeats, and notes whatever is left out."""

    def __init__(self, path: str | Path) -> None:
        self.path = path
        self._clues: dict[str, str] = {}
        self._skipped: list[Skipped] = []

    def add(self, line: int, entry: str, clue: str = "") -> None:
        """Keep an entry and its clue, or note why not."""
        if problem := self.offer(entry, clue):
            self.skip(line, entry or clue, problem)

    def offer(self, entry: str, clue: str) -> str | None:
        """Keep an entry and its clue, or return why not."""
        word = normalise(entry)
        if not (word.isalpha() or any(map(str.isalpha, word))):
            return "has no letter" if word or not clue else "is a clue with no word"
        if len(word) > MAX_LENGTH:
            return f"is over the limit of {MAX_LENGTH} characters"
        if "\ufffd" in word:
            return "has lost a letter to a wrong encoding"
        clue = clue and tidy(clue)
        if not self._clues.get(word):
            self._clues[word] = clue
        elif clue and clue != self._clues[word]:
            return "already has a clue, which is kept"
        return None

    def skip(self, line: int, text: str, problem: str) -> None:
        """Note that some text was left out. `problem` ends the sentence: "is a title"."""
        excerpt = tidy(text[:40]) + ("..." if len(text) > 40 else "")
        self._skipped.append(Skipped(line, f'"{excerpt}" {problem}'))

    def word_list(self) -> WordList:
        """Return all that was gathered, which must include a word."""
        skipped = sorted(self._skipped, key=lambda skip: skip.line)
        if not self._clues:
            line, cause = skipped[-1] if skipped else (None, "it is empty, or all comments")
            problem = f"the list has no words: {cause}. Write one word on each line."
            raise bad_file(self.path, problem, line)
        clues = {word: clue for word, clue in self._clues.items() if clue}
        return WordList(list(self._clues), clues, skipped)
