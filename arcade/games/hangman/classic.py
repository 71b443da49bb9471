"""`--classic`: Hangman as a plain dialog of numbered choices, with no lives."""

from contextlib import suppress

from arcade import Console, Refused
from arcade.games.hangman.rules.round import Round
from arcade.games.hangman.view import wording

QUIT, WORD, LETTER = 0, 1, 2
MENU = f"Enter {WORD} to guess the word, {LETTER} to guess one letter or {QUIT} to quit: "


def converse(console: Console) -> None:
    """Play round after round, until the player quits or the input ends."""
    with suppress(EOFError):
        console.say(f"Welcome to Hangman, {console.ask_name()}!")
        round: Round = console.start().round
        if source := wording.word_source(round):
            console.say(source)
        while _play_round(console, round):
            console.say("")
            console.say("Here is a new word.")
            round = console.start().round
    console.say("Goodbye, and thanks for playing!")


def _play_round(console: Console, round: Round) -> bool:
    """Play one word, and return whether it was solved."""
    if round.dealt.notice:
        console.say(round.dealt.notice)
    console.say(wording.spaced(round.puzzle.pattern))
    if round.dealt.clue:
        console.say(f"Clue: {round.dealt.clue}" if round.clue else "Enter 'clue' for a clue.")
    while not round.is_over:
        try:
            if not _take_turn(console, round):
                return False
        except Refused as refusal:
            console.say(str(refusal))
    console.say(f"Congratulations, {round.guesser}! The word was '{round.puzzle.written}'.")
    console.say(f"Letters guessed: {len(round.puzzle.guessed)}")
    console.say(f"Word length: {len(round.puzzle.letters)}")
    console.say(f"Stat: {round.score}")
    return True


def _take_turn(console: Console, round: Round) -> bool:
    """Ask for a choice and carry it out. Return False if it is to quit."""
    answer = console.ask(MENU).strip()
    if answer.lower() == "clue":
        console.act("clue")
        console.say(f"Clue: {round.clue}")
        return True
    choice = _number(answer)
    if choice == WORD:
        console.act(f"solve {console.ask('Your word: ')}")
        if not round.is_over:
            console.say("Sorry, that is the wrong word. Try again.")
    elif choice == LETTER:
        console.act(f"guess {console.ask('Your letter: ')}")
        console.say(wording.spaced(round.puzzle.pattern))
    elif choice != QUIT:
        raise Refused(f"That number is not a choice. Enter {WORD}, {LETTER} or {QUIT}.")
    return choice != QUIT


def _number(answer: str) -> int:
    try:
        return int(answer)
    except ValueError:
        raise Refused(f"That is not a number. Enter {WORD}, {LETTER} or {QUIT}.") from None
