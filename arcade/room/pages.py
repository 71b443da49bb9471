"""A race and the arena on the full screen. The room keeps their time; these only show and steer."""

from collections.abc import Sequence

from arcade import Canvas, Game, Key, counted, ordinal, shortened, text_width
from arcade.core.keys import BACK, PAUSE, RESTART
from arcade.play.race import verdict
from arcade.room import view
from arcade.room.arena import SharedArena
from arcade.room.race import HAS_LOST, LINGER_MS, PUT_OUT, LiveRace, Racer, gathering, propose
from arcade.room.room import BROKEN, Contest, Member
from arcade.screen import race_view, round_view, widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.page import Help, Page

_LEAVE = relabelled(BACK, "leave")
_READY = Key("ready", ("enter", "space"), "ready")
_PREVIOUS, _NEXT = Key("previous", ("left",), "watch"), Key("next", ("right",), "watch")
_AGAIN = Key("again", ("enter", *RESTART.keys), "rematch")
_ASIDE = Key("aside", ("tab",), "see the round")
_SIT_OUT = Key("sit out", ("tab",), "just watch")
_IN_THE_TOP_LINE = 8
_SURE_TO_LEAVE = "Press that again to leave the race."
_ONLY_PLACES = "Watching. The rounds stay hidden, so that nobody can give the answer away."


class ContestPage(Page):
    """Shows a member's contest. Nothing pauses it, and closing it leaves the contest."""

    game_class: type[Game]

    def __init__(self, app: App, member: Member, contest: Contest) -> None:
        self.app, self.member, self.contest = app, member, contest
        self.game_class = contest.game_class

    def help(self) -> Help:
        """The contest goes on beneath it."""
        game = self.game_class
        return Help(f"How to play {game.title}", game.how_to_play, self.keys(), self.takes)

    @property
    def due_ms(self) -> int | None:
        return 0 if self.contest.is_broken else None

    def advance(self, now: int) -> None:
        self.app.back()
        self.app.say(BROKEN)


class RacePage(ContestPage):
    """Gathering, the round, watching the others, and the podium."""

    def __init__(self, app: App, member: Member, race: LiveRace) -> None:
        super().__init__(app, member, race)
        self.race = race
        self._is_podium_aside = False
        self._chosen: type[Game] | None = None
        """The game that the player has turned to on the podium."""

    @property
    def _shown(self) -> Racer:
        return self.race.views[self.member]

    @property
    def _own(self) -> Racer | None:
        return self.race.racers.get(self.member.name)

    @property
    def _next_game(self) -> type[Game]:
        """The player's own choice, or else what a rival has proposed, or else the same again."""
        proposed = gathering(self.race.room)
        return self._chosen or (proposed.game_class if proposed else self.game_class)

    # Keys

    def keys(self) -> Sequence[Key]:
        race = self.race
        if race.is_open:
            return (_LEAVE,) if self._shown.is_ready else (_READY, _LEAVE)
        if race.is_racing(self.member):
            game = self._shown.game
            # A hint leaves the footer, but its key still says why there is none.
            keys = [
                relabelled(key, "") if key.command in game.help_actions else key
                for key in game.active_keys()
                if key.command not in game.confirmed_commands
            ]
            return (*keys, relabelled(PAUSE, ""), _LEAVE)
        if not race.shows_podium:
            can_watch = not (race.is_over or race.is_hidden_from(self.member))
            return (_PREVIOUS, _NEXT, _LEAVE) if can_watch else (_LEAVE,)
        turning = [relabelled(key, "another game") for key in (_PREVIOUS, _NEXT)]
        return (
            _AGAIN if self._next_game is self.game_class else relabelled(_AGAIN, "race that game"),
            *([] if race.room.hosted else turning),
            relabelled(_ASIDE, "podium") if self._is_podium_aside else _ASIDE,
            _LEAVE,
        )

    def takes(self, character: str) -> bool:
        return self.race.is_racing(self.member) and self._shown.game.takes(character)

    def ignores(self, key: str, command: str | None) -> bool:
        """A letter that was meant for a round that has just ended must not leave the race."""
        ended_ms = self._own.ended_ms if self._own else None
        return len(key) == 1 and ended_ms is not None and self.app.clock() < ended_ms + LINGER_MS

    def do(self, command: str) -> None:
        race, member = self.race, self.member
        if command == BACK.command:
            if not race.is_racing(member) or self.app.confirms(_SURE_TO_LEAVE):
                self.app.back()
        elif race.is_open:
            race.set_ready(member)
        elif command == PAUSE.command:
            self.app.say("A race cannot be paused.")
        elif race.is_racing(member):
            race.act(member, self._shown.game.interpret(command))
        elif command in (_PREVIOUS.command, _NEXT.command):
            self._turn(1 if command == _NEXT.command else -1)
        elif command == _ASIDE.command:
            self._is_podium_aside = not self._is_podium_aside
        elif command == _AGAIN.command:
            self._race_again()

    def _turn(self, by: int) -> None:
        if self.race.shows_podium:
            games = self.member.profile.games()
            at = games.index(self._next_game) if self._next_game in games else 0
            self._chosen = games[(at + by) % len(games)]
        else:
            self.race.watch_another(self.member, by)

    def _race_again(self) -> None:
        """A rematch needs no second key. Other terms are read first."""
        game_class, options = self._next_game, self.race.options
        is_same = game_class is self.game_class
        race = propose(self.race.room, self.member, game_class, options if is_same else None)
        show_contest(self.app, self.member)
        if is_same and race.options == options:
            race.set_ready(self.member)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        race, shown = self.race, self._shown
        if race.is_counting_down and self.game_class.real_time and shown.is_ready:
            round_view.draw_scene(canvas, shown.game)
            view.draw_countdown(canvas, race)
        elif race.is_open:
            view.draw_gathering(canvas, race, self.member)
        elif race.shows_podium and not self._is_podium_aside:
            self._draw_podium(canvas)
        elif race.is_hidden_from(self.member):
            self._draw_places_so_far(canvas)
        else:
            self._draw_round(canvas, self._own if race.shows_podium and self._own else shown)

    def _draw_places_so_far(self, canvas: Canvas) -> None:
        race, own = self.race, self._own
        why = _ONLY_PLACES if not own else PUT_OUT if own.gone == "idle" else HAS_LOST
        minutes, seconds = divmod(race.play_ms // 1000, 60)
        view.draw_places(canvas, f"{race.title}  {minutes}:{seconds:02}", self._lines, {}, [why], 0)

    def _draw_round(self, canvas: Canvas, racer: Racer) -> None:
        race, game = self.race, racer.game
        leaders = race.leaders(self.member, _IN_THE_TOP_LINE)
        watched = "" if racer.member is self.member else racer.name
        race_view.draw_top_line(canvas, game, leaders, len(race.standings) - len(leaders), watched)
        beside = [each.game for each in leaders if each.game is not game and not each.gone]
        canvas.effect_ms = racer.timer.effect_ms
        row = round_view.draw_scene(canvas, game, beside)
        if not watched and game.is_over and not racer.timer.is_ending:
            title = f"{ordinal(race.standings[racer.name].place)} of {len(race.standings)}"
            waiting = ""
            if racing := sum(each.is_racing for each in race.racers.values()):
                title, waiting = f"{title} so far", f"Waiting for {counted(racing, 'player')}."
            race_view.draw_strip(canvas, game, row, title, waiting)

    @property
    def _lines(self) -> list[view.Line]:
        leaders = self.race.leaders(self.member)
        return [view.Line(each.place, each.name, each.result, each.is_own) for each in leaders]

    def _draw_podium(self, canvas: Canvas) -> None:
        race, own = self.race, self._own
        notes = own.game.results()[:1] if own and own.game.is_over else []
        leaders = race.leaders(self.member)
        steps = sum(not each.gone for each in leaders) if leaders[0].is_winner else 0
        row = view.draw_places(canvas, verdict(leaders), self._lines, race.room.wins, notes, steps)
        game_class = self._next_game
        offer = "Rematch" if game_class is self.game_class else f"Next: {game_class.title}"
        if proposed := gathering(race.room, game_class):
            waiting = ", ".join(each.name for each in proposed.audience)
            offer += f" with {shortened(waiting, 40)}"
        x = (canvas.width - text_width(offer) - 2) // 2
        end = canvas.text(x, row, f" {offer} ", widgets.SELECTED)
        canvas.on_click(x, row, end - x, 1, _AGAIN.command)
        if not race.room.hosted:
            for left, arrow, key in (x - 3, " ◀ ", _PREVIOUS), (end, " ▶ ", _NEXT):
                canvas.text(left, row, arrow, widgets.HEADING)
                canvas.on_click(left, row, len(arrow), 1, key.command)


class ArenaPage(ContestPage):
    """The round from the member's side, and a podium between rounds."""

    def __init__(self, app: App, member: Member, arena: SharedArena) -> None:
        super().__init__(app, member, arena)
        self.arena = arena
        self._picture: tuple[object, Canvas] = None, Canvas(0, 0)

    def keys(self) -> Sequence[Key]:
        watching = [_SIT_OUT] if self.member in self.arena.players else []
        return (*self.arena.session.game.active_keys(), *watching, _LEAVE)

    def do(self, command: str) -> None:
        if command == BACK.command:
            self.app.back()
        elif command == _SIT_OUT.command:
            self.arena.sit_out(self.member)
        else:
            self.arena.steer(self.member, command)

    def draw(self, canvas: Canvas) -> None:
        """A turn shows only at the next step, so a key need not cost the server a new picture."""
        state = self.arena.steps, canvas.width, canvas.height, canvas.look
        if state != self._picture[0]:
            self._picture = state, Canvas(canvas.width, canvas.height, canvas.look)
            self._draw_anew(self._picture[1])
        canvas.paste(0, 0, self._picture[1])

    def _draw_anew(self, canvas: Canvas) -> None:
        arena, name = self.arena, self.member.name
        game = arena.session.game.seen_by(name)
        if arena.standings:
            self._draw_podium(canvas, game)
            return
        if arena.timer and self.app.profile.motion:
            canvas.effect_ms = arena.timer.effect_ms
        round_view.draw_top_line(canvas, game, "arena", view.with_wins(name, arena.room.wins[name]))
        round_view.draw_scene(canvas, game)
        if not arena.timer:
            canvas.centre(0, f"   Starting in {arena.seconds_left}   ", widgets.SELECTED)

    def _draw_podium(self, canvas: Canvas, game: Game) -> None:
        arena = self.arena
        lines = [
            view.Line(
                each.place,
                f"{each.name} (bot)" if each.is_bot else each.name,
                str(each.score),
                each.name == game.player and not each.is_bot,
            )
            for each in arena.standings
        ]
        row = view.draw_places(canvas, game.verdict, lines, arena.room.wins, game.results()[1:], 3)
        canvas.centre(row, f" Next round in {arena.seconds_left} ", widgets.SELECTED)


def show_contest(app: App, member: Member) -> None:
    """Open the page of the contest that a member has joined, in place of any other contest's."""
    if app.pages and isinstance(app.pages[-1], ContestPage):
        app.pages.pop()
    if isinstance(member.contest, LiveRace):
        app.open(RacePage(app, member, member.contest))
    elif isinstance(member.contest, SharedArena):
        app.open(ArenaPage(app, member, member.contest))
