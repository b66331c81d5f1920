"""A race to the kill: which of two ships goes first, if the fight is fought a certain way."""

from shipwright.battle.vessel import Vessel

NEVER = 200.0  # rounds

Exchange = tuple[float, float]  # the share of the enemy that goes in a round, and the share of her


def race(meanwhile: Exchange, rounds: float, then: Exchange) -> tuple[float, float]:
    """The rounds until she wins, and until she loses: under one exchange, and then another."""
    return (
        _rounds_to_kill(meanwhile[0], rounds, then[0]),
        _rounds_to_kill(meanwhile[1], rounds, then[1]),
    )


def _rounds_to_kill(meanwhile: float, rounds: float, then: float) -> float:
    if (left := 1 - meanwhile * rounds) <= 0:
        return 1 / meanwhile
    return rounds + left / then if then else NEVER


def lead(to_win: float, to_lose: float) -> float:
    """How far ahead she is: from 0 if sure to go first, through ½ for a dead heat, to 1."""
    return to_lose / (to_win + to_lose)


def boarding_rounds(vessel: Vessel, enemy: Vessel) -> float:
    """About how long the stronger of two ships would take to carry the other."""
    battles, ours, theirs = vessel.spec.battles, vessel.strength, enemy.strength
    felled = (battles.boarding_success_percent + battles.boarding_failure_percent) / 2
    to_fell = min(ours, theirs) * (100 - battles.boarding_strike_percent)
    return max(1, to_fell / (max(ours, theirs) * felled or 1))
