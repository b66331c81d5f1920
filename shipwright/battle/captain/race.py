"""Estimate which of two ships would be put out first, if they fought in a certain way."""

from shipwright.battle.state.vessel import Vessel

NEVER = 200.0  # rounds: stands for "never", so that it can still be compared and divided

# The share of what it can take that each ship loses in a round: the enemy, then the ship itself.
Exchange = tuple[float, float]


def race(at_first: Exchange, rounds: float, later: Exchange) -> tuple[float, float]:
    """Count the rounds until a ship wins, and the rounds until it loses.

    The losses are `at_first` for so many `rounds`, such as while it closes, and `later` after that.
    """
    return (
        _rounds_to_kill(at_first[0], rounds, later[0]),
        _rounds_to_kill(at_first[1], rounds, later[1]),
    )


def _rounds_to_kill(at_first: float, rounds: float, later: float) -> float:
    if (left := 1 - at_first * rounds) <= 0:
        return 1 / at_first
    return rounds + left / later if later else NEVER


def lead(to_win: float, to_lose: float) -> float:
    """Return how far ahead a ship is: from 0 if it is sure to lose, through ½ for a tie, to 1."""
    return to_lose / (to_win + to_lose)


def boarding_rounds(vessel: Vessel, enemy: Vessel) -> float:
    """About how many rounds the stronger of two ships would take to win a boarding."""
    battles, ours, theirs = vessel.spec.battles, vessel.strength, enemy.strength
    mean_percent = (battles.boarding_success_percent + battles.boarding_failure_percent) / 2
    # Both are in hundredths of a person.
    losses_a_round = max(ours, theirs) * mean_percent
    losses_to_surrender = min(ours, theirs) * (100 - battles.boarding_strike_percent)
    return max(1, losses_to_surrender / (losses_a_round or 1))
