"""The installed program, with real keys and real signals."""

import select
import shlex
import signal
import sys
import termios
import time

import pytest

from arcade import headless
from arcade.cli.system import local_profile
from tests.support.terminal import ARCADE, Terminal, arcade

MENU = "Enter play"


def test_each_game_is_played_to_its_end_from_the_menu(tmp_path):
    solved = headless.start("hangman", seed=7)
    while not solved.game.is_over:
        solved.act(solved.game.bot(solved.game.deal.options)(solved.observe()))
    with arcade("--seed", 7, cwd=tmp_path) as terminal:
        terminal.wait_for(MENU)
        terminal.press("enter")
        terminal.wait_for("What is your name?")
        terminal.press("Ada", "enter", "enter", solved.observe()["word"], "enter")
        terminal.wait_for("Not ranked: chosen seed")
        back_to_the_next_game(terminal)

        terminal.wait_for("FLAPPY BOX")
        terminal.press("space")
        terminal.wait_for("Game over")
        back_to_the_next_game(terminal)

        terminal.wait_for("NIBBLER")
        (tmp_path / "maze.txt").write_text("#####\n#@..#\n#####\n")
        terminal.press("esc")
        terminal.wait_for(MENU)
        terminal.press("o")
        terminal.wait_for("Maze ")
        terminal.click(*place_of("Maze ", terminal))
        terminal.wait_for("maze.txt")
        terminal.click(*place_of("maze.txt", terminal))
        terminal.press("space", "right")
        terminal.wait_for("Not ranked: chosen seed")
        back_to_the_next_game(terminal)

        terminal.wait_for("MINESWEEPER")
        terminal.press(" ", "k" * 4, "h" * 4, *[" l" * 9 + "j" + "h" * 9] * 4)
        terminal.wait_for("play again")
        terminal.press("q", "q")
        assert terminal.wait_for_exit() == 0
        assert terminal.is_as_it_was()
    assert (tmp_path / "data" / "arcade" / "gamestats.txt").read_text().startswith("Ada\t")


def back_to_the_next_game(terminal):
    terminal.press("esc")
    terminal.wait_until(lambda: MENU in terminal.text and "play again" not in terminal.text)
    terminal.press("right", "enter")


def place_of(text, terminal):
    return next(
        (line.index(text), y) for y, line in enumerate(terminal.screen.display) if text in line
    )


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_a_signal_restores_the_terminal_and_saves_the_round(name):
    with arcade("minesweeper") as terminal:
        plant_a_flag(terminal)
        if name == "SIGINT":
            terminal.press("\x03")
        else:
            terminal.process.send_signal(signal.Signals[name])
        assert terminal.wait_for_exit() == 128 + signal.Signals[name]
        assert terminal.is_as_it_was()
        assert b"Traceback" not in terminal.output
    assert_saved_with_one_flag()


def plant_a_flag(terminal):
    terminal.wait_for("Mines 10")
    terminal.press("f")
    terminal.wait_for("Mines 9")


def start_the_clock(terminal):
    terminal.wait_for("Mines 10")
    terminal.press("space")
    terminal.wait_until(lambda: "open is safe" not in terminal.text)


def assert_saved_with_one_flag():
    with arcade("minesweeper") as terminal:
        terminal.wait_for("Continue your saved round?")
        assert "Mines 9" in terminal.text


def test_closing_the_window_saves_the_round():
    with arcade("minesweeper") as terminal:
        plant_a_flag(terminal)
        terminal.hang_up()
        assert terminal.wait_for_exit() == 128 + signal.SIGHUP
    assert_saved_with_one_flag()


def test_sigkill_costs_only_the_last_few_seconds():
    with arcade("minesweeper") as terminal:
        plant_a_flag(terminal)
        terminal.wait_until(lambda: local_profile().store.saves.slots("minesweeper"))
    assert_saved_with_one_flag()


def test_a_crash_restores_the_terminal():
    program = (
        "from arcade.games.minesweeper.game import Minesweeper; from arcade.cli import main;"
        "Minesweeper.update = lambda *_: 1 / 0; main(['minesweeper'])"
    )
    with Terminal(sys.executable, "-c", program) as terminal:
        terminal.wait_for("Mines 10")
        terminal.press("f")
        assert terminal.wait_for_exit() != 0
        assert terminal.is_as_it_was()
        assert "ZeroDivisionError" in terminal.text


def test_ctrl_z_gives_a_clean_shell_and_fg_a_paused_game():
    # The parentheses give it a parent in the same job, as `make play` does.
    script = f"set -m; ({shlex.join(ARCADE)} minesweeper --seed 1; exit $?); echo SHELL; read; fg"
    with Terminal("bash", "-c", script) as terminal:
        start_the_clock(terminal)
        terminal.press("\x1a")
        terminal.wait_for("SHELL")
        assert terminal.is_as_it_was()
        terminal.press("enter")
        terminal.wait_for("Paused")
        assert "SHELL" not in terminal.text
        terminal.press("enter")
        terminal.wait_until(lambda: "Paused" not in terminal.text)
        terminal.press("q")
        assert terminal.wait_for_exit() == 0
        assert terminal.is_as_it_was()


def test_stray_bytes_unknown_keys_and_a_large_paste_do_no_harm():
    with arcade("minesweeper", answers=False) as terminal:
        terminal.wait_for("Mines 10")
        assert not terminal.modes()[0] & termios.IXON
        terminal.send(b"\xff\xc3\x13\x00\x1b[99~\x1b[?1;2c")
        terminal.send("\x1b[200~" + "qr f\n" * 20_000 + "\x1b[201~")
        # Keys on the heels of a flood count as part of it, so press until one is heard.
        while "Paused" not in terminal.text:
            if not terminal.read(0.3):
                terminal.press("p")
        assert "Mines 10" in terminal.text


def test_a_resize_is_noticed_at_once():
    with arcade("nibbler") as terminal:
        terminal.wait_for("NIBBLER")
        terminal.resize(60, 20)
        terminal.wait_for("Needs 80x24")
        terminal.resize(120, 40)
        terminal.wait_until(lambda: "Q back" in terminal.screen.display[39])


def test_keys_typed_during_start_up_are_kept():
    with arcade("minesweeper") as terminal:
        terminal.press("f", "l", "f")
        terminal.wait_for("Mines 8")


@pytest.mark.parametrize("env", [{"LC_ALL": "C"}, {"NO_COLOR": "1", "LC_ALL": "POSIX"}])
def test_a_plain_locale_gets_ascii_and_no_color_gets_no_colour(env):
    with arcade(env=env) as terminal:
        terminal.wait_for(MENU)
        colours = {cell.bg for row in terminal.screen.buffer.values() for cell in row.values()}
        assert terminal.output.isascii()
        assert (colours == {"default"}) if "NO_COLOR" in env else ("default" not in colours)


@pytest.mark.parametrize(
    ("command", "status"), [("bg; sleep 0.3; fg", 0), ("kill %1; sleep 1; wait $!", 143)]
)
def test_a_suspended_game_takes_bg_and_kill(command, status):
    script = f"set -m; {shlex.join(ARCADE)} minesweeper --seed 1 & fg; {command}; echo STATUS $?"
    with Terminal("bash", "-c", script) as terminal:
        start_the_clock(terminal)
        terminal.press("\x1a")
        if not status:
            terminal.wait_for("Paused")
            terminal.press("q")
        terminal.wait_for(f"STATUS {status}")
        assert b"Traceback" not in terminal.output


def test_a_terminal_that_stops_reading_cannot_block_sigterm_or_the_save():
    with arcade("minesweeper", answers=False) as terminal:
        plant_a_flag(terminal)
        terminal.resize(500, 200)
        select.select([terminal.master], [], [], 30)  # the huge frame has begun, and is not read
        terminal.process.terminate()
        assert terminal.process.wait(30) == 128 + signal.SIGTERM
    assert_saved_with_one_flag()


def test_a_double_click_acts_on_what_its_first_half_opened(tmp_path):
    (tmp_path / "school" / "empty").mkdir(parents=True)
    with arcade(cwd=tmp_path / "school") as terminal:
        terminal.wait_for(MENU)
        terminal.click(*place_of("Words", terminal))
        terminal.wait_for("empty/")
        x, y = place_of("empty/", terminal)
        terminal.send(f"\x1b[<0;{x + 1};{y + 1}m" * 2 + "qqq")
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize("hook", ["render", "update", "menu_option"])
def test_a_plug_in_that_crashes_costs_one_line_and_the_menu_goes_on(hook):
    program = f"""
from arcade import catalog, cli
class Broken(catalog.find("minesweeper")):
    name = title = "broken"
    {hook} = lambda *_: 1 / 0
catalog.plug_ins = lambda warn: [Broken]
cli.main([])"""
    with Terminal(sys.executable, "-c", program) as terminal:
        terminal.wait_for(MENU)
        terminal.press("left", "enter", "f")
        terminal.wait_for("The plug-in broken is broken")
        terminal.press("right", "enter")
        terminal.wait_for("FLAPPY BOX")


def test_a_slow_move_shows_its_progress_and_then_its_result():
    program = """
import time
from arcade import catalog, cli
def update(game, action):
    for tenth in range(1, 6):
        time.sleep(0.1)
        game.on_progress(tenth / 5)
    game.score = 77
flappy = catalog.find("flappy")
flappy.update, flappy.headline = update, property(lambda game: f"Score {game.score}")
cli.main(["flappy"])"""
    with Terminal(sys.executable, "-c", program) as terminal:
        terminal.wait_for("FLAPPY BOX")
        terminal.press("space")
        terminal.wait_for("Score 77")
        assert "Working" not in terminal.text
        assert b"Working" in terminal.output


def answer_late(terminal, seconds):
    """Put the terminal at the far end of a slow link."""

    def answer(position):
        time.sleep(seconds)
        terminal.send(position)

    terminal.screen.write_process_input = answer


def test_a_late_answer_from_the_terminal_is_not_left_for_the_shell():
    script = (
        f"{shlex.join(ARCADE)} minesweeper --seed 1; read -r; printf 'SHELL GOT %q.' \"$REPLY\""
    )
    with Terminal("bash", "-c", script) as terminal:
        answer_late(terminal, 0.3)
        terminal.press("q")
        terminal.wait_until(terminal.is_as_it_was)
        terminal.press("enter")
        terminal.wait_for("SHELL GOT ''.")


def test_ctrl_c_does_not_cut_a_frame_short():
    with arcade("minesweeper") as terminal:
        terminal.wait_for("Mines 10")
        terminal.resize(500, 200)
        select.select([terminal.master], [], [], 30)  # the huge frame has begun, and is not read
        assert terminal.modes()[3] & termios.NOFLSH
        terminal.press("\x03")
        assert terminal.wait_for_exit() == 128 + signal.SIGINT
        assert terminal.is_as_it_was()


def test_a_repeated_ctrl_z_stops_once_and_fg_takes_the_screen_once():
    script = (
        f"set -m; {shlex.join(ARCADE)} minesweeper --seed 1; echo SHELL; read; fg; echo STATUS $?"
    )
    with Terminal("bash", "-c", script, answers=False) as terminal:
        terminal.wait_for("Mines 10")
        terminal.press("space", "\x1a")
        terminal.wait_until(lambda: b"?1049l" in terminal.output)
        terminal.press("\x1a")  # while it waits for the answer to its question
        terminal.wait_for("SHELL")
        terminal.press("enter")
        terminal.wait_for("Paused")
        terminal.press("q")
        terminal.wait_for("STATUS 0")
        assert terminal.output.count(b"?1049h") == 2
