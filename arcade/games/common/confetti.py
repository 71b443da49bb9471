"""Confetti for a win."""

from arcade import Canvas, Rng, Role, Style

RAINBOW = (Role.RED, Role.ORANGE, Role.YELLOW, Role.TEAL, Role.BLUE, Role.PURPLE, Role.PINK)


def draw_confetti(canvas: Canvas, frame: int, frames: int) -> None:
    """Let it fall past the scene, over empty cells only. By the last frame it is all down."""
    rng, glyphs = Rng(0), "*+o." if canvas.look.ascii else "✦◆▪*"
    for piece in range(canvas.width):
        column, delay, pace = rng.below(canvas.width), rng.below(canvas.height), rng.between(4, 6)
        y = pace * canvas.height * frame // (2 * frames) - delay - 1
        x = (column + (y + piece) // 2 % 2) % canvas.width  # it sways as it falls
        if 0 <= y < canvas.height and canvas.rows[y][x][0] == " ":
            style = Style(RAINBOW[piece % len(RAINBOW)], canvas.rows[y][x][1].paper, bold=True)
            canvas.text(x, y, glyphs[piece % len(glyphs)], style)
