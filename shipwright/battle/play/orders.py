"""Orders, and the one transition: state + order + dice → new state + events, or a refusal."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Generic

from shipwright.battle.play.outcome import advance_fight, reveal
from shipwright.battle.play.sight import newly_seen
from shipwright.battle.state.fight import Fight, copy_state
from shipwright.battle.state.vessel import V
from shipwright.core.errors import ShipwrightError
from shipwright.design.ids import Post


class Refused(ShipwrightError):
    """An illegal order. The fight is as it was."""


class Order(ABC, Generic[V]):
    """Something that a player or the GM tells the fight to do. Each is a frozen dataclass.

    A ship's order is for the acting ship. A GM's order may come at any time.
    """

    BY_GM: ClassVar[bool] = False
    POST: ClassVar[Post] = Post.CAPTAIN  # of the character who decides on it

    @property
    def actor(self) -> int | None:
        """The character whose own action this is, by their place in the ship's company."""
        return None

    @abstractmethod
    def label(self, fight: Fight[V]) -> str:
        """Return a few words for a button or the timeline."""

    def refusal(self, fight: Fight[V]) -> str | None:
        """Say why the order is illegal now, or return None."""
        return None

    @abstractmethod
    def carry_out(self, fight: Fight[V]) -> None:
        """Change the fight. The order must be legal."""


class GmOrder(Order[V]):
    """An order that the GM can give at any time, outside the rules."""

    BY_GM = True


@dataclass(frozen=True)
class ShipRuling(GmOrder[V]):
    """A GM's order about one ship that is still in the fight."""

    ship: int

    def refusal(self, fight: Fight[V]) -> str | None:
        return ship_refusal(fight, self.ship) or self.specific_refusal(
            fight, fight.vessels[self.ship]
        )

    def specific_refusal(self, fight: Fight[V], vessel: V) -> str | None:
        """Say why this ruling is illegal, given that its ship is in the fight."""
        return None


def refusal(fight: Fight[V], order: Order[V]) -> str | None:
    """Say why an order is illegal now, or return None."""
    if not order.BY_GM:
        if fight.ending:
            return "The fight is over."
        if not fight.round:
            return "The fight has not begun."
    return order.refusal(fight)


def apply(fight: Fight[V], order: Order[V]) -> None:
    """Carry out an order in place, or raise `Refused`. `Battle.give` also keeps the history."""
    if reason := refusal(fight, order):
        raise Refused(reason)
    apply_unchecked(fight, order)


def apply_unchecked(fight: Fight[V], order: Order[V]) -> None:
    """Carry out an order that is known to be legal, and all that follows from it."""
    # The GM may hide a ship anywhere, and move it unseen.
    may_spot = not order.BY_GM and any(each.hidden for each in fight.vessels)
    before = copy_state(fight.acting) if may_spot else None
    order.carry_out(fight)
    if before:
        for vessel in newly_seen(fight, before):
            reveal(fight, vessel)
    advance_fight(fight)


def ship_refusal(fight: Fight[V], index: int) -> str | None:
    """Say why an index does not point at a ship that is in the fight."""
    if not 0 <= index < len(fight.vessels):
        return "There is no such ship."
    vessel = fight.vessels[index]
    return f"{vessel.name} is out of the fight." if vessel.out else None


def enemy_refusal(fight: Fight[V], index: int) -> str | None:
    """Say why an index does not point at an enemy that the acting ship can see."""
    if reason := ship_refusal(fight, index):
        return reason
    target = fight.vessels[index]
    if target.side == fight.acting.side:
        return f"{target.name} is not an enemy."
    return "No such enemy is in sight." if target.hidden else None
