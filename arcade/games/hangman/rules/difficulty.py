"""How hard a word is to guess.

People try the common letters first, and see the word once most of it shows. So a word is as hard
as the misses that this takes: *jazz* is hard, *tree* is easy, and long words can be either.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

from arcade.games.hangman.rules.letters import plain

_THIRDS = {"easy": 0, "normal": 1, "hard": 2}
_TIE_BREAK = 1_000_000  # more misses than any alphabet allows


def graded(words: Sequence[str], difficulty: str) -> list[str]:
    """Return the easiest, the middle or the hardest third of the words; always one at least."""
    turns = _turns("".join(words))
    ranked = sorted(words, key=lambda word: _hardness(word, turns))
    start, end = (len(words) * (_THIRDS[difficulty] + step) // 3 for step in (0, 1))
    return ranked[start : max(end, start + 1)]


def _turns(text: str) -> dict[str, int]:
    """Return when each letter of the text is found, counting from 0, if the commonest go first."""
    letters = {letter: count for letter, count in Counter(text).items() if letter.isalpha()}
    keys: Counter[str] = Counter()
    for letter, count in letters.items():
        keys[plain(letter)] += count
    turns = {key: turn for turn, (key, _) in enumerate(keys.most_common())}
    return {letter: turns[plain(letter)] for letter in letters}


def _hardness(word: str, turns: Mapping[str, int]) -> int:
    """Weigh the misses until two thirds of a word show and, to break ties, until all of it does."""
    found_at = [turns[letter] for letter in word if letter in turns]
    found_at.sort()
    mostly = found_at[: (2 * len(found_at) + 2) // 3]
    return (mostly[-1] - len(set(mostly))) * _TIE_BREAK + found_at[-1] - len(set(found_at))
