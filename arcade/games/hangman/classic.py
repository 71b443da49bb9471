"""`--classic`: Hangman as a plain dialog of numbered choices, with no lives."""

from contextlib import suppress

from arcade import Console, Refused, Status
from arcade.games.hangman.rules.puzzle import Puzzle
from arcade.games.hangman.words import PRACTICE

QUIT, WORD, LETTER = 0, 1, 2
MENU = f"Enter {WORD} to guess the word, {LETTER} to guess one letter or {QUIT} to quit: "


def converse(console: Console) -> None:
    """Play round after round, until the player quits or the input ends."""
    with suppress(EOFError):
        console.say(f"Welcome to Hangman, {console.ask_name()}!")
        puzzle: Puzzle = console.start().puzzle
        if source := word_source(puzzle):
            console.say(source)
        while _play_round(console, puzzle):
            console.say("")
            console.say("Here is a new word.")
            puzzle = console.start().puzzle
    console.say("Goodbye, and thanks for playing!")


def word_source(puzzle: Puzzle) -> str:
    """Return a line on where the words come from, or nothing for the whole built-in list."""
    source, difficulty = puzzle.dealt.source, puzzle.options["difficulty"]
    if source == PRACTICE:
        return "Playing the words that you missed."
    file_name, _, _checksum = source.rpartition(" ")
    named = file_name or (f"the {source} pack" if source else "the built-in list")
    words = f"{difficulty} words" if difficulty else "words"
    return f"Playing {words} from {named}." if source or difficulty else ""


def _play_round(console: Console, puzzle: Puzzle) -> bool:
    """Play one word, and return whether it was solved."""
    if puzzle.dealt.notice:
        console.say(puzzle.dealt.notice)
    console.say(" ".join(puzzle.pattern))
    if puzzle.dealt.clue:
        console.say(f"Clue: {puzzle.dealt.clue}" if puzzle.clue else "Enter 'clue' for a clue.")
    while puzzle.status is Status.PLAYING:
        try:
            if not _take_turn(console, puzzle):
                return False
        except Refused as refusal:
            console.say(str(refusal))
    console.say(f"Congratulations, {puzzle.guesser}! The word was '{puzzle.written}'.")
    console.say(f"Letters guessed: {len(puzzle.guessed)}")
    console.say(f"Word length: {len(puzzle.letters)}")
    console.say(f"Stat: {puzzle.stat}")
    return True


def _take_turn(console: Console, puzzle: Puzzle) -> bool:
    """Ask for a choice and carry it out. Return False if it is to quit."""
    answer = console.ask(MENU).strip()
    if answer.lower() == "clue":
        console.act("clue")
        console.say(f"Clue: {puzzle.clue}")
        return True
    choice = _number(answer)
    if choice == WORD:
        console.act(f"solve {console.ask('Your word: ')}")
        if puzzle.status is Status.PLAYING:
            console.say("Sorry, that is the wrong word. Try again.")
    elif choice == LETTER:
        console.act(f"guess {console.ask('Your letter: ')}")
        console.say(" ".join(puzzle.pattern))
    elif choice != QUIT:
        raise Refused(f"That number is not a choice. Enter {WORD}, {LETTER} or {QUIT}.")
    return choice != QUIT


def _number(answer: str) -> int:
    try:
        return int(answer)
    except ValueError:
        raise Refused(f"That is not a number. Enter {WORD}, {LETTER} or {QUIT}.") from None
