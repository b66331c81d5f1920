"""The seats at a table, and which orders and rolls belong to each."""

from dataclasses import dataclass
from functools import lru_cache

from shipwright.battle.play.orders import Order
from shipwright.battle.play.volley import Volley
from shipwright.battle.state.dice import Roll
from shipwright.battle.state.spec import Spec
from shipwright.battle.state.vessel import Vessel
from shipwright.design.ids import Post


@dataclass(frozen=True)
class Seat:
    """The GM, a whole side, one ship of a side, or one character aboard that ship."""

    side: int | None = None  # None is the GM
    ship: int | None = None
    character: int | None = None  # their place in the ship's company

    def runs(self, vessel: Vessel) -> bool:
        """Whether this seat has a say in what the ship does."""
        return self.side in (None, vessel.side) and self.ship in (None, vessel.index)

    def holds_post(self, vessel: Vessel, post: Post) -> bool:
        """Whether this seat makes the decisions of a post aboard the ship."""
        if not self.runs(vessel):
            return False
        return self.character is None or self.character in _at_post(vessel.spec, post)

    def may_order(self, vessel: Vessel, order: Order) -> bool:
        """Whether this order to the ship is for this seat to give."""
        if not self.runs(vessel):
            return False
        return self.character is None or self.character in deciders(vessel.spec, order)

    def may_roll(self, roll: Roll) -> bool:
        """Whether this seat makes the roll. One that is the crew's is for anyone aboard."""
        if not self.runs(roll.vessel):
            return False
        if roll.vessel.out == "not arrived":  # even its own side does not know of it yet
            return self == GM
        if self.character is None or not roll.character:
            return True
        return roll.character == roll.vessel.spec.ship.design.company[self.character].name


GM = Seat()


def deciders(spec: Spec, order: Order) -> frozenset[int]:
    """Find the characters aboard a ship who may give it this order."""
    if order.actor is not None:
        return frozenset([order.actor])
    if not isinstance(order, Volley):
        return _at_post(spec, order.POST)
    weapons = {spec.guns[shot.gun].weapon.id for shot in order.shots}
    gunners = (_at_post(spec, Post.GUNNER, weapon) for weapon in weapons)
    return frozenset(spec.company).intersection(*gunners)


@lru_cache(maxsize=256)
def _at_post(spec: Spec, post: Post, weapon: str | None = None) -> frozenset[int]:
    """Find the characters at a post. An empty post falls to the captain, or else to everyone."""
    at_post = {place for place, each in spec.company.items() if each.stands_at(post, weapon)}
    captains = {place for place, each in spec.company.items() if each.post is Post.CAPTAIN}
    return frozenset(at_post or captains or spec.company)
