"""Hangman's options and keys."""

import os

from arcade import BadOption, Choice, File, Key, Number, Report, Switch, Text, printable
from arcade.games.common.shipped import shipped

PACKS = shipped("assets/packs")
USUAL_LIVES = 6
LONGEST_NAME = 24


def _check_words(path: str) -> Report:
    from arcade.games.hangman.files.wordlist import check_words

    return check_words(path)


def _tidy_name(text: str) -> str:
    name = " ".join(printable(text).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise BadOption(f"friend must be a name of 1 to {LONGEST_NAME} characters")
    return name


OPTIONS = (
    Choice(
        "pack",
        "A themed list in which every word comes with its clue",
        sorted(name.removesuffix(".txt") for name in os.listdir(PACKS) if name.endswith(".txt")),
        unset="none",
        overrides=("words", "practise", "two-players"),
    ),
    File(
        "words",
        "Your own word list, in any alphabet, with or without clues",
        (".txt", ".csv", ".tsv", ".json", ".md"),
        _check_words,
        unset="built in",
        overrides=("pack", "practise", "two-players"),
    ),
    Choice(
        "difficulty",
        "A third of the list, by how hard its words are to guess",
        ("easy", "normal", "hard"),
        unset="any",
    ),
    Number("lives", "How many misses lose the round; 0 is unlimited", 0, 999, USUAL_LIVES),
    Choice(
        "picture",
        "The gallows, or a melting snowman for the classroom",
        ("gallows", "snowman"),
        "gallows",
    ),
    Switch("practise", "Play the words that you missed before", overrides=("two-players",)),
    Switch(
        "two-players",
        "One hides a word and the other guesses; then you swap",
        overrides=("practise", "classic"),
    ),
    Text("friend", "The name of the second player", "NAME", _tidy_name, default="Player 2"),
    Switch(
        "classic", "A plain line dialog with no lives", in_menu=False, overrides=("two-players",)
    ),
    File("stats", "Where to append each round's name and stat", in_menu=False),
)

WORD = Key("word", ("enter",), "solve")
CLUE = Key("clue", ("/",), "clue")
ERASE = Key("erase", ("backspace",), "erase")
CANCEL = Key("cancel", ("esc",), "cancel")
KEYS = (WORD, CLUE, ERASE, CANCEL._replace(label="cancel a word, or else leave"))
