"""What a fight needs from a rule set. A module with these names will do for each protocol."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol

from shipwright.battle.display import BoardKind, Card, Course, Form, Odds, Pose, Ring, Token, Zone
from shipwright.battle.log.wording import Phrasebook
from shipwright.battle.state.record_types import Modifier
from shipwright.battle.state.scene import Terrain
from shipwright.battle.state.spec import CREW as CREW
from shipwright.battle.state.spec import HULL as HULL
from shipwright.battle.state.spec import Gun, Load, OwnAttack, Spec
from shipwright.battle.state.vessel import V
from shipwright.core.figure import Figure
from shipwright.design.catalog.battle_numbers import Surroundings
from shipwright.design.catalog.parts import Ammo, Weapon
from shipwright.design.ship import Ship

if TYPE_CHECKING:
    from shipwright.battle.captain.tactics import Tactics
    from shipwright.battle.miniatures import Miniatures
    from shipwright.battle.play.orders import Order
    from shipwright.battle.state.fight import Fight

ATTACK = "attack"  # the purpose of the roll to hit


class Shot(NamedTuple):
    gun: int
    ammo: str
    aim: str = HULL
    declared: str = ""


class RollResult(Protocol):
    """A roll and its sum, which reads as words."""

    @property
    def total(self) -> int: ...

    @property
    def success(self) -> bool: ...


class ShotChoice(NamedTuple):
    """A way to load and aim, and what the captain thinks it is worth."""

    worth: float
    load: Load
    aim: str
    declared: str = ""


class Geometry(Protocol[V]):
    def distance(self, vessel: V, other: V) -> int:
        """The range between two ships."""

    def escape_distance(self, vessel: V) -> int: ...

    def sight_distances(self, vessel: V) -> tuple[int, int]:
        """How far off a hidden ship is seen: moving in plain sight, and in any weather."""

    def pose(self, vessel: V) -> Pose: ...

    def place(self, vessel: V, pose: Pose) -> None:
        """Put her at the nearest pose that the board allows."""

    def obstruction(self, fight: Fight[V], vessel: V) -> str | None:
        """Why she cannot be where she is."""

    def crosses(self, piece: Terrain, start: Pose, end: Pose) -> bool:
        """Whether a shot between two places passes over this terrain, its ends included."""

    def start_position(self, vessel: V, close: bool) -> tuple[float, float, int]:
        """Her usual start: its distance from the centre, the room she needs abreast, her level."""


class Gunnery(Protocol[V]):
    def aims(self, gun: Gun, load: Load) -> Mapping[str, str]:
        """What such a shot can be aimed at, by id; the usual aim first."""

    def declarations(self, target: V) -> Mapping[str, str]:
        """What can be named before the roll, by id; the usual one first."""

    def bearing_refusal(self, vessel: V, gun: Gun, target: V, by_hand: bool) -> str | None:
        """Why this weapon cannot fire at the target with any load."""

    def shot_refusal(self, vessel: V, shot: Shot, target: V, distance: int) -> str | None: ...

    def fire(
        self,
        fight: Fight[V],
        vessel: V,
        shot: Shot,
        target: V,
        distance: int,
        fog: Surroundings | None,
    ) -> bool:
        """Resolve a shot that has been paid for, set when the weapon is next ready, and say
        whether it hit."""

    def odds(
        self,
        spec: Any,
        weapon: Weapon,
        ammo: Ammo,
        target: Any,
        distance: int,
        aim: str,
        fog: Surroundings | None = None,
        modifiers: Sequence[Modifier] = (),
    ) -> Odds:
        """The exact odds for the gunner of one `Spec` against another, ignoring arcs."""

    def shots_a_round(self, weapon: Weapon) -> float: ...


class Turns(Protocol[V]):
    def prepare(self, fight: Fight[V]) -> None:
        """Draw whatever a new fight needs, such as the wind."""

    def initiative(self, fight: Fight[V], vessel: V) -> RollResult: ...

    def begin_turn(self, fight: Fight[V], vessel: V) -> None: ...

    def finish_turn(self, fight: Fight[V], vessel: V, by_hand: bool) -> None: ...

    def reassess(self, fight: Fight[V], vessel: V) -> None:
        """Follow up a condition that was set from outside the rules."""

    def boarding_check(self, fight: Fight[V], vessel: V) -> RollResult: ...

    def fight_off(self, fight: Fight[V], vessel: V, creature: V) -> bool:
        """Roll for a crew that sets on a creature, deal its damage, and say if it succeeded."""

    def anchor(self, vessel: V) -> None:
        """Bring her to anchor where she lies."""

    def hull_left(self, vessel: V) -> int:
        """What her hull can still take, in the rule set's own measure."""

    def can_move(self, vessel: V) -> bool:
        """Whether she could ever change her place, as she now is."""

    def can_close_with(self, vessel: V, enemy: V) -> bool:
        """Whether she could ever ram or board this enemy, as they now are."""


class CharacterRules(Protocol[V]):
    """The rolls of the acting ship's characters, for a rule set that has actions and attacks."""

    def check(
        self, fight: Fight[V], purpose: str, roller: str, skill: Figure, difficulty: int
    ) -> RollResult: ...

    def chance(self, vessel: V, skill: int, difficulty: int) -> float:
        """The chance that such a check succeeds."""

    def effects(self, attack: OwnAttack, target: V) -> Mapping[str, str]:
        """What an attack would do to each part of this target that it can aim at, in words."""

    def attack(
        self,
        fight: Fight[V],
        attack: OwnAttack,
        target: V,
        aims: Sequence[str],
        fog: Surroundings | None,
        facts: Mapping[str, str],
    ) -> None:
        """Roll an attack, log it with these facts, and deal its harm."""

    def worth(self, vessel: V, attack: OwnAttack, target: V, aims: Sequence[str]) -> float:
        """What the computer expects of an attack, in the unit of its `Tactics`."""


class View(Protocol[V]):
    BOARD: BoardKind

    def token(self, vessel: V) -> Token: ...

    def overlays(self, vessel: V) -> Iterable[Ring | Zone]: ...

    def card(self, fight: Fight[V], vessel: V) -> Card: ...

    def courses(self, fight: Fight[V], mode: str | None = None) -> Iterable[Course[V]]:
        """Where the acting ship can go. Given a mode, the others need only rams and one course."""

    def actions(self, fight: Fight[V], by_hand: bool) -> Iterable[Order[V]]:
        """The acting ship's other orders, legal now or not. `by_hand` ignores the board."""

    def no_ram_reason(self, fight: Fight[V]) -> str:
        """Why none of the acting ship's courses is a ram, though it has one."""

    def gm_forms(self, fight: Fight[V], vessel: V) -> Iterable[Form[V]]: ...


@dataclass(frozen=True)
class BattleRules(Generic[V]):
    spec: Callable[[Ship], Spec]
    vessel: type[V]
    board: Geometry[V]
    gunnery: Gunnery[V]
    turns: Turns[V]
    captain: Tactics[V]
    view: View[V]
    words: Phrasebook
    miniatures: Miniatures[V] | None = None
    character_rules: CharacterRules[V] | None = None

    @property
    def characters(self) -> CharacterRules[V]:
        """The character rules, which a rule set must have if its schema has actions or attacks."""
        assert self.character_rules
        return self.character_rules
