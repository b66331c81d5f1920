"""From a list of ships to a fight that is ready to begin."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from shipwright.battle.dice import Roller
from shipwright.battle.fight import Fight
from shipwright.battle.records import read_vessel
from shipwright.battle.rule_set import BattleRules
from shipwright.battle.spec import Spec
from shipwright.battle.vessel import MOST_SHIPS, V
from shipwright.battle.view import Pose
from shipwright.core.errors import ShipwrightError
from shipwright.design.ship import Ship


@dataclass(frozen=True)
class Entrant:
    ship: Ship
    side: int
    name: str = ""  # by default the design's
    condition: Mapping[str, Any] = field(default_factory=dict)  # from `records.condition_of`
    tag: str = ""


class Setup:
    """Who fights, and from how far. One set-up can start any number of fights."""

    def __init__(
        self, rules: BattleRules, entrants: Sequence[Entrant], close: bool = False
    ) -> None:
        check_ship_count(len(entrants))
        if len({entrant.side for entrant in entrants}) < 2:
            raise ShipwrightError("A fight needs ships on at least two sides.")
        if len({entrant.ship.rules.id for entrant in entrants}) > 1:
            raise ShipwrightError("Every ship in a fight plays under the same rule set.")
        self.rules, self.entrants, self.close = rules, tuple(entrants), close
        self.specs = specs_of(rules, [entrant.ship for entrant in entrants])
        self._poses: list[Pose] = []

    @property
    def sides(self) -> int:
        return max(entrant.side for entrant in self.entrants) + 1

    def deploy(self, dice: Roller) -> Fight:
        fight: Fight = Fight()
        fight.rules, fight.dice, fight.vessels = self.rules, dice, []
        for entrant, spec in zip(self.entrants, self.specs, strict=True):
            fight.vessels.append(muster(fight, entrant, spec))
        if self._poses:
            for vessel, pose in zip(fight.vessels, self._poses, strict=True):
                self.rules.board.place(vessel, pose)
        else:
            _line_up(fight, self.close)
            self._poses = [self.rules.board.pose(vessel) for vessel in fight.vessels]
        self.rules.turns.prepare(fight)
        return fight


def specs_of(rules: BattleRules, ships: Sequence[Ship]) -> list[Spec]:
    """Copies of one design share a spec, and so share what the captain has worked out for it."""
    specs: list[Spec] = []
    for ship in ships:
        specs.append(next((each for each in specs if each.ship == ship), None) or rules.spec(ship))
    return specs


def check_ship_count(ships: int) -> None:
    if ships > MOST_SHIPS:
        raise ShipwrightError(f"{ships:,} ships are over the limit of {MOST_SHIPS} in a battle.")


def muster(fight: Fight[V], entrant: Entrant, spec: Spec) -> V:
    """The vessel that an entrant would be, with a name of her own."""
    name = wanted = entrant.name or entrant.ship.name
    taken, numbers = {vessel.name for vessel in fight.vessels}, count(2)
    while name in taken:
        name = f"{wanted} {next(numbers)}"
    kind, index = fight.rules.vessel, len(fight.vessels)
    if entrant.condition:
        identity = {"name": name, "side": entrant.side, "tag": entrant.tag}
        return read_vessel(kind, {**entrant.condition, **identity}, spec, index, index + 1)
    vessel = kind(name=name, side=entrant.side, tag=entrant.tag)
    vessel.spec, vessel.index = spec, index
    return vessel


def _line_up(fight: Fight[V], close: bool) -> None:
    """Each side in line abreast, the sides evenly round a circle, bows inward."""
    everyone, fight.vessels = fight.vessels, []
    sides = sorted({vessel.side for vessel in everyone})
    for number, side in enumerate(sides):
        line = [vessel for vessel in everyone if vessel.side == side]
        spacing = max(fight.rules.board.station(vessel, close)[1] for vessel in line)
        for place, vessel in enumerate(line):
            # Outwards from the middle: 0, +1, −1, +2…
            abreast = spacing * ((place + 1) // 2) * (1 if place % 2 else -1)
            take_station(fight, vessel, 90 + 360 * number / len(sides), abreast, close)
            fight.vessels.append(vessel)
    fight.vessels = everyone


def take_station(fight: Fight[V], vessel: V, heading: float, abreast: float, close: bool) -> None:
    """Place her facing the centre, further back if that is where there is room."""
    board = fight.rules.board
    radius, spacing, level = board.station(vessel, close)
    east, south = math.sin(math.radians(heading)), -math.cos(math.radians(heading))
    for step in count():
        back = radius + step * spacing / 4
        x, y = -east * back - south * abreast, -south * back + east * abreast
        board.place(vessel, Pose(x, y, heading, level))
        if not board.obstruction(fight, vessel):
            return
