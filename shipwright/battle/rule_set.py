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
    """One weapon's part of a volley. `declared` is what the gunner names before the roll."""

    gun: int
    ammo: str
    aim: str = HULL
    declared: str = ""


class RollResult(Protocol):
    """A roll and its total. As a string it shows the dice and the sum."""

    @property
    def total(self) -> int: ...

    @property
    def success(self) -> bool: ...


class ShotChoice(NamedTuple):
    """A way to load and aim, and what the computer thinks it is worth."""

    worth: float
    load: Load
    aim: str
    declared: str = ""


class Geometry(Protocol[V]):
    """A rule set's board: places, distances and what is in the way."""

    def distance(self, vessel: V, other: V) -> int:
        """Return the range between two ships."""

    def escape_distance(self, vessel: V) -> int:
        """Return how far from every enemy a ship must stay to escape."""

    def sight_distances(self, vessel: V) -> tuple[int, int]:
        """Return how far off a hidden ship is seen: if it moves in the open, and always."""

    def pose(self, vessel: V) -> Pose: ...

    def place(self, vessel: V, pose: Pose) -> None:
        """Put a ship at the nearest pose that the board allows."""

    def obstruction(self, fight: Fight[V], vessel: V) -> str | None:
        """Say why a ship cannot be where it is, or return None."""

    def crosses(self, piece: Terrain, start: Pose, end: Pose) -> bool:
        """Whether a shot between two places passes over this terrain, its ends included."""

    def start_position(self, vessel: V, close: bool) -> tuple[float, float, int]:
        """Return a ship's usual distance from the centre, room abreast and level."""


class Gunnery(Protocol[V]):
    """A rule set's shooting: what a weapon can aim at, its odds, and what a hit does."""

    def aims(self, gun: Gun, load: Load) -> Mapping[str, str]:
        """Map the id of each thing that a shot can aim at to its name, the usual first."""

    def declarations(self, target: V) -> Mapping[str, str]:
        """Map the id of each thing that can be named before the roll to its name.

        The usual one is first.
        """

    def bearing_refusal(self, vessel: V, gun: Gun, target: V, by_hand: bool) -> str | None:
        """Say why this weapon cannot fire at the target with any load."""

    def shot_refusal(self, vessel: V, shot: Shot, target: V, distance: int) -> str | None:
        """Say why a shot with this load and aim cannot be fired at this range."""

    def fire(
        self,
        fight: Fight[V],
        vessel: V,
        shot: Shot,
        target: V,
        distance: int,
        fog: Surroundings | None,
    ) -> bool:
        """Roll a shot, deal its damage and start the reload. Return whether it hit.

        The caller has already spent the ammunition and the hands.
        """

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
        """Return the exact odds for the gunner of one `Spec` against another, ignoring arcs."""

    def shots_a_round(self, weapon: Weapon) -> float: ...


class Turns(Protocol[V]):
    """What a rule set does as a fight runs, apart from the players' orders."""

    def prepare(self, fight: Fight[V]) -> None:
        """Draw whatever a new fight needs, such as the wind."""

    def initiative(self, fight: Fight[V], vessel: V) -> RollResult: ...

    def begin_turn(self, fight: Fight[V], vessel: V) -> None:
        """Apply what happens before a ship's first order of a turn."""

    def finish_turn(self, fight: Fight[V], vessel: V, by_hand: bool) -> None:
        """Apply what happens as a ship's turn ends. With `by_hand`, do not move it."""

    def reassess(self, fight: Fight[V], vessel: V) -> None:
        """Apply what follows from damage or a place that was set from outside the rules."""

    def boarding_check(self, fight: Fight[V], vessel: V) -> RollResult:
        """Roll one side's check for a round of a boarding."""

    def fight_off(self, fight: Fight[V], vessel: V, creature: V) -> bool:
        """Roll a crew's attack on a creature and deal its damage. Return whether it hit."""

    def anchor(self, vessel: V) -> None:
        """Put a ship at anchor where it is."""

    def hull_left(self, vessel: V) -> int:
        """Return the damage that a hull can still take, in the rule set's own measure."""

    def can_move(self, vessel: V) -> bool:
        """Return whether a ship could ever move, with the damage and crew that it has."""

    def can_close_with(self, vessel: V, enemy: V) -> bool:
        """Return whether a ship could ever ram or board this enemy, as both now are."""


class CharacterRules(Protocol[V]):
    """The rolls of the acting ship's characters, for a rule set that has actions and attacks."""

    def check(
        self, fight: Fight[V], purpose: str, roller: str, skill: Figure, difficulty: int
    ) -> RollResult:
        """Roll a character's check of a skill. `roller` comes from `spec.own_roll`."""

    def chance(self, vessel: V, skill: int, difficulty: int) -> float:
        """Return the chance that such a check succeeds."""

    def effects(self, attack: OwnAttack, target: V) -> Mapping[str, str]:
        """Say what an attack would do to each part of a target that it can aim at."""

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
        """Return what the computer expects of an attack, in the unit of its `Tactics`."""


class View(Protocol[V]):
    """What a rule set shows of a fight, and the orders that it offers."""

    BOARD: BoardKind

    def token(self, vessel: V) -> Token: ...

    def overlays(self, vessel: V) -> Iterable[Ring | Zone]:
        """List the rings or zones that show where a ship's weapons reach."""

    def card(self, fight: Fight[V], vessel: V) -> Card: ...

    def courses(self, fight: Fight[V], mode: str | None = None) -> Iterable[Course[V]]:
        """List the acting ship's moves.

        If a mode is given, each other mode needs only its rams and one course.
        """

    def actions(self, fight: Fight[V], by_hand: bool) -> Iterable[Order[V]]:
        """List the acting ship's other orders, legal or not. `by_hand` ignores the board."""

    def no_ram_reason(self, fight: Fight[V]) -> str:
        """Say why none of the acting ship's courses is a ram, though it has one."""

    def gm_forms(self, fight: Fight[V], vessel: V) -> Iterable[Form[V]]:
        """List the GM's forms for a ship that only this rule set has."""


@dataclass(frozen=True)
class BattleRules(Generic[V]):
    """All the parts of one rule set that a fight uses."""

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
