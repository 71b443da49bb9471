"""What a word list holds, and the rules that every entry meets whatever form it came in."""

from pathlib import Path
from typing import NamedTuple

from arcade.entries import MAX_LENGTH, normalise, tidy
from arcade.files import bad_file
from arcade.lists.cells import has_letter

MOST_SKIPS_LISTED = 1000


class Skipped(NamedTuple):
    line: int
    reason: str


class WordList(NamedTuple):
    words: list[str]
    clues: dict[str, str]
    skipped: list[Skipped]
    """Titles, headers and lost entries, up to a limit."""
    written: dict[str, str]
    """How the file spells a word, where that differs."""
    lost: int
    """How many entries cannot be played."""
    note: str
    """Which sheet was read, if there are others."""


class Collector:
    """Gathers entries in file order, without repeats, and notes whatever is left out."""

    def __init__(self, path: str | Path) -> None:
        self.path = path
        self.note = ""
        self._clues: dict[str, str] = {}
        self._written: dict[str, str] = {}
        self._skipped: list[Skipped] = []
        self._lost = 0

    def add(self, line: int, entry: str, clue: str = "") -> None:
        """Keep an entry and its clue, or note why not."""
        word = normalise(entry)
        if problem := _why_unplayable(word):
            self._lost += any(map(str.isalnum, word or clue))
            self.skip(line, entry or clue, problem if word else "is a clue with no word")
            return
        clue = clue and tidy(clue)
        known = self._clues.get(word)
        if known is None and entry != word and (written := tidy(entry)) != word:
            self._written[word] = written
        if not known:
            self._clues[word] = clue
        elif clue and clue != known:
            self.skip(line, entry, "already has a clue, which is kept")

    def skip(self, line: int, text: str, problem: str) -> None:
        """Note that some text was left out. `problem` ends the sentence: "is a title"."""
        if len(self._skipped) < MOST_SKIPS_LISTED:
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
        return WordList(list(self._clues), clues, skipped, self._written, self._lost, self.note)


def _why_unplayable(word: str) -> str | None:
    if not (word.isalpha() or has_letter(word)):
        return "has no letter"
    if len(word) > MAX_LENGTH:
        return f"is over the limit of {MAX_LENGTH} characters"
    return "has lost a letter to a wrong encoding" if "\ufffd" in word else None
