"""Ways to set up a round of Hangman for a test."""

import pytest

from arcade import Canvas, Deal, Look, Refused, Rng, Seat
from arcade.core.canvas import SETTLED
from arcade.core.options import settle
from arcade.games.hangman.game import Hangman
from arcade.games.hangman.rules.letters import NEWEST_NAME, alphabet_for
from arcade.headless import Session


def options(**chosen):
    named = {name.replace("_", "-"): value for name, value in chosen.items()}
    return settle(Hangman.options, named)


def hangman(word, *actions, clue="", **chosen):
    """Return a session on this word, after these actions."""
    material = {"word": word, "alphabet": alphabet_for(word, (), Rng(1)), "clue": clue}
    material["spelling"] = NEWEST_NAME
    return play(Session(Hangman(Deal(options(**chosen), 1, material))), *actions)


def play(session, *actions):
    for action in actions:
        session.act(action)
    return session


def guesses(letters):
    return [f"guess {letter}" for letter in letters]


def seat(memory=None, seed=1, player="Ada", folder="", number=0, **chosen):
    memory = {} if memory is None else memory
    return Seat(
        options(**chosen), seed, memory, memory, player, number=number, data_folder=str(folder)
    )


def dealt(seat):
    return Session.deal(Hangman, seat)


def word_file(folder, *lines, name="list.txt"):
    path = folder / name
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return str(path)


def refusal(session, action):
    """Return why an action is refused, having checked that it changed nothing."""
    before = session.observe()
    with pytest.raises(Refused) as caught:
        session.act(action)
    assert session.observe() == before
    return str(caught.value)


def drawn(session, width=80, height=22, at_ms=SETTLED, **look):
    canvas = Canvas(width, height, Look(**look))
    canvas.effect_ms = at_ms
    session.game.render(canvas)
    return canvas


def screen(session, *size, **look):
    return "\n".join(drawn(session, *size, **look).lines())
