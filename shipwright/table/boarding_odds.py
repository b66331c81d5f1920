"""The odds of a boarding, so that players know them before they choose quick rolls."""

from typing import NamedTuple

from shipwright.battle.play.boarding import fight_boarding, lock
from shipwright.battle.state.dice import SeededDice
from shipwright.battle.state.fight import Fight, copy_state

TRIALS = 100
MOST_ROUNDS = 20  # of one trial: a few hands on each side may never fell one another


class BoardingOdds(NamedTuple):
    """Each ship's chance to win, to the nearest 5%. What is left over is undecided."""

    boarder: int
    defender: int


def boarding_odds(fight: Fight, boarder: int, defender: int) -> BoardingOdds:
    """Estimate the odds by playing the quick fight out, with dice that are not the battle's."""
    trial, wins = fight.fork(SeededDice("boarding odds")), [0, 0]
    for _ in range(TRIALS):
        ours = trial.vessels[boarder] = copy_state(fight.vessels[boarder])
        theirs = trial.vessels[defender] = copy_state(fight.vessels[defender])
        if ours.locked_with is None:
            lock(trial, ours, theirs)
        for _ in range(MOST_ROUNDS):
            fight_boarding(trial, ours)
        wins[0] += bool(theirs.out and not ours.out)
        wins[1] += bool(ours.out and not theirs.out)
    return BoardingOdds(*(5 * round(20 * each / TRIALS) for each in wins))


def odds_sentence(fight: Fight, boarder: int, defender: int) -> str:
    """Say each ship's strength, and its chance to win by quick rolls."""
    ours, theirs = fight.vessels[boarder], fight.vessels[defender]
    odds = boarding_odds(fight, boarder, defender)
    return (
        f"{ours.name} has {ours.strength} against {theirs.name}’s {theirs.strength}. By quick rolls"
        f" {ours.name} {_chance(odds.boarder)}, and {theirs.name} {_chance(odds.defender)}."
    )


def _chance(percent: int) -> str:
    ends = {0: "almost never wins", 100: "almost always wins"}
    return ends.get(percent, f"wins about {percent}% of the time")
