"""Hangman's options and keys."""

import os

from arcade import Choice, File, Key, Number, Switch, Text
from arcade.games.hangman.files import NOT_IN_A_LESSON, PACKS
from arcade.games.two_players import two_player_options
from arcade.lists import check_roster, check_words

USUAL_LIVES = 6
_TABLES = (".txt", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".docx")
_COLUMNS = ("word-column", "clue-column")


def _column(name: str, help: str) -> Text:
    return Text(
        name,
        help,
        "C",
        str.strip,
        in_menu=False,
        for_visitors=False,
    )


OPTIONS = (
    Choice(
        "pack",
        "A themed list in which every word comes with its clue",
        sorted(name.removesuffix(".txt") for name in os.listdir(PACKS) if name.endswith(".txt")),
        unset="none",
        overrides=("words", "practise", "two-players", *_COLUMNS),
    ),
    File(
        "words",
        "Your own word list, in any alphabet, with or without clues",
        (*_TABLES, ".json", ".md", ".html", ".htm", ".dic"),
        check_words,
        unset="built in",
        overrides=("pack", "practise", "two-players", *_COLUMNS),
        refined_by=_COLUMNS,
    ),
    _column("word-column", "Where your list has its words: a header, a number from 1, or all"),
    _column("clue-column", "Where your list has its clues: a header, a number from 1, or none"),
    Choice(
        "difficulty",
        "A third of the list, by how hard its words are to guess",
        ("easy", "normal", "hard"),
        unset="any",
        overrides=("lesson",),
    ),
    Number("lives", "How many misses lose the round; 0 is unlimited", 0, 999, USUAL_LIVES),
    Choice(
        "picture",
        "The gallows, or a melting snowman for the classroom",
        ("gallows", "snowman"),
        "gallows",
    ),
    Switch(
        "practise", "Play the words that you missed before", overrides=("two-players", "lesson")
    ),
    *two_player_options(
        "One hides a word and the other guesses; then you swap",
        overrides=("practise", "classic", "lesson"),
    ),
    Switch("clues", "Show each word's clue from the start"),
    Switch("strict", "A whole word counts only with its accents right"),
    Switch(
        "lesson",
        "Each pupil plays every word of the list once",
        overrides=NOT_IN_A_LESSON,
        for_visitors=False,
    ),
    File("roster", "The names of the class, for a lesson", _TABLES, check_roster, unset="none"),
    Switch(
        "classic",
        "A plain line dialog with no lives",
        in_menu=False,
        overrides=("two-players", "lesson"),
    ),
    File("stats", "Where to append each round's name and stat", in_menu=False),
)

WORD = Key("word", ("enter",), "solve")
CLUE = Key("clue", ("/",), "clue")
ERASE = Key("erase", ("backspace",), "erase")
CANCEL = Key("cancel", ("esc",), "cancel")
KEYS = (WORD, CLUE, ERASE, CANCEL._replace(label="cancel a word, or else leave"))
