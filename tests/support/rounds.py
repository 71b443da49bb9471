"""Playing rounds into the test's own store, and tampering with what is stored."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from arcade.cli.system import local_profile
from arcade.play.kinds import Daily, FreePlay, Kind, saved_in
from arcade.play.profile import Profile, WarningLog
from arcade.play.saves import KeptRound
from arcade.play.series import RoundSeries
from tests.support.command import store_file
from tests.support.tally import Tally

SAMPLES = Path(__file__).parents[1] / "samples"


class Occasion(Kind):
    """Rounds that are filed under one occasion, as those of a lesson or a race are."""

    def __init__(self, occasion):
        self.occasion = occasion

    def saved_round(self, profile, game_class):
        return saved_in(profile, game_class, self.occasion)

    def next_round(self, profile, game_class, number, continued):
        options = profile.options.of(game_class)
        return KeptRound.deal(profile, game_class, options, None, occasion=self.occasion)


def visitor(name, **flags):
    """Return a profile as a server makes it, on the test's own store."""
    store, warnings = local_profile().store, WarningLog()
    warnings.divert(lambda warning: None)
    return Profile(store, warnings, daily_secret=store.secret(), name=name, **flags)


def play(*actions, game_class=Tally, daily=False, occasion="", by=local_profile, **profile):
    """Act in the round that a new run starts on, which may be a saved one. It is left open."""
    kind = Daily() if daily else Occasion(occasion) if occasion else FreePlay()
    series = RoundSeries(by(**profile), game_class, kind)
    for action in actions:
        series.act(action)
    return series


def sql(statement, *values):
    with closing(sqlite3.connect(store_file())) as store, store:
        return store.execute(statement, values).fetchall()


def use_sample(name):
    store_file().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(SAMPLES / name, store_file())
