from arcade import Canvas, Look, Seat
from arcade.core.canvas import SETTLED
from arcade.core.options import settle
from arcade.core.session import Session
from arcade.games.flappy.bot import Pilot
from arcade.games.flappy.game import Flappy
from arcade.headless import start


def flappy(*actions, seed=1, **options):
    """Return a session that has taken some actions."""
    session = start(Flappy, seed, **options)
    for action in actions:
        session.act(action)
    return session


def seat(memory, player="ann", seed=1, **options):
    """Return a seat whose own memory is kept inside the shared one, under the player's name."""
    own = memory.setdefault(player.casefold(), {})
    return Seat(settle(Flappy.options, options), seed, memory, own, player)


def fly_to(session, score):
    """Let the bot pass pipes until it has this score."""
    pilot = Pilot()
    while session.game.score < score:
        session.act(pilot(session.observe()))
    return session


def crash_at(session, score):
    """Reach a score, then fall."""
    fly_to(session, score).act("flap")
    session.act("tick 600")
    return session


def finished_round(sitting, score):
    """Play a round as the arcade would, and let the game keep what it wants."""
    session = crash_at(Session.deal(Flappy, sitting), score)
    session.game.keep(sitting)
    return session


def drawn(game, width=80, height=22, at_ms=SETTLED, **look):
    canvas = Canvas(width, height, Look(**look))
    canvas.effect_ms = at_ms
    game.render(canvas)
    return canvas


def shown(game, *size, **look):
    return "\n".join(drawn(game, *size, **look).lines())
