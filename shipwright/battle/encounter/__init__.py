"""A fight as the GM prepares it: who, where, why, and under which rules.

It is plain data, so it can be compared, undone, saved and sent to a worker.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from shipwright.battle.state.scene import CLEAR, MOST_TERRAIN, Point, Scene
from shipwright.battle.state.vessel import MOST_SHIPS, Stance
from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog.editions import TODAY, Edition
from shipwright.design.catalog.house_rules import HouseRules
from shipwright.design.choices.design import Design

FARTHEST = 100_000  # from the centre, for any place or radius
SMALLEST = 0.1  # radius
HIGHEST = 50  # level
LATEST_ROUND = 1000
MOST_SPOTS_IN_ALL = 1500

SIDES_NAMED = 3


@dataclass(frozen=True)
class Entrant:
    """One ship of an encounter, and how it starts the fight."""

    design: Design
    side: int = 0
    name: str = ""  # by default the design's
    condition: Mapping[str, Any] = field(default_factory=dict)  # from `records.condition_of`
    tag: str = ""  # set by a fleet, to find the ship again after the fight

    # Where these are None, the ship takes the usual start.
    at: Point | None = None
    heading: float | None = None
    level: int | None = None

    stance: Stance = "fight"
    escorts: int | None = None  # the entrant that it guards
    arrives: int = 1  # the round
    hidden: bool = False
    surprised: bool = False
    anchored: bool = False
    loyalty: str = ""  # if it is not the design's
    by_computer: bool | None = None  # None: the same as its side


@dataclass(frozen=True)
class Encounter:
    """A prepared fight. Goals and escorts point at entrants by the index that each keeps."""

    rules: str
    entrants: tuple[Entrant, ...] = field(default=(), hash=False)  # in the order of their sides
    scene: Scene = field(default=Scene(morale=True), hash=False)
    weather: str = CLEAR
    wind: int | None = None  # by default each fight draws its own
    close: bool = False  # the usual start is the close one
    by_people: frozenset[int] = frozenset({0})  # sides; the computer runs the others
    house: HouseRules = field(default_factory=HouseRules, hash=False)
    edition: Edition = TODAY

    def __post_init__(self) -> None:
        check_ship_count(len(self.entrants))
        if len(self.scene.terrain) > MOST_TERRAIN:
            raise ShipwrightError(f"The terrain is over the limit of {MOST_TERRAIN} pieces.")
        if sum(len(piece.spots) for piece in self.scene.terrain) > MOST_SPOTS_IN_ALL:
            raise ShipwrightError(
                f'The terrain is over the limit of {MOST_SPOTS_IN_ALL:,} "spots" in all.'
                " Draw it with a wider brush, or remove some."
            )

    @property
    def title(self) -> str:
        """The encounter's name, or else the first ship of each side: "Gull v Wolf"."""
        ships = versus(
            (each.side, each.name or each.design.name or each.design.hull) for each in self.entrants
        )
        return self.scene.name.strip() or ships or "New encounter"

    @property
    def sides(self) -> int:
        """The number of sides, counting any that has no ship yet."""
        return max(2, len(self.scene.sides), *(each.side + 1 for each in self.entrants))

    @property
    def has_a_fleet(self) -> bool:
        """Whether any of its ships is a fleet's."""
        return any(each.tag for each in self.entrants)

    def on(self, side: int) -> list[int]:
        """List the indexes of a side's entrants."""
        return [index for index, each in enumerate(self.entrants) if each.side == side]

    def is_by_computer(self, entrant: Entrant) -> bool:
        if entrant.by_computer is None:
            return entrant.side not in self.by_people
        return entrant.by_computer

    @property
    def ships_run_by_people(self) -> frozenset[int]:
        """The indexes of the entrants that the computer does not run."""
        entrants = enumerate(self.entrants)
        return frozenset(index for index, each in entrants if not self.is_by_computer(each))

    def with_scene(self, **changes: Any) -> Self:
        """Return a copy with these fields of its scene changed."""
        return replace(self, scene=replace(self.scene, **changes))

    def without_fleet_tags(self) -> Self:
        """Return a copy whose result no fleet will take home, for a simulation."""
        return replace(self, entrants=tuple(replace(each, tag="") for each in self.entrants))


def check_ship_count(ships: int) -> None:
    """Raise if a battle cannot hold this many ships."""
    if ships > MOST_SHIPS:
        raise ShipwrightError(f"{ships:,} ships are over the limit of {MOST_SHIPS} in a battle.")


def versus(ships: Iterable[tuple[int, str]]) -> str:
    """Join the first name of each side, from pairs of side and name: "Gull v Wolf"."""
    leaders: dict[int, str] = {}
    for side, name in ships:
        leaders.setdefault(side, name)
    return " v ".join(list(leaders.values())[:SIDES_NAMED])
