"""A race to the kill: which of two ships goes first, if the fight is fought a certain way."""

from typing import NamedTuple

from shipwright.battle.vessel import Vessel

NEVER = 200.0  # rounds


class Exchange(NamedTuple):
    """The share of each ship that goes in a round."""

    dealt: float
    taken: float


class Race(NamedTuple):
    """The rounds until each ship is out."""

    to_win: float
    to_lose: float

    @property
    def lead(self) -> float:
        """From 0, when she is sure to go first, through ½ for a dead heat, to 1."""
        return self.to_lose / (self.to_win + self.to_lose)

    def with_boarding(self, vessel: Vessel, enemy: Vessel, after: float) -> "Race":
        """The same race, if she is aboard the enemy after so many rounds."""
        rounds, wins = boarding_fight(vessel, enemy)
        if wins:
            return Race(min(self.to_win, after + rounds), self.to_lose)
        return Race(self.to_win, min(self.to_lose, after + rounds))


def race(meanwhile: Exchange, rounds: float, then: Exchange) -> Race:
    """Under one exchange of fire for the rounds that it takes to close, and then another."""
    return Race(
        _rounds_to_kill(meanwhile.dealt, rounds, then.dealt),
        _rounds_to_kill(meanwhile.taken, rounds, then.taken),
    )


def _rounds_to_kill(meanwhile: float, rounds: float, then: float) -> float:
    if (left := 1 - meanwhile * rounds) <= 0:
        return 1 / meanwhile
    return min(NEVER, rounds + left / then) if then else NEVER


def boarding_fight(vessel: Vessel, enemy: Vessel) -> tuple[float, bool]:
    """About how many rounds a boarding would last, and whether she should win it."""
    battles = vessel.spec.battles
    felled = (battles.boarding_success_percent + battles.boarding_failure_percent) / 2
    weaker, stronger = sorted((vessel.strength, enemy.strength))
    to_fell = weaker * (100 - battles.boarding_strike_percent)
    return max(1, to_fell / (stronger * felled or 1)), vessel.strength > enemy.strength
