"""What the computer captain needs from a rule set, and what it tells the rule set."""

from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple, Protocol

from shipwright.battle.play.orders import Order
from shipwright.battle.rule_set import ShotChoice
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.scene import Point
from shipwright.battle.state.spec import Gun
from shipwright.battle.state.vessel import V
from shipwright.design.catalog.battle_numbers import Surroundings


class TargetInfo(NamedTuple, Generic[V]):
    """An enemy, as the acting ship's gunners see it."""

    target: V
    distance: int
    fog: Surroundings | None
    is_prize: bool  # it is wanted afloat


class Objective(NamedTuple, Generic[V]):
    """What a ship tries to do this turn.

    fight  sink `enemy`, or capture it if that is quicker
    take   capture `enemy` afloat
    run    go to `place` as fast as possible
    guard  keep between `place` and `enemy`
    hold   stay in place
    """

    kind: Literal["fight", "take", "run", "guard", "hold"]
    enemy: V | None = None  # the one to steer by; None only when no enemy is in sight
    place: Point = (0, 0)
    radius: float = 0  # how near to `place` is near enough


class Tactics(Protocol[V]):
    """A module with these names will do. Worth is in any one unit, such as points of hull."""

    def choices(self, fight: Fight[V], gun: Gun, aim_at: TargetInfo[V], /) -> Sequence[ShotChoice]:
        """List a weapon's legal shots worth taking, best first, whether or not any are left."""

    def durability(self, vessel: V, /) -> float:
        """Return the worth of shots that a ship can be expected to take before it is out."""

    def firepower(self, vessel: V, target: V, distance: int | None = None, /) -> float:
        """Return the worth of a ship's fire in a round: at this range, or at its best one."""

    def speed(self, fight: Fight[V], vessel: V, /) -> float:
        """Return how far a ship goes in a usual round; 0 if it will be long before it can move."""

    def speed_on(self, fight: Fight[V], vessel: V, heading: float, /) -> float:
        """Return how far a ship would go in a round on this heading, in degrees from north."""

    def is_steering(self, fight: Fight[V], vessel: V, /) -> bool:
        """Whether a ship's move comes before any more firing, as when it takes several orders."""

    def can_assault(self, vessel: V, enemy: V, /) -> bool:
        """Whether ramming or boarding could hurt an enemy that a ship can close with."""

    def crew_work(self, fight: Fight[V], vessel: V, /) -> Order[V] | None:
        """Return the most urgent job for a ship's crew, if there is one."""

    def next_move(self, fight: Fight[V], vessel: V, /) -> Order[V] | None:
        """Return a ship's next order that is neither a volley nor crew work; None ends its turn."""
