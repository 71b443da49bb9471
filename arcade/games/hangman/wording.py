"""A round put into words, for text mode, the result and sharing."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from arcade import Status, counted, printable, shortened, text_width
from arcade.games.hangman.material import PRACTICE, TWO_PLAYERS
from arcade.games.hangman.options import USUAL_LIVES

if TYPE_CHECKING:
    from arcade.games.hangman.game import Hangman

_RESULT_WIDTH = 74


def spaced(glyphs: Iterable[str]) -> str:
    """Return a pattern as `p _ _ _ m`."""
    return " ".join(glyphs)


def after_letter(letter: str, found: int) -> str:
    """Return what to say of a letter that the word has `found` times."""
    if not found:
        return f"No, there is no '{letter}'."
    times = {1: "once", 2: "twice"}.get(found, f"{found} times")
    return f"Yes! '{letter}' appears {times}."


def mode(game: "Hangman") -> str:
    """Return whatever makes this round unlike a standard one: its list, difficulty and lives."""
    options = game.deal.options
    parts = [game.dealt.source]
    if game.dealt.source not in (PRACTICE, TWO_PLAYERS):
        parts.append(options["difficulty"])
    if options["classic"]:
        parts.append("classic")
    elif game.lives != USUAL_LIVES:
        parts.append(counted(game.lives, "life", "lives") if game.lives else "unlimited lives")
    return ", ".join(filter(None, parts)) or "standard"


def word_source(game: "Hangman") -> str:
    """Return a line on where the words come from, or nothing for the whole built-in list."""
    source, difficulty = game.dealt.source, game.deal.options["difficulty"]
    if source == PRACTICE:
        return "Playing the words that you missed."
    file_name, _, _checksum = source.rpartition(" ")
    named = file_name or (f"the {source} pack" if source else "the built-in list")
    words = f"{difficulty} words" if difficulty else "words"
    return f"Playing {words} from {named}." if source or difficulty else ""


def lives(game: "Hangman") -> str:
    """Return how many lives are left or, if there is no limit, how many misses there were."""
    if game.lives_left is None:
        return counted(game.puzzle.misses, "miss", "misses")
    return f"{counted(game.lives_left, 'life', 'lives')} left"


def wrong_guesses(game: "Hangman") -> list[str]:
    """Return the letters, then the words, that missed."""
    letters = [letter for letter, is_hit in game.puzzle.guessed.items() if not is_hit]
    return [*letters, *map(printable, game.puzzle.wrong_words.values())]


def description(game: "Hangman") -> str:
    """Return the round as lines that read well aloud."""
    if game.awaits_word:
        return f"{game.dealt.setter}, type a word while {game.player} looks away."
    lines = [game.remark, spaced(game.puzzle.pattern)]
    if game.is_over:
        return "\n".join(filter(None, lines))
    misses = ", ".join(wrong_guesses(game))
    lines.append(f"{lives(game)}." + (f" Missed: {misses}." if misses else ""))
    if game.clue:
        lines.append(f"Clue: {game.clue}")
    elif game.dealt.clue:
        lines.append("Type 'clue' for a clue; the round is then not ranked.")
    if not game.alphabet.isascii():
        untried = (letter for letter in game.alphabet if letter not in game.puzzle.guessed)
        lines.append(f"Letters to try: {spaced(untried)}")
    return "\n".join(filter(None, [game.notice, *lines]))


def results(game: "Hangman") -> list[str]:
    """Return the answer, and how the stat came about."""
    puzzle = game.puzzle
    answer = f"The word was '{puzzle.word}'"
    if text_width(answer) > _RESULT_WIDTH:
        answer = shortened(puzzle.word, _RESULT_WIDTH)
    if game.status is Status.LOST:
        return [answer, f"Out of lives: stat {game.score}"]
    letters, guesses = counted(len(puzzle.letters), "letter"), len(puzzle.guessed)
    return [answer, f"{letters}, {guesses} guessed: stat {game.score}"]


def share(game: "Hangman") -> str:
    """Return the run of hits and misses, without the letters."""
    puzzle = game.puzzle
    trail = "".join("+" if is_hit else "-" for is_hit in puzzle.guessed.values())
    outcome = "solved" if game.status is Status.WON else "lost"
    return f"{trail} {outcome} with {counted(puzzle.misses, 'miss', 'misses')}".lstrip()
