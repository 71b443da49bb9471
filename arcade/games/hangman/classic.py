"""`--classic`: Hangman as a plain dialog of numbered choices, with no lives."""

from contextlib import suppress

from arcade import Console, Refused
from arcade.games.hangman import wording
from arcade.games.hangman.game import Hangman

QUIT, WORD, LETTER = 0, 1, 2
MENU = f"Enter {WORD} to guess the word, {LETTER} to guess one letter or {QUIT} to quit: "


def converse(console: Console) -> None:
    """Play round after round, until the player quits or the input ends."""
    with suppress(EOFError):
        console.say(f"Welcome to Hangman, {console.ask_name()}!")
        game: Hangman = console.start()
        if source := wording.word_source(game):
            console.say(source)
        while _play_round(console, game):
            console.say("")
            console.say("Here is a new word.")
            game = console.start()
    console.say("Goodbye, and thanks for playing!")


def _play_round(console: Console, game: Hangman) -> bool:
    """Play one word, and return whether it was solved."""
    if game.dealt.notice:
        console.say(game.dealt.notice)
    console.say(wording.spaced(game.puzzle.pattern))
    if game.dealt.clue:
        console.say(f"Clue: {game.dealt.clue}" if game.clue else "Enter 'clue' for a clue.")
    while not game.is_over:
        try:
            if not _take_turn(console, game):
                return False
        except Refused as refusal:
            console.say(str(refusal))
    console.say(f"Congratulations, {game.player}! The word was '{game.puzzle.word}'.")
    console.say(f"Letters guessed: {len(game.puzzle.guessed)}")
    console.say(f"Word length: {len(game.puzzle.letters)}")
    console.say(f"Stat: {game.score}")
    return True


def _take_turn(console: Console, game: Hangman) -> bool:
    """Ask for a choice and carry it out. Return False if it is to quit."""
    answer = console.ask(MENU).strip()
    if answer.lower() == "clue":
        console.act("clue")
        console.say(f"Clue: {game.clue}")
        return True
    choice = _number(answer)
    if choice == WORD:
        console.act(f"solve {console.ask('Your word: ')}")
        if not game.is_over:
            console.say("Sorry, that is the wrong word. Try again.")
    elif choice == LETTER:
        console.act(f"guess {console.ask('Your letter: ')}")
        console.say(wording.spaced(game.puzzle.pattern))
    elif choice != QUIT:
        raise Refused(f"That number is not a choice. Enter {WORD}, {LETTER} or {QUIT}.")
    return choice != QUIT


def _number(answer: str) -> int:
    try:
        return int(answer)
    except ValueError:
        raise Refused(f"That is not a number. Enter {WORD}, {LETTER} or {QUIT}.") from None
