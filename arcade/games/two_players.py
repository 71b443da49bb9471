"""What the games for two on one keyboard share: the options, the names and who wins."""

from collections.abc import Sequence

from arcade import BadOption, Deal, Option, Options, Switch, Text, printable

LONGEST_NAME = 24
UNRANKED = "two players"
SECOND = "2 "
"""How the second player's actions start, as in `2 flap`."""


def two_player_options(help: str, overrides: Sequence[str] = ()) -> tuple[Option, Option]:
    """Return `--two-players`, which clears the options that it `overrides`, and `--friend`."""
    return (
        Switch("two-players", help, overrides=overrides, for_races=False),
        Text(
            "friend",
            "The name of the second player",
            "NAME",
            _tidy_name,
            default="Player 2",
            for_visitors=False,
            for_races=False,
        ),
    )


def _tidy_name(text: str) -> str:
    name = " ".join(printable(text).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise BadOption(f"friend must be a name of 1 to {LONGEST_NAME} characters")
    return name


def check_alone(options: Options) -> None:
    """Refuse a bot's round that is set up for two."""
    if options["two-players"]:
        raise BadOption("The bot plays alone: drop --two-players.", about=["two-players"])


def player_names(deal: Deal) -> tuple[str, ...]:
    """Return the one or two names in a round. Two that are alike are told apart."""
    if not deal.options.get("two-players"):  # deals from before the option lack it
        return (deal.player,)
    friend = deal.options["friend"]
    return deal.player, f"{friend} 2" if friend.casefold() == deal.player.casefold() else friend


def whose_action(action: str, names: Sequence[str]) -> tuple[int, str]:
    """Return which player, 0 or 1, an action belongs to, and the action without its prefix."""
    if len(names) > 1 and action.startswith(SECOND):
        return 1, action.removeprefix(SECOND).lower()
    return 0, action


def winner_of(names: Sequence[str], merits: Sequence[tuple[float, ...]]) -> str | None:
    """Return the name with the greater merit, or None for a draw."""
    return None if merits[0] == merits[1] else names[merits.index(max(merits))]


def verdict_for(winner: str | None) -> str:
    """Return the heading of the result."""
    return f"{winner} wins!" if winner else "A draw"


def points_for(names: Sequence[str], winner: str | None) -> dict[str, int]:
    """Return what `Game.match_points` does: a point for the winner, and nothing when alone."""
    return {name: int(name == winner) for name in names} if len(names) > 1 else {}
