"""Several apps in one room, on a clock of our own. Each is drawn only when it has been woken."""

import pytest

from arcade import catalog
from arcade.menu.page import MenuPage
from arcade.play.profile import Profile, WarningLog
from arcade.room.presence import Presence
from arcade.room.room import COUNTDOWN_MS, Member, Room
from arcade.screen.app import App
from arcade.store.store import Store
from arcade.terminal.events import Press


class Club:
    def __init__(self, folder, *names, hosted=None, flags=None):
        self.now = 0
        self.store = Store(str(folder), pytest.fail)
        self.room = Room(lambda: self.now, hosted, flags or {})
        self.apps, self.presences = {}, {}
        self._canvases = {}
        for name in names:
            self.arrive(name)

    def arrive(self, name):
        profile = Profile(self.store, WarningLog(), name=name, clock=lambda: self.now)
        self.apps[name] = app = App(profile)
        member = Member(profile, app.wake)
        self.room.enter(member)
        self.presences[name] = presence = Presence(app, self.room, member, lambda: None)
        app.open(MenuPage(app, presence))

    def hang_up(self, name):
        self.apps.pop(name).close()
        self.room.leave(self.presences.pop(name).member)

    def gather(self, game, *names, **options):
        game_class = catalog.find(game) if isinstance(game, str) else game
        for name in names or self.apps:
            self.presences[name].race(game_class, options or None)

    def start(self, game, *names, **options):
        self.gather(game, *names, **options)
        for name in names or self.apps:
            self.press(name, "enter")
        while self.contest(name).is_open:
            self.wait(COUNTDOWN_MS / 3)

    def press(self, name, *keys):
        for key in keys:
            self.apps[name].handle(Press(key))
            self.wait(0)

    def wait(self, ms):
        end = self.now + int(ms)
        for _ in range(100_000):
            self.room.advance()
            for app in self.apps.values():
                app.advance()
            dues = [self.room.due_ms, *(app.due_ms for app in self.apps.values())]
            dues = [max(due, self.now) for due in dues if due is not None and due <= end]
            if not dues:
                self.now = end
                return
            self.now = min(dues)
        pytest.fail("something never stops falling due")

    def text(self, name):
        if self.apps[name].is_stale:
            self._canvases[name] = self.apps[name].frame()
        return "\n".join(self._canvases[name].lines())

    def contest(self, name):
        return self.presences[name].member.contest

    def game(self, name):
        return self.contest(name).racers[name].game

    def rounds(self):
        return {past.name: past for past in self.store.history.all()}
