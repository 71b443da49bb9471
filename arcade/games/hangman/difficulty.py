"""How hard a word is to guess.

People try the common letters first, and see the word once most of it shows. So a word is as hard
as the misses that this takes: *jazz* is hard, *tree* is easy, and long words can be either.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

from arcade.games.hangman.letters import letters_of

_THIRDS = {"easy": 0, "normal": 1, "hard": 2}


def graded(words: Sequence[str], difficulty: str) -> list[str]:
    """Return the easiest, the middle or the hardest third of the words; always one at least."""
    spellings = {word: letters_of(word) for word in words}
    commonest_first = Counter("".join(spellings.values())).most_common()
    turns = {letter: turn for turn, (letter, _) in enumerate(commonest_first)}
    ranked = sorted(words, key=lambda word: hardness(spellings[word], turns))
    start, end = (len(words) * (_THIRDS[difficulty] + step) // 3 for step in (0, 1))
    return ranked[start : max(end, start + 1)]


def hardness(letters: str, turns: Mapping[str, int]) -> tuple[int, int]:
    """Return the misses until two thirds of a word show and, to break ties, until all of it does.

    `turns` says when each letter is tried, counting from 0.
    """
    found_at = sorted([turns[letter] for letter in letters])
    mostly = found_at[: (2 * len(found_at) + 2) // 3]
    return mostly[-1] + 1 - len(set(mostly)), found_at[-1] + 1 - len(set(found_at))
