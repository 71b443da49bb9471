"""A small class and its list."""

import os
from pathlib import Path

from tests.support.command import run

WORDS = ("otter", "February", "élève")
LOSE = "z\nq\nx\nj\nk\nw\n"


def write(name, *lines):
    """Write a file beside the test's data folder, and return its path."""
    path = Path(os.environ["XDG_DATA_HOME"]).with_name(name)
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return path


def pupil(name, path, typed, *flags, activity="hangman"):
    """Play a lesson in text mode. With no `activity`, the flag is left out."""
    flags = (*flags, "--activity", activity) if activity else flags
    return run("hangman", "--words", path, "--lesson", "--name", name, *flags, typed=typed)


def speller(name, path, typed, *flags):
    return pupil(name, path, typed, *flags, activity="spelling")


def marks_of(name, *arguments):
    pupils = run("marks", *arguments, "--json").json["pupils"]
    return next(each["marks"] for each in pupils if each["name"] == name)


def said(screen):
    """Return a screen's lines, without its blank ones or its spacing."""
    return [" ".join(line.split()) for line in screen.splitlines() if line.strip()]


def statuses(*arguments):
    """Return {pupil: {word: status}} from `arcade marks`."""
    return {
        each["name"]: {word: mark["status"] for word, mark in each["marks"].items()}
        for each in run("marks", *arguments, "--json").json["pupils"]
    }
