"""A player's past rounds: their modes, results, progress and replays."""

from typing import Literal, NamedTuple

from arcade.core.errors import BadFile, Refused
from arcade.core.game import Game, Status
from arcade.core.text import counted
from arcade.play import daily
from arcade.play.profile import Profile
from arcade.store.history import MOST_REPLAYS, PastRound
from arcade.store.replay import Replay
from arcade.store.scores import Ranked, Totals

ROUNDS_CHARTED = 50
ROUNDS_AVERAGED = 10


class Outcome(NamedTuple):
    """How a round compares with the others of its mode."""

    is_record: bool = False
    best: Ranked | None = None
    """The best before this round."""
    unranked: str = ""
    totals: Totals = Totals()
    share: str = ""
    """The text to share, after a daily round."""


class Progress(NamedTuple):
    """How one player is doing in one mode."""

    totals: Totals
    best: Ranked | None
    results: list[float]
    """The latest scores, or in a timed game the seconds of the latest wins, the oldest first."""
    fact: str
    """The name of the first fact that is a number, if there is one."""
    fact_values: list[float]

    @property
    def average(self) -> float | None:
        """The mean of the last few results."""
        latest = self.results[-ROUNDS_AVERAGED:]
        return sum(latest) / len(latest) if latest else None


def modes(profile: Profile, game_class: type[Game], count: int, *, own: bool = False) -> list[str]:
    """Return the modes that anyone has played, or this player has: the latest first."""
    scores, name = profile.store.scores, profile.player if own else None
    return scores.modes(game_class.name, count, name, only_public=not profile.files)


def shown_score(game_class: type[Game], result: Game | Ranked | PastRound) -> str:
    """Word a result as it is ranked: "12.34 s" in a timed game, else the score."""
    return f"{result.play_ms / 1000:.2f} s" if game_class.timed else str(result.score)


def shown_totals(totals: Totals) -> str:
    """Word a player's totals, with no win rate where nothing can be won."""
    if not totals.played:
        return ""
    wins = f", {totals.won:,} won ({totals.won / totals.played:.0%}), streak {totals.streak:,}"
    return f"{counted(totals.played, 'round')} played{wins if totals.can_be_won else ''}"


def recent(profile: Profile, game_class: type[Game], count: int) -> list[PastRound]:
    """Return the player's last rounds of a game, the newest first."""
    rounds = profile.store.history.latest(game_class.name, profile.player, count)
    return _visible(profile, game_class.name, rounds)


def _visible(profile: Profile, game: str, rounds: list[PastRound]) -> list[PastRound]:
    """A visitor is shown no round whose mode may be named after one of the host's files."""
    if profile.files:
        return rounds
    public = set(profile.store.scores.modes(game, only_public=True))
    return [past for past in rounds if past.mode in public]


def progress(profile: Profile, game_class: type[Game], mode: str) -> Progress:
    """Return the player's figures. A round that had help says nothing of progress."""
    store, whose, is_timed = (
        profile.store,
        (game_class.name, mode, profile.player),
        game_class.timed,
    )
    statuses = [Status.WON] if is_timed else [Status.WON, Status.LOST]
    rounds = store.history.latest_unaided(*whose, statuses, ROUNDS_CHARTED)
    numbers = [
        {name: value for name, value in past.facts.items() if type(value) in (int, float)}
        for past in rounds
    ]
    fact = next((name for facts in reversed(numbers) for name in facts), "")
    return Progress(
        store.scores.totals(*whose),
        store.scores.own_best(*whose),
        [past.play_ms / 1000 if is_timed else past.score for past in rounds],
        fact,
        [facts[fact] for facts in numbers if fact in facts],
    )


def replay_of(profile: Profile, id: int | Literal["last"], name: str | None = None) -> Replay:
    """Return a round's replay. The last round is anyone's, unless a `name` is given."""
    history = profile.store.history
    if id == "last":
        rounds = history.latest(None, name if profile.players else profile.player, 1)
        if not rounds:
            raise BadFile(f"{name or 'Nobody'} has {'not ' if name else ''}played a round yet.")
        return _replay(profile, rounds[0])
    past = history.get(id)
    if past is None or not (profile.players or profile.is_called(past.name)):
        raise BadFile(f"There is no round {id}. 'arcade history' lists them.")
    return _replay(profile, past)


def record_replay(profile: Profile, game_class: type[Game], mode: str) -> Replay:
    """Return the replay of a mode's record."""
    ranked = profile.store.scores.record(game_class.name, mode)
    if not (past := ranked and profile.store.history.get(ranked.id)):
        raise Refused(f"There is no replay of {mode} yet. Finish a ranked round to make one.")
    return _replay(profile, past)


def _replay(profile: Profile, past: PastRound) -> Replay:
    if daily.is_secret_from(profile, past):
        raise Refused("That is the daily round. Its replays open once you have had your own try.")
    if not (past.has_replay and _visible(profile, past.game, [past])):
        raise Refused(
            f"Round {past.id} has no replay. They are kept for each player's best rounds "
            f"and newest {MOST_REPLAYS:,} of each game."
        )
    if (content := profile.store.history.replay(past.id)) is None:
        raise Refused(f"The replay of round {past.id} cannot be read.")
    return Replay.decode(content, f"Round {past.id}")
