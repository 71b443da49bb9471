"""What surrounds the cells: frames, scroll arrows, and the large counter and clock."""

from arcade import Canvas, Role, Style, block_letters
from arcade.games.common import Point
from arcade.games.minesweeper.view.layout import Layout

_FRAME = Style(Role.FAINT)
_LABEL = Style(Role.MUTED)
_ARROW = Style(Role.ACCENT, bold=True)
_TITLES = (" seen ", " real ")
_DIAL_WIDTH = 15  # three large digits, and air


def draw_frames(canvas: Canvas, layout: Layout, corner: Point, whole: tuple[int, int]) -> None:
    """Frame each board. Where there is more to see, the edge says so and can be clicked."""
    for left, title in zip(layout.lefts, _TITLES, strict=False):
        canvas.frame(left - 1, layout.top - 1, layout.width + 2, layout.height + 2, _FRAME)
        if len(layout.lefts) > 1 and layout.width >= len(title):
            canvas.text(left, layout.top - 1, title, _LABEL)
        if (layout.columns, layout.rows) != whole:
            _draw_arrows(canvas, layout, left, corner, whole)


def _draw_arrows(
    canvas: Canvas, layout: Layout, left: int, corner: Point, whole: tuple[int, int]
) -> None:
    (x, y), top, width, height = corner, layout.top, layout.width, layout.height
    middle_x, middle_y = x + layout.columns // 2, y + layout.rows // 2
    edges = (
        ("◀<", (left - 1, top, 1, height), (x - 1, middle_y)),
        ("▶>", (left + width, top, 1, height), (x + layout.columns, middle_y)),
        ("▲^", (left, top - 1, width, 1), (middle_x, y - 1)),
        ("▼v", (left, top + height, width, 1), (middle_x, y + layout.rows)),
    )
    for arrows, (column, row, across, down), (next_x, next_y) in edges:
        if 0 <= next_x < whole[0] and 0 <= next_y < whole[1]:
            canvas.text(column + across // 2, row + down // 2, arrows[canvas.look.ascii], _ARROW)
            canvas.on_click(column, row, across, down, f"look {next_x} {next_y}")
    extent = f" {x}-{x + layout.columns - 1}, {y}-{y + layout.rows - 1} "
    if 2 * len(extent) < width:
        canvas.text(left + width - len(extent), top + height, extent, _LABEL)


def draw_dials(canvas: Canvas, layout: Layout, mines_left: int, play_ms: int) -> None:
    """Repeat the counter and the clock in large digits, where there is room beside the board."""
    room = layout.lefts[0] - 1
    if room < _DIAL_WIDTH or canvas.look.ascii:
        return
    inset, y = min(room // 2, _DIAL_WIDTH), layout.top + layout.height // 2 - 2
    dials = (
        (room - inset - 1, "MINES" if mines_left >= 0 else "TOO MANY", abs(mines_left), Role.RED),
        (canvas.width - room + inset, "SECONDS", play_ms // 1000, Role.ACCENT),
    )
    for middle, label, value, ink in dials:
        lines = block_letters(f"{value:03}")
        if len(lines[0]) <= room:
            canvas.text(middle - len(label) // 2, y, label, _LABEL)
            for row, line in enumerate(lines, y + 1):
                canvas.text(middle - len(line) // 2, row, line, Style(ink))
