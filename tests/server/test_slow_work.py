import asyncio
from contextlib import closing

import pytest

from arcade import Refused, catalog
from arcade.core import slow_work
from arcade.core.session import Session
from arcade.core.timeline import Timeline
from arcade.server import blocking
from arcade.server.slow_work import SharedScheduler

MINES = catalog.find("minesweeper")
IMPOSSIBLE = {"size": "50x50", "mines": 1500, "no-guess": True}


@pytest.fixture(scope="module")
def workers():
    with closing(SharedScheduler()) as scheduler:
        yield scheduler


@pytest.fixture
def as_a_visitor(workers, monkeypatch):
    """Run a function as a visit does. Return its result, and how many turns the others had."""
    monkeypatch.setattr(slow_work, "scheduler", workers)

    async def beside_others(function):
        visit, turns = asyncio.create_task(blocking.run(function)), -1
        while not visit.done():
            await asyncio.sleep(0.001)
            turns += 1
        return visit.result(), turns

    return lambda function: asyncio.run(beside_others(function))


def solve_a_little():
    session = Session.deal_alone(MINES, {"no-guess": True}, 5)
    game = session.game
    for action in ("reveal 4 4", "odds", "hint"):
        session.act(action)
    assert session.game is game
    return session.snapshot(), session.observe(), game.material


def deal_a_maze():
    return Session.deal_alone(catalog.find("nibbler"), {"random": True}, 5).game.deal


@pytest.mark.parametrize("work", [solve_a_little, deal_a_maze])
def test_a_worker_gives_what_this_process_would(as_a_visitor, work, mocker):
    here = work()
    for slow in ("minesweeper.no_guess.lay_without_guessing", "nibbler.dealing.random_rows"):
        mocker.patch(f"arcade.games.{slow}", side_effect=AssertionError("not in the server"))
    assert as_a_visitor(work)[0] == here


def test_a_replays_odds_are_worked_out_by_a_worker(as_a_visitor, mocker):
    played = Session.deal_alone(MINES, {}, 5)
    played.act("reveal 4 4")
    replayed = Session(MINES(played.game.deal._replace(material=played.game.material)))
    replayed.act("reveal 4 4")
    assert not replayed.game.is_live
    mocker.patch("arcade.games.minesweeper.solver.counting.odds", side_effect=AssertionError)
    as_a_visitor(lambda: replayed.act("odds"))
    assert replayed.observe()["odds_exact"]


def test_a_search_reports_its_progress_and_can_be_cancelled(as_a_visitor):
    session = Session.deal_alone(MINES, IMPOSSIBLE, 5)

    def cancel(fraction):
        if fraction > 0:
            raise Refused("Cancelled.")

    session.game.on_progress = cancel
    with pytest.raises(Refused, match="Cancelled"):
        as_a_visitor(lambda: session.act("reveal 4 4"))
    assert (session.log, session.game.search_failed) == ([], False)


def test_a_refusal_comes_back_with_what_the_game_noted(as_a_visitor):
    session = Session.deal_alone(MINES, {"size": "5x5", "mines": 20, "no-guess": True}, 5)
    with pytest.raises(Refused, match="Found no board"):
        as_a_visitor(lambda: session.act("reveal 2 2"))
    assert session.game.search_failed


def test_a_dead_worker_is_replaced(as_a_visitor, workers):
    as_a_visitor(deal_a_maze)
    for worker in workers._pool._processes.values():
        worker.kill()
    assert as_a_visitor(deal_a_maze)[0] == deal_a_maze()


def test_loading_a_long_replay_lets_the_others_play(as_a_visitor):
    flappy = catalog.find("flappy")
    log = [(n, "tick 3600") for n in range(5)]
    timeline = Timeline(lambda: Session.deal_alone(flappy, {"demo": "pipes"}, 1), log)
    assert as_a_visitor(lambda: timeline.load(lambda fraction: None))[1] > 3


def test_resuming_a_long_round_lets_the_others_play(as_a_visitor):
    def deal():
        return Session.deal_alone(catalog.find("flappy"), {"demo": "pipes"}, 1)

    saved = deal().snapshot() | {"log": [(n, "tick 3600") for n in range(5)]}
    assert as_a_visitor(lambda: deal().restore(saved))[1] > 3
