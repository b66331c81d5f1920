"""What the captain needs from a rule set, and what she tells it."""

from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple, Protocol

from shipwright.battle.fight import Fight
from shipwright.battle.orders import Order
from shipwright.battle.rule_set import Choice
from shipwright.battle.scene import Point
from shipwright.battle.spec import Gun
from shipwright.battle.vessel import V
from shipwright.design.battle_numbers import Surroundings


class Sighting(NamedTuple, Generic[V]):
    """An enemy, as the acting ship's gunners see her."""

    target: V
    distance: int
    murk: Surroundings | None
    is_prize: bool  # she is wanted afloat


class Errand(NamedTuple, Generic[V]):
    """What a ship is about this turn.

    fight  sink `enemy`, or take her if that is quicker
    take   take `enemy` afloat
    run    make for `place` as fast as she can
    guard  lie between `place` and `enemy`
    hold   stay where she is
    """

    kind: Literal["fight", "take", "run", "guard", "hold"]
    enemy: V | None = None  # whom she steers by; None only when she sees nobody
    place: Point = (0, 0)


class Tactics(Protocol[V]):
    """A module with these names will do. Worth is in any one unit, such as points of hull."""

    def choices(self, fight: Fight[V], gun: Gun, sighting: Sighting[V], /) -> Sequence[Choice]:
        """The legal shots worth taking with a weapon, best first, whether or not any are left."""

    def soundness(self, vessel: V, /) -> float:
        """The worth of shot that she can be expected to take before she is out."""

    def firepower(self, vessel: V, target: V, distance: int | None = None, /) -> float:
        """The worth of her fire in a round: at this range, or at the one that suits her best."""

    def speed(self, fight: Fight[V], vessel: V, /) -> float:
        """How far she can go in a usual round; 0 if it will be long before she can go at all."""

    def is_steering(self, fight: Fight[V], vessel: V, /) -> bool:
        """Whether her move comes before any more firing, as when it takes several orders."""

    def can_assault(self, vessel: V, enemy: V, /) -> bool:
        """Whether ramming or boarding is any way to hurt an enemy that she can close with."""

    def crew_work(self, fight: Fight[V], vessel: V, /) -> Order[V] | None: ...

    def handling(self, fight: Fight[V], vessel: V, /) -> Order[V] | None:
        """Her next order that is neither a volley nor crew work; None ends her turn."""
