"""The orders that begin a fight, end a turn, give up or fight on, and stop the fight."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from shipwright.battle.play.boarding import fight_boarding
from shipwright.battle.play.escape import count_turn_fleeing
from shipwright.battle.play.goals import sides_in
from shipwright.battle.play.morale import hull_and_hands
from shipwright.battle.play.orders import Order
from shipwright.battle.play.outcome import begin_round, end_fight, pass_turn, reveal, take_out
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import V


@dataclass(frozen=True)
class Begin(Order[V]):
    """Roll initiative and start the first round."""

    BY_GM = True

    def label(self, fight: Fight[V]) -> str:
        return "Roll initiative"

    def refusal(self, fight: Fight[V]) -> str | None:
        if fight.round:
            return "The fight has already begun."
        if len(sides_in(fight)) < 2:
            return "A fight needs ships on at least two sides."
        return None

    def carry_out(self, fight: Fight[V]) -> None:
        for vessel in fight.in_play:
            reassess(fight, vessel)
        for vessel in fight.in_play:
            vessel.began_with = hull_and_hands(fight, vessel)
            if vessel.arrives > 1:
                vessel.out = "not arrived"
        totals = {vessel.index: roll_initiative(fight, vessel) for vessel in fight.vessels}
        for vessel in fight.vessels:
            vessel.initiative = totals[vessel.index]
        fight.turn_order = tuple(_rank_by_initiative(fight, totals))
        begin_round(fight)


def reassess(fight: Fight[V], vessel: V) -> None:
    """Apply what follows from a ship's state after it was set from outside the rules."""
    fight.rules.turns.reassess(fight, vessel)
    if vessel.can.carry_crew and not (vessel.crew or vessel.reprieved):
        take_out(fight, vessel, "no crew")


def roll_initiative(fight: Fight[V], vessel: V) -> int:
    throw = fight.rules.turns.initiative(fight, vessel)
    fight.log("initiative", vessel, throw=throw)
    return throw.total


def _rank_by_initiative(fight: Fight[V], totals: dict[int, int]) -> Iterator[int]:
    """Yield the ships from the highest total to the lowest. Ties roll again."""

    def rank(index: int) -> tuple[int, bool]:
        # A ship that is not in sight gives way, since a second roll would betray it.
        vessel = fight.vessels[index]
        return -totals[index], vessel.hidden or vessel.arrives > 1

    for _, group in groupby(sorted(totals, key=rank), rank):
        tied = list(group)
        if len(tied) == 1:
            yield tied[0]
        else:
            again = {index: roll_initiative(fight, fight.vessels[index]) for index in tied}
            yield from _rank_by_initiative(fight, again)


@dataclass(frozen=True)
class EndTurn(Order[V]):
    """An order that fights any boarding, finishes the ship's turn and begins the next."""

    by_hand: bool = False  # the ship was moved on the table, so the board is left alone

    def label(self, fight: Fight[V]) -> str:
        return "End turn"

    def carry_out(self, fight: Fight[V]) -> None:
        vessel = fight.acting
        if vessel.is_boarder and not vessel.characters_fight:
            fight_boarding(fight, vessel)
        if not vessel.out and len(sides_in(fight)) > 1:
            # A hidden ship may lie still, even where the rules keep a ship moving.
            fight.rules.turns.finish_turn(fight, vessel, self.by_hand or vessel.hidden)
            count_turn_fleeing(fight, vessel)
        pass_turn(fight)


@dataclass(frozen=True)
class Strike(Order[V]):
    """An order to surrender."""

    why: str | None = None  # a reason that the log has words for

    def label(self, fight: Fight[V]) -> str:
        return "Surrender"

    def refusal(self, fight: Fight[V]) -> str | None:
        return None if fight.acting.can.carry_crew else "A creature does not surrender."

    def carry_out(self, fight: Fight[V]) -> None:
        reveal(fight, fight.acting)
        take_out(fight, fight.acting, "struck", self.why)


@dataclass(frozen=True)
class RunForIt(Order[V]):
    """The acting ship gives up the fight, and takes the stance `flee`."""

    why: str | None = None

    def label(self, fight: Fight[V]) -> str:
        return "Flee"

    def refusal(self, fight: Fight[V]) -> str | None:
        if not fight.acting.can.move:
            return f"{fight.acting.name} never moves."
        return f"{fight.acting.name} is already fleeing." if fight.acting.stance == "flee" else None

    def carry_out(self, fight: Fight[V]) -> None:
        fight.acting.stance = "flee"
        fight.log("run", fight.acting, reason=self.why)


@dataclass(frozen=True)
class FightOn(Order[V]):
    """Rally the acting ship's broken crew for the rest of the fight. Its stance stays as it is."""

    def label(self, fight: Fight[V]) -> str:
        return "Fight on"

    def refusal(self, fight: Fight[V]) -> str | None:
        return None if fight.acting.routed else f"{fight.acting.name}'s crew has not broken."

    def carry_out(self, fight: Fight[V]) -> None:
        fight.acting.routed, fight.acting.rallied = False, True
        fight.log("rally", fight.acting)


@dataclass(frozen=True)
class EndFight(Order[V]):
    """Stop the fight as it stands, with the winner that the table names or with none."""

    winner: int | None = None  # a side

    def label(self, fight: Fight[V]) -> str:
        return "End the fight here"

    def refusal(self, fight: Fight[V]) -> str | None:
        if self.winner is not None and self.winner not in sides_in(fight):
            return "Only a side that is still in the fight can win it."
        return None

    def carry_out(self, fight: Fight[V]) -> None:
        end_fight(fight, "stopped" if self.winner is None else "awarded", self.winner)
