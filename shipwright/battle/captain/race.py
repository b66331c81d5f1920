"""Estimate which of two ships would be put out first, if they fought in a certain way."""

from shipwright.battle.state.vessel import Vessel

NEVER = 200.0  # rounds

Exchange = tuple[float, float]  # the shares lost in a round: the enemy's, then the ship's own


def race(meanwhile: Exchange, rounds: float, then: Exchange) -> tuple[float, float]:
    """Count the rounds until a ship wins, and until it loses, in one exchange, then another."""
    return (
        _rounds_to_kill(meanwhile[0], rounds, then[0]),
        _rounds_to_kill(meanwhile[1], rounds, then[1]),
    )


def _rounds_to_kill(meanwhile: float, rounds: float, then: float) -> float:
    if (left := 1 - meanwhile * rounds) <= 0:
        return 1 / meanwhile
    return rounds + left / then if then else NEVER


def lead(to_win: float, to_lose: float) -> float:
    """Return how far ahead a ship is: from 0 if it is sure to lose, through ½ for a tie, to 1."""
    return to_lose / (to_win + to_lose)


def boarding_rounds(vessel: Vessel, enemy: Vessel) -> float:
    """About how many rounds the stronger of two ships would take to win a boarding."""
    battles, ours, theirs = vessel.spec.battles, vessel.strength, enemy.strength
    felled = (battles.boarding_success_percent + battles.boarding_failure_percent) / 2
    to_fell = min(ours, theirs) * (100 - battles.boarding_strike_percent)
    return max(1, to_fell / (max(ours, theirs) * felled or 1))
