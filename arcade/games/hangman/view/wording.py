"""A round put into words, for text mode, the result and sharing."""

from collections.abc import Iterable

from arcade import Remark, Status, counted, printable, quoted, shortened, text_width
from arcade.games.hangman.options import USUAL_LIVES
from arcade.games.hangman.rules.material import PRACTICE, TWO_PLAYERS
from arcade.games.hangman.rules.round import Round
from arcade.games.two_players import verdict_for

_RESULT_WIDTH = 74


def spaced(glyphs: Iterable[str]) -> str:
    """Return a pattern as `p _ _ _ m`."""
    return " ".join(glyphs)


def mode(round: Round) -> str:
    """Return whatever makes this round unlike a standard one: its list, difficulty and lives."""
    options = round.options
    parts = [round.dealt.source]
    if round.dealt.source not in (PRACTICE, TWO_PLAYERS):
        parts.append(options["difficulty"])
    if options["classic"]:
        parts.append("classic")
    elif round.lives != USUAL_LIVES:
        parts.append(counted(round.lives, "life", "lives") if round.lives else "unlimited lives")
    if options["clues"] and round.dealt.source not in (options["pack"], TWO_PLAYERS):
        parts.append("clues")
    if options["strict"]:
        parts.append("strict")
    return ", ".join(filter(None, parts)) or "standard"


def word_source(round: Round) -> str:
    """Return a line on where the words come from, or nothing for the whole built-in list."""
    source, difficulty = round.dealt.source, round.options["difficulty"]
    if source == PRACTICE:
        return "Playing the words that you missed."
    file_name, _, _checksum = source.rpartition(" ")
    named = file_name or (f"the {source} pack" if source else "the built-in list")
    words = f"{difficulty} words" if difficulty else "words"
    return f"Playing {words} from {named}." if source or difficulty else ""


def headline(round: Round) -> str:
    """Return the lives, and at the end the stat. A lesson has no use for that."""
    return f"Stat {round.score}" if round.is_over and not round.options["lesson"] else lives(round)


def verdict(round: Round) -> str:
    """Return the heading of the result, or nothing for the usual one."""
    if round.options["lesson"]:
        return "Well done!" if round.status is Status.WON else "One to practise"
    return verdict_for(round.winner) if round.dealt.setter else ""


def lives(round: Round) -> str:
    """Return how many lives are left or, if there is no limit, how many misses there were."""
    if round.lives_left is None:
        return counted(round.puzzle.misses, "miss", "misses")
    return f"{counted(round.lives_left, 'life', 'lives')} left"


def wrong_guesses(round: Round) -> list[str]:
    """Return the letters, then the words, that missed."""
    puzzle = round.puzzle
    letters = [letter for letter in puzzle.latest_letters if not puzzle.guessed[letter]]
    return [*letters, *map(printable, puzzle.latest_wrong_words)]


def description(round: Round) -> str:
    """Return the round as lines that read well aloud."""
    if round.awaits_word:
        return f"{round.dealt.setter}, type a word while {round.guesser} looks away."
    lines = [round.remark, spaced(round.puzzle.pattern)]
    if round.is_over:
        return "\n".join(filter(None, lines))
    misses = ", ".join(wrong_guesses(round))
    lines.append(f"{lives(round)}." + (f" Missed: {misses}." if misses else ""))
    if round.clue:
        lines.append(f"Clue: {round.clue}")
    elif round.dealt.clue:
        cost = "" if round.options["lesson"] else "; the round is then not ranked"
        lines.append(f"Type 'clue' for a clue{cost}.")
    if not round.alphabet.isascii():
        untried = (letter for letter in round.alphabet if letter not in round.puzzle.guessed)
        lines.append(f"Letters to try: {spaced(untried)}")
    return "\n".join(filter(None, [round.notice, *lines]))


def results(round: Round) -> list[str]:
    """Return the answer, and how the stat came about."""
    puzzle = round.puzzle
    answer = f"The word was '{puzzle.written}'"
    if text_width(answer) > _RESULT_WIDTH:
        answer = shortened(puzzle.written, _RESULT_WIDTH)
    if round.options["lesson"]:
        return [answer]
    if round.status is Status.LOST:
        return [answer, f"Out of lives: stat {round.score}"]
    letters, guesses = counted(len(puzzle.letters), "letter"), len(puzzle.guessed)
    return [answer, f"{letters}, {guesses} guessed: stat {round.score}"]


def remark_on(round: Round, action: str) -> Remark | None:
    """Return what a review says of the next action: nothing, unless it is a miss or the clue."""
    verb, _, text = action.partition(" ")
    puzzle = round.puzzle
    if verb == "clue":
        return Remark("Takes the clue.")
    if verb == "guess" and puzzle.key_for(text) not in puzzle.hidden:
        said = f"There is no {quoted(puzzle.key_for(text))}."
    elif verb == "solve" and not puzzle.is_answer(text):
        said = f"It is not {quoted(text)}."
    else:
        return None
    return Remark(said, is_mistake=True, is_fatal=round.lives_left == 1)


def share(round: Round) -> str:
    """Return the run of hits and misses, without the letters."""
    puzzle = round.puzzle
    trail = "".join("🟩" if puzzle.guessed[letter] else "🟥" for letter in puzzle.latest_letters)
    trail += "🟥" * len(puzzle.latest_wrong_words)
    outcome = "solved" if round.status is Status.WON else "lost"
    return f"{trail} {outcome} with {counted(puzzle.misses, 'miss', 'misses')}".lstrip()
