"""The menu's picture: a scene as `tiles.py` would draw it, written out to spare that import."""

from arcade import Canvas, Role, Style

# `~` is the inside of a wall, and `)` the edge of the head.
_SMALL = """\
╭───────────╮
│▐┏━━━▶)• • │
│▐┃▌╶───╴ • │
│▐┗━━━╸▌• • │
╰───────────╯"""
_LARGE = """\
╭───────────────────────────╮
│▐┏━━━━━━━━━┓▌• • • • • • • │
│▐┃▌╭─────╮▐┃▌╭───╮ • ╭─╮ • │
│▐┃▌╰─────╯▐┃▌╰───╯ • │~│ • │
│▐┗━━━┓▌   ▐┗━━━▶)• • │~│ • │
╰───╮▐┃▌╭─────────╮ • ╰─╯ • │
╭───╯▐┃▌╰─────────╯ • • • • │
│  ▐╺━┛▌• • • • • • • ╭─────╯
╰─────────────────────╯~~~~~~"""
_STYLES = {
    " ": Style(),
    "▶": Style(Role.PAPER, Role.YELLOW),
    **dict.fromkeys("•)", Style(Role.YELLOW)),
    **dict.fromkeys("▐▌", Style(Role.GREEN)),
    **dict.fromkeys("┏━┓┃┗┛╸╺", Style(Role.PAPER, Role.GREEN)),
    **dict.fromkeys("╭─╮│╰╯╴╶~", Style(Role.BLUE, Role.TILE_SHADE, bold=True)),
}
_GLYPHS = str.maketrans("~)", " ▌")
_PLAIN_GLYPHS = str.maketrans("~)▐▌•▶━╸╺┃│─╴╶┏┓┗┛╭╮╰╯", "    o>===||---++++++++")


def draw_icon(canvas: Canvas) -> None:
    """Draw on a canvas of 16 by 5, or of 32 by 10."""
    lines = (_LARGE if canvas.width >= 32 else _SMALL).splitlines()
    glyphs = _PLAIN_GLYPHS if canvas.look.ascii else _GLYPHS
    for y, line in enumerate(lines, canvas.height - len(lines)):
        for x, symbol in enumerate(line, 1):
            canvas.text(x, y, symbol.translate(glyphs), _STYLES[symbol])
