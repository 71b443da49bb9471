"""An entry with two forms."""

import pytest

from arcade import Deal, Status, headless
from arcade.games.hangman.game import Hangman
from tests.support.lessons import write


@pytest.mark.parametrize(
    ("entry", "typed"),
    [("woman/women", "woman"), ("woman/women", "women"), ("forward(s)", "forward")],
)
@pytest.mark.parametrize("strict", [False, True])
def test_either_form_solves_a_new_deal_but_not_an_old_one(entry, typed, strict):
    game = headless.start("hangman", words=write("list.txt", entry), strict=strict).game
    old = Hangman(Deal(game.deal.options, 0, game.material | {"spelling": "2"}))
    for each in game, old:
        each.update(f"solve {typed}")
    assert (game.status, old.puzzle.misses) == (Status.WON, 1)
