import pytest

from arcade import Role
from arcade.games.common import percent
from arcade.games.minesweeper.solver import counting
from tests.games.minesweeper.helpers import board, drawn, mines, picture, play, press, where


def asked():
    session = board("*.... ...*.")
    play(session, "reveal 0 1", "odds")
    return session


def test_odds_cover_every_covered_cell_and_unrank_the_round():
    session = asked()
    third, sixth = pytest.approx(1 / 3), pytest.approx(1 / 6)
    assert session.observe()["odds"] == [[third, third, *[sixth] * 3], [None, third, *[sixth] * 3]]
    assert (session.observe()["odds_exact"], session.game.unranked) == (True, "odds")


def test_before_the_first_click_all_cells_are_alike():
    assert play(mines(size="2x2", mines=1), "odds")["odds"] == [[0.25, 0.25]] * 2


def test_odds_are_drawn_as_a_figure_and_a_colour():
    canvas = drawn(asked())
    x, y = where(canvas, "33%")
    assert canvas.rows[y][x][1].paper is Role.ORANGE
    assert "exact" in "".join(canvas.lines())


def test_the_overlay_follows_play_until_its_key_is_pressed_again():
    session = asked()
    press(session, "flag 0 0", "reveal 4 0")
    assert "⚑?" in "".join(picture(session))
    press(session, "odds")
    assert "%" not in "".join(picture(session))


def test_an_estimate_says_that_it_is_one(mocker):
    mocker.patch.object(counting, "STEPS", 0)
    session = board("*. ..")
    assert play(session, "reveal 1 1", "odds")["odds_exact"] is False
    assert "An estimate" in session.game.describe()
    assert "An estimate" in "".join(picture(session))


def test_text_mode_prints_the_odds_in_place():
    assert asked().game.describe().splitlines()[:3] == [
        "     0   1   2   3   4",
        "0  33% 33% 17% 17% 17%",
        "1    1 33% 17% 17% 17%",
    ]


def test_only_a_certainty_is_shown_as_one():
    assert list(map(percent, [0.0, 0.001, 0.999, 1.0])) == ["0%", "1%", "99%", "100%"]


def test_a_small_figure_never_runs_into_the_number_before_it():
    session = board(" ".join(["*....", ".....", *["...*."] * 10]))
    play(session, "reveal 1 1", "odds", "flag 4 9")
    plain = "\n".join(drawn(session, ascii=True).lines())
    assert "~1 1~1 ." in plain
    assert "~3 is about 30%" in plain
    assert "₁₂ 1₁₂" in "\n".join(drawn(session, colours=0).lines())


def test_figures_show_only_beside_numbers_and_the_rest_is_said_once():
    session = board(" ".join(["*....", ".....", *["...*."] * 10]))
    play(session, "reveal 1 1", "odds")
    lines = picture(session)
    assert lines[1:5] == ["│¹²₁₂¹² · ·│", "│₁₂▸1₁₂ · ·│", "│¹²₁₂¹² · ·│", "│ · · · · ·│"]
    assert " ".join(lines[-2:]) == (
        "The exact chance of a mine. ✓ is safe and ! is a mine. Small figures are %. "
        "Away from the numbers: 20%."
    )
