"""Small boards drawn as text, and ways to play and look at them."""

from arcade import Canvas, Deal, Look, Pointer
from arcade.core.canvas import SETTLED, follower_at
from arcade.games.minesweeper.game import Minesweeper
from arcade.games.minesweeper.rules import points_of
from arcade.headless import Session, start


def mines(seed=1, **options):
    return start(Minesweeper, seed=seed, **options)


def board(picture, clock=lambda: 0, **options):
    """Start a round on a board whose mines are the `*` of a picture."""
    material = {"layout": picture.split(), "file": "test.txt"}
    return Session(Minesweeper(Deal(mines(**options).game.deal.options, 0, material)), clock)


def last_mine(session):
    return max(points_of("*", session.game.board.solution))


def play(session, *actions):
    for action in actions:
        session.act(action)
    return session.observe()


def press(session, *commands):
    """Send commands as the keys or the mouse would."""
    for command in commands:
        if action := session.game.interpret(command):
            session.act(action)


def click(session, canvas, x, y, button):
    """Return the action, if any, of pressing and releasing a button over the board."""
    follow = follower_at(canvas, x, y)
    commands = [follow(Pointer(x, y, kind, button)) for kind in ("press", "release")]
    return "".join(session.game.interpret(command) or "" for command in commands)


def drawn(session, width=80, height=22, at_ms=SETTLED, **look):
    canvas = Canvas(width, height, Look(**look))
    canvas.effect_ms = at_ms
    session.game.render(canvas)
    return canvas


def picture(session, **look):
    """Return the lines of the screen under the face that hold anything, without their indent."""
    canvas = drawn(session, **look)
    last_of_face = max(y for y in range(canvas.height) if canvas.click(39, y) == "restart")
    below = last_of_face + ("─" not in canvas.lines()[last_of_face])
    return [line.strip() for line in canvas.lines()[below:] if line]


def where(canvas, text):
    """Return the column and row at which `text` is drawn."""
    return next((line.index(text), y) for y, line in enumerate(canvas.lines()) if text in line)


def dealt_again(session):
    """Return a new round from the deal that a save or a replay keeps."""
    return Session(Minesweeper(session.game.deal._replace(material=session.game.material)))


def replayed(session):
    """Play a round's log again from what a replay keeps."""
    again = dealt_again(session)
    for play_ms, action in session.log:
        again.act_at(play_ms, action)
    return again
