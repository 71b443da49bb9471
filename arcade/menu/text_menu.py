"""The menu in plain lines, and the way from it into a game."""

from collections.abc import Iterable
from contextlib import suppress

from arcade import BadOption, Game, Options, catalog, quoted
from arcade.core.errors import ArcadeError
from arcade.core.text import nearest
from arcade.lessons.draft import lesson_asked_for
from arcade.lessons.lesson import is_lesson
from arcade.lessons.text_mode import keep_for_the_teacher, play_lesson
from arcade.lines.streams import Lines
from arcade.lines.text_mode import LineConsole, TextMode, ask_name
from arcade.play import daily
from arcade.play.kinds import Daily, FreePlay
from arcade.play.profile import Profile
from arcade.play.series import RoundSeries


def run(profile: Profile, lines: Lines) -> None:
    """Offer the games until the player quits."""
    blurbs = {game: game.blurb or game.title for game in profile.games()}
    while game_class := _choose(lines, "Arcade", blurbs):
        _play(profile, game_class, lines)


def run_daily(profile: Profile, lines: Lines) -> None:
    """Offer today's rounds until the player quits. At a terminal, Enter plays the next."""
    game_classes = profile.games()
    while True:
        for each in game_classes:
            with suppress(ArcadeError):  # Playing a broken game says what is wrong with it.
                daily.par(profile, each, daily.utc_day())
        today = daily.set_of(profile, game_classes)
        notes = {
            state.game_class: state.progress + f" ({state.against_par})" * (state.par is not None)
            for state in today.states
        }
        heading = f"Arcade daily {today.day}: {today.summary}"
        following = daily.next_to_play(profile, game_classes) if lines.is_interactive else None
        if not (game_class := _choose(lines, heading, notes, following)):
            return
        _play(profile, game_class, lines, is_daily=True)


def play_in_text(
    profile: Profile, game_class: type[Game], flags: Options, lines: Lines, is_daily: bool = False
) -> None:
    """Play a lesson, a game's own dialog, or the usual conversation, whichever is asked for."""
    if is_lesson(game_class, flags):  # before the settings are read, which may warn
        keep_for_the_teacher(profile, lines.complain)
    if not is_daily and (lesson := lesson_asked_for(profile, game_class, flags)):
        play_lesson(profile, lesson, lines)
        return
    profile.take_over_unnamed_rounds()
    if not is_daily and (own_dialog := game_class.dialog(profile.options.of(game_class, flags))):
        LineConsole(profile, game_class, flags, lines).run(own_dialog)
    else:
        with suppress(EOFError):
            if lines.is_interactive and profile.must_give_name(game_class):
                ask_name(profile, lines)
            kind = Daily() if is_daily else FreePlay(flags)
            TextMode(RoundSeries(profile, game_class, kind, text_mode=True), lines).run()


def _play(profile: Profile, game_class: type[Game], lines: Lines, is_daily: bool = False) -> None:
    """A game that cannot be played costs one line, and the menu goes on."""
    try:
        with catalog.blaming(game_class):
            play_in_text(profile, game_class, {}, lines, is_daily)
    except ArcadeError as error:
        lines.complain(profile.worded(error))


def _choose(
    lines: Lines, heading: str, notes: dict[type[Game], str], following: type[Game] | None = None
) -> type[Game] | None:
    """List the games and return the one that is chosen, or None to leave."""
    if lines.is_spent:
        return None
    numbered = {str(number): game_class for number, game_class in enumerate(notes, 1)}
    menu = "\n".join([heading, *(f"{n}. {g.name}: {notes[g]}" for n, g in numbered.items())])
    lines.say(menu)
    if following:
        lines.say(f"Enter plays {following.title}.")
    while True:
        try:
            answer = lines.ask("Type a game's number or name, or quit: ").strip().lower()
            if answer in ("quit", "q", "0"):
                return None
            if answer in ("help", "?"):
                lines.say(f"{menu}\nIn a game, help shows its rules, and quit comes back here.")
            elif answer:
                return numbered.get(answer) or _named(answer, notes)
            elif following:
                return following
        except EOFError:
            return None
        except BadOption as error:
            lines.say(str(error))


def _named(name: str, listed: Iterable[type[Game]]) -> type[Game]:
    """The cure is one that works at this prompt: a visitor cannot run `arcade list`."""
    try:
        return catalog.find(name)
    except catalog.NoSuchGame:
        cure = nearest(name, [game.name for game in listed]) or " Type help to see them all."
        raise BadOption(f"There is no game {quoted(name)}.{cure}") from None
