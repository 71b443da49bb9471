import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from arcade import BadFile, Refused
from arcade.editor.maze_editor import MazeEditor
from arcade.editor.open_file import OpenFile
from arcade.editor.pages import EditorPage, open_editor
from arcade.games.nibbler.maze import Maze
from arcade.games.nibbler.maze_files import read_maze, write_maze
from tests.games.nibbler.helpers import RING, drawn, play, rows_of, saved
from tests.support.driver import Driver
from tests.support.player_files import reusing_one_file

ROOM = ["#######", "#@....#", "#.....#", "#.....#", "#######"]


@pytest.fixture
def editor(tmp_path):
    return OpenFile(saved(tmp_path, ROOM), {}).session.game


def rows(editor):
    return editor.observe()["rows"]


def on_screen(path, **start):
    driver = Driver()
    driver._app.open(EditorPage(driver._app, OpenFile(str(path), start)))
    driver.wait(1)
    return driver


def test_a_stroke_leaves_no_gap_and_is_one_step_to_undo(editor):
    play(editor, "paint 2 1 #", "drag 5 3")
    painted = rows(editor)
    assert painted[1:4] == ["#@##..#", "#..##.#", "#...###"]
    play(editor, "undo")
    assert rows(editor) == ROOM
    play(editor, "redo")
    assert rows(editor) == painted
    play(editor, "undo", "paint 3 3 _")
    with pytest.raises(Refused, match="nothing to redo"):
        play(editor, "redo")


def test_the_start_moves(editor):
    play(editor, "mirror both", "paint 2 3 @")
    assert rows(editor)[1:4] == ["#.....#", "#.....#", "#.@...#"]


def test_a_mirror_paints_the_reflections_but_spares_the_start(editor):
    play(editor, "mirror across", "paint 2 1 _", "mirror both", "paint 5 3 #")
    assert rows(editor)[1:4] == ["#@ . ##", "#.....#", "##...##"]


def test_the_left_half_can_be_copied_across(editor):
    play(editor, "paint 2 2 #", "paint 5 3 #", "reflect")
    assert rows(editor)[1:4] == ["#@....#", "#.#.#.#", "#.....#"]


def test_resizing_keeps_the_outer_wall(editor):
    play(editor, "resize 8 6")
    assert rows(editor) == ["########", "#@.....#", *["#......#"] * 3, "########"]
    play(editor, "resize 4 3")
    assert rows(editor) == ["####", "#@.#", "####"]


@pytest.mark.parametrize(
    "action",
    [
        "paint 7 0 #",
        "paint 1 1 x",
        "paint 1",
        "drag",
        "resize 2 9",
        "resize 9 256",
        "level 13",
        "undo",
    ],
)
def test_a_bad_action_changes_nothing(editor, action):
    with pytest.raises(Refused):
        play(editor, action)
    assert rows(editor) == ROOM


def test_it_starts_from_a_level_or_a_random_maze_and_undo_brings_the_file_back(tmp_path):
    path = saved(tmp_path, ROOM)
    level, random = (
        OpenFile(path, start).session.game for start in ({"level": 3}, {"random": True})
    )
    assert (len(Maze(rows(level)).dots), len(rows(random))) == (158, 19)
    play(level, "undo")
    assert rows(level) == ROOM


def test_the_check_runs_on_ticks_in_small_slices_and_marks_the_faults(tmp_path, mocker):
    editor = OpenFile(saved(tmp_path, ["." * 80] * 80), {}).session.game
    exits = mocker.spy(Maze, "exits")
    play(editor, "paint 0 0 @", "paint 1 0 #")
    assert (exits.call_count, editor.observe()["check"]) == (0, "Checking…")
    play(editor, "tick")
    assert 0 < exits.call_count < 2000
    editor = OpenFile(saved(tmp_path, RING), {}).session.game
    play(editor, "paint 4 3 #")
    while editor.tick_rate:
        play(editor, "tick")
    assert editor.describe().splitlines()[3] == "#..X#X#"
    assert "".join(drawn(editor, ascii=True).lines()).count(" X ") == 2


@settings(reusing_one_file, max_examples=60)
@given(
    st.integers(1, 5).flatmap(
        lambda n: st.lists(st.text("#. ", min_size=n, max_size=n), min_size=1, max_size=6)
    ),
    st.sampled_from([1, 4]),
    st.sampled_from(["maze.gif", "maze.PNG", "maze.bmp", "maze.txt"]),
)
def test_what_is_saved_reads_back_as_the_same_maze(tmp_path, cells, scale, name):
    maze = Maze(["".join(cell * scale for cell in row) for row in cells for _ in range(scale)])
    write_maze(str(tmp_path / name), maze.rows)
    back = read_maze(tmp_path / name)
    assert back.rows == maze.rows or back.find("@") == [maze.start]
    assert (tmp_path / name).read_bytes().startswith((b"#", b".", b" ", b"_")) == ("txt" in name)


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, mocker):
    path = saved(tmp_path, RING)
    mocker.patch("os.fsync", side_effect=OSError(28, "No space left on device"))
    with pytest.raises(BadFile, match="no space left"):
        write_maze(path, ROOM)
    assert (list(read_maze(path).rows), os.listdir(tmp_path)) == (rows_of(RING), ["maze.txt"])


def test_a_file_that_is_no_maze_is_not_opened(tmp_path):
    with pytest.raises(BadFile, match="is not a cell"):
        OpenFile(saved(tmp_path, ["my homework"]), {})
    with pytest.raises(BadFile, match=r"\.gif, \.png"):
        OpenFile(str(tmp_path / "new.jpg"), {})


def test_keys_paint_under_the_cursor_and_s_saves(tmp_path):
    path = saved(tmp_path, ROOM)
    driver = on_screen(path)
    assert "It can be cleared" in driver.screen
    driver.press("right", "#", "right", " ", "down", "@", "down", "#", "d", "left", "d", "left")
    assert "unsaved changes" in driver.lines[0]
    driver.press("s")
    assert read_maze(path).rows[1:4] == ("#.# ..#", "#..@..#", "#.##..#")
    assert "unsaved changes" not in driver.lines[0]
    driver.wait(9)
    assert driver._app.due_ms is None


def test_dragging_paints_but_only_from_a_press_on_the_maze(tmp_path):
    path = saved(tmp_path, ROOM)
    driver = on_screen(path)
    x, y = driver.find("  @  ")
    driver.mouse(x + 4, y + 2, "press", "left")
    driver.mouse(79, y + 2, "move", "left")
    driver.mouse(79, y + 2, "release", "left")
    driver.click(*driver.find("floor"))
    driver.mouse(x, y + 4, "move", "left")
    driver.click(x + 4, y)
    driver.click(x + 8, y + 2, "right")
    driver.press("s")
    assert read_maze(path).rows[1:4] == ("#@ ...#", "#.#.###", "#.....#")


def test_a_trial_shows_the_effects_of_a_round_and_can_be_restarted(tmp_path):
    driver = on_screen(saved(tmp_path, RING))
    driver.press("t", "right")
    driver.wait(0.3)
    assert "+20" in driver.screen
    driver.press("r")
    assert "Score 0" in driver.screen
    driver.press("q")
    assert "MAZE EDITOR" in driver.screen


def test_a_trial_plays_the_draft_and_stores_nothing(tmp_path):
    driver = on_screen(saved(tmp_path, RING))
    driver.press("right", " ", "t", "right")
    driver.wait(9)
    assert "You win!" in driver.screen
    assert "Score 100" in driver.screen
    driver.press("q", "left", "#", "t")
    assert "NIBBLER" in driver.lines[0]
    driver.press("q", *"-" * 2, *"[" * 4, "t")
    assert "It cannot be played yet: there is no dot" in driver.screen


@pytest.mark.parametrize(("key", "first_row"), [("s", "##....#"), ("d", "#@....#")])
def test_leaving_asks(tmp_path, key, first_row):
    path = saved(tmp_path, ROOM)
    driver = on_screen(path)
    driver.press("#", "q")
    assert "Save your changes?" in driver.screen
    driver.press("esc")
    assert "Save your changes?" not in driver.screen
    driver.press("q", key)
    assert "MAZE EDITOR" not in driver.screen
    assert read_maze(path).rows[1] == first_row
    assert not list(tmp_path.glob("*unsaved*"))


def test_a_window_that_is_closed_keeps_the_changes_in_a_new_file(tmp_path):
    path = saved(tmp_path, ROOM)
    for key in "# ":
        driver = on_screen(path)
        driver.press(key)
        driver.close()
    names = ("maze.txt", "maze.unsaved.txt", "maze.unsaved1.txt")
    assert [read_maze(tmp_path / name).rows[1][1] for name in names] == ["@", "#", " "]


def test_changes_that_cannot_go_beside_the_file_go_to_the_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    driver = on_screen(tmp_path / "no folder" / "new.txt")
    driver.press("#")
    driver.close()
    assert read_maze(tmp_path / "new.unsaved.txt").rows[1].startswith("##.")


@pytest.mark.parametrize("thin", [["@.."], ["@", ".", "."]])
def test_a_maze_one_cell_thick_can_be_edited(tmp_path, thin):
    driver = on_screen(path := saved(tmp_path, thin))
    driver.press("#", "s")
    assert "".join(read_maze(path).rows) == "@#."


def test_a_save_that_fails_loses_nothing_and_save_as_guards_a_file_that_exists(tmp_path):
    other = saved(tmp_path, RING)
    driver = on_screen(tmp_path / "no folder" / "new.gif")
    driver.press("#", "q", "s")
    assert "was not saved" in driver.screen
    driver.press("a", *other, "enter")
    assert read_maze(other).width == 7
    driver.press("enter")
    assert read_maze(other).width == 29


def test_the_menu_asks_for_a_file_and_hears_of_each_save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    driver, heard = Driver(), []
    open_editor(driver._app, on_saved=heard.append)
    driver.press("enter", "*", "s")
    assert heard == [str(tmp_path / "my-maze.gif")]
    assert read_maze(heard[0]).width == 37


def test_help_lists_the_keys_that_the_footer_leaves_out(tmp_path):
    driver = on_screen(saved(tmp_path, ROOM))
    assert "redo" not in driver.screen
    driver.press("?")
    assert "redo" in driver.screen
    assert "…" not in driver.screen


@pytest.mark.parametrize("start", [{"random": True}, {"level": 2}])
@pytest.mark.parametrize("name", ["maze.txt", "new.txt"])
def test_a_maze_that_it_starts_from_is_not_yet_saved(tmp_path, name, start):
    saved(tmp_path, ROOM)
    driver = on_screen(tmp_path / name, **start)
    driver.press("q")
    assert "Save your changes?" in driver.screen


def repainted(picture):
    picture.putpixel((0, 0), (0, 0, 90))
    return [picture]


@pytest.mark.parametrize(
    ("name", "frames_of", "loss"),
    [
        ("a.png", lambda picture: [picture], False),
        ("a.png", lambda picture: [picture.resize((70, 50), 0)], True),
        ("a.png", repainted, True),
        ("a.png", lambda picture: [picture, picture.rotate(180)], True),
        ("a.txt", lambda picture: [picture], True),
    ],
)
def test_a_picture_that_holds_more_than_its_cells_is_guarded(tmp_path, name, frames_of, loss):
    write_maze(str(tmp_path / "plain.png"), ROOM)
    with Image.open(tmp_path / "plain.png") as picture:
        first, *others = frames_of(picture.convert("RGB"))
    first.save(path := str(tmp_path / name), "PNG", save_all=True, append_images=others)
    file = OpenFile(path, {})
    assert ("only the cells" in file.warning_for(path)) == loss
    file.save(path)
    assert file.warning_for(path) == ""


def test_a_pac_man_layout_is_saved_beside_itself_unless_the_player_insists(tmp_path):
    layout = [row.replace("#", "%").replace("@", "P") for row in ROOM]
    path = Path(saved(tmp_path, layout))
    driver = on_screen(path)
    driver.press("right", "#", "s")
    assert "Saving keeps only the cells" in driver.screen
    driver.press("esc", "a", "enter")
    assert "Enter again" in driver.screen
    driver.press("esc", "s", "enter")
    assert path.read_text().split() == layout
    assert read_maze(tmp_path / "maze.edited.txt").rows[1] == "#@#...#"


@pytest.mark.parametrize("name", ["maze.txt", "new.txt"])
def test_a_file_changed_from_elsewhere_is_replaced_only_on_request(tmp_path, name):
    saved(tmp_path, ROOM)
    driver = on_screen(path := tmp_path / name)
    path.write_text("theirs")
    driver.press("#", "q", "s")
    assert "changed from elsewhere" in driver.screen
    assert path.read_text() == "theirs"
    driver.press("down", "down", "enter")
    assert path.read_text() == "theirs"
    driver.press("enter", "q")
    assert "MAZE EDITOR" not in driver.screen
    assert path.read_text().startswith("###")


def test_a_maze_saved_from_the_menu_is_played_until_a_level_is_asked_for(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    driver = Driver()
    driver.press("m")
    driver.click(*driver.find("Make or edit"))
    driver.press("enter", "s")
    driver.close()
    assert Driver("nibbler").game.material["kind"] == "maze"
    assert Driver("nibbler", level=1).game.material["kind"] == "campaign"


def test_a_look_at_another_size_does_not_scroll_the_editor():
    alone, watched = (MazeEditor(["." * 99] * 99, 0) for _ in range(2))
    for way in ["right"] * 60 + ["left"] * 9:
        alone.interpret(way)
        watched.interpret(way)
        drawn(watched, 200, 60)
        assert drawn(watched).rows == drawn(alone).rows


@pytest.mark.parametrize("key", ["l", "*"])
def test_replacing_the_whole_maze_says_how_to_get_it_back(tmp_path, key):
    driver = on_screen(saved(tmp_path, ROOM))
    driver.press("#")
    drawing = driver.screen
    assert "# wall  . dot  Space floor  @ start" in drawing
    driver.press(key)
    assert "U brings back" in driver.screen
    driver.press("u")
    assert driver.screen == drawing
