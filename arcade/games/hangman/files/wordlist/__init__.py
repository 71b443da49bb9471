"""Word lists as people really save them: as text, from a spreadsheet or as JSON."""

from pathlib import Path

from arcade import Report
from arcade.files import MB, decode, read_bytes
from arcade.games.hangman.files.wordlist.collector import Collector, Skipped, WordList
from arcade.games.hangman.files.wordlist.text import collect_text
from arcade.games.hangman.rules.entries import visible

__all__ = ["Skipped", "WordList", "check_words", "read_words"]

MAX_BYTES = 20 * MB


def read_words(path: str | Path) -> WordList:
    """Read a list in any of its forms, or raise `BadFile` if it gives no word to play."""
    text = visible(decode(read_bytes(path, MAX_BYTES, "word list"), path))
    found = Collector(path)
    if not _collect_if_json(text, found):
        collect_text(text, found)
    return found.word_list()


def check_words(path: str | Path) -> Report:
    """Show every word and clue that was read, then what was skipped and why."""
    words, clues, skipped = read_words(path)
    lines = [f"{word}  -  {clues[word]}" if word in clues else word for word in words]
    lines += ["", f"Words: {len(words):,}. Clues: {len(clues):,}. Skipped: {len(skipped):,}."]
    lines += [f"Skipped on line {line}: {reason}" for line, reason in skipped]
    data = {"words": words, "clues": clues, "skipped": [skip._asdict() for skip in skipped]}
    return Report(data, "\n".join(lines))


def _collect_if_json(text: str, found: Collector) -> bool:
    if "[" not in text and "{" not in text:
        return False
    from arcade.games.hangman.files.wordlist import from_json

    return from_json.collect(text, found)
