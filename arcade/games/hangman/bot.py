"""A player that knows the word list, and sees of the round only what anyone sees.

It keeps the words that still fit. Of the commonest letters in them, it tries the one after which
the fewest would be lost: that matters in families such as *bake*, *cake*, *fake* and *lake*.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from arcade import Json
from arcade.games.hangman.rules.letters import NEWEST, glyphs_of
from arcade.games.hangman.rules.puzzle import BLANK, Puzzle, stat_of

Words = tuple[str, ...]
"""The plain letters of each word that still fits."""
Groups = dict[tuple[int, ...], Words]
"""Words by the places at which a letter stands in them. No places is a miss."""

# These bound the search.
_MOST_WORDS = 1000
_MOST_LIVES = 6
_FEW_WORDS = 60
_LETTERS_WEIGHED = 4

_keys_of = lru_cache(maxsize=10_000)(NEWEST.letters)


class Guesser:
    """The bot for one round."""

    def __init__(self, words: Sequence[str]) -> None:
        self.candidates = words

    def __call__(self, seen: Json) -> str:
        guessed, pattern = set(seen["guessed"]), glyphs_of(seen["pattern"])
        keys = set(seen["alphabet"])
        self.candidates = [
            word
            for word in self.candidates
            if _fits(word, pattern, guessed) and word not in seen["wrong_words"]
            if keys.issuperset(_keys_of(word))
        ]
        words = tuple(dict.fromkeys(map(_keys_of, self.candidates)))
        if not words:
            return f"guess {min(keys - guessed)}"
        if len(words) == 1:
            return f"solve {self.candidates[0]}"
        if len(words) > _MOST_WORDS:
            return f"guess {next(_splits(words))[0]}"
        lives = min(seen["lives_left"] or _MOST_LIVES, _MOST_LIVES)
        return f"guess {_search(words, lives)[1]}"


def par_for(puzzle: Puzzle, words: Sequence[str]) -> float:
    """Play a new puzzle as a good player would, and return the stat with room for more misses.

    This bot tries the commonest letter of the words that fit, and does not look ahead. It sees the
    answer only once two thirds of it show. Its last life is spared, so it always wins. A person
    does not know the list, and so is allowed a miss more than the bot, and three at least.
    """
    fitting = [puzzle.word, *words]
    while 3 * puzzle.found_count < 2 * len(puzzle.letters):
        pattern, guessed = puzzle.pattern, set(puzzle.guessed)
        fitting = [word for word in fitting if _fits(word, pattern, guessed)]
        counts = Counter(letter for word in fitting for letter in dict.fromkeys(_keys_of(word)))
        allowed = puzzle.hidden if puzzle.lives_left == 1 else set(puzzle.alphabet) - guessed
        puzzle.apply(f"guess {max(sorted(allowed), key=counts.__getitem__)}")
    return stat_of(len(puzzle.letters), len(puzzle.guessed) + max(1, 3 - puzzle.misses))


def _fits(word: str, pattern: Sequence[str], guessed: set[str]) -> bool:
    """Whether `word` would show as `pattern` after these guesses."""
    glyphs = word if word.isascii() else glyphs_of(NEWEST.shapes(word))
    return len(glyphs) == len(pattern) and all(
        shown == (BLANK if glyph[0].isalpha() and _keys_of(glyph[0]) not in guessed else glyph)
        for glyph, shown in zip(glyphs, pattern, strict=True)
    )


@lru_cache(maxsize=50_000)
def _search(words: Words, lives: int) -> tuple[int, str]:
    """Return how few of the words need be lost with these lives, and the letter to try first."""
    best = len(words) + 1, ""
    weighed = _LETTERS_WEIGHED if len(words) <= _FEW_WORDS else 1
    for letter, groups in islice(_splits(words), weighed):
        lost = sum(_lost(group, lives - (not places)) for places, group in groups.items())
        if lost < best[0]:
            best = lost, letter
        if not lost:
            break
    return best


def _lost(words: Words, lives: int) -> int:
    if not lives:
        return len(words)
    # Each miss rules out a word at least, so a life for each word is always enough.
    return 0 if len(words) <= lives else _search(words, lives)[0]


def _splits(words: Words) -> Iterator[tuple[str, Groups]]:
    """Yield each letter that tells some of the words apart, commonest first, and how it does."""
    counts = Counter(letter for word in words for letter in dict.fromkeys(word))
    for letter, _ in counts.most_common():
        groups = defaultdict(list)
        for word in words:
            groups[tuple(place for place, own in enumerate(word) if own == letter)].append(word)
        if len(groups) > 1:
            yield letter, {places: tuple(group) for places, group in groups.items()}
