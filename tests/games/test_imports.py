import subprocess
import sys


def test_the_menu_loads_no_solver_file_reader_or_editor():
    games = ", ".join(f"arcade.games.{name}.game" for name in ("nibbler", "minesweeper"))
    script = f"import sys, {games}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    parts = {name.split(".")[3] for name in loaded if name.count(".") > 2}
    assert "view" in parts
    assert not parts & {"solver", "searches", "board_files", "maze_files", "editor", "bot"}
