"""What a combatant can do. The rules ask this, and never whether it is a ship, fort or creature."""

from dataclasses import dataclass
from typing import Literal

from shipwright.design.ids import Position

Kind = Literal["ship", "fort", "creature"]
_POSITIONS_ON_LAND = {
    Position.FORE: "front",
    Position.AFT: "back",
    Position.PORT: "left",
    Position.STARBOARD: "right",
}


@dataclass(frozen=True, slots=True)
class Abilities:
    """Read as `vessel.can.move`. The defaults are a ship's."""

    kind: Kind = "ship"  # for words, pictures and lists; no rule depends on it
    hull_word: str = "hull"  # what a shot at it is aimed at

    move: bool = True
    sail: bool = True  # it has a helm and rigging, feels the wind, keeps its way and can be towed
    fly: bool = False  # over land, under every rule set
    dive: bool = False
    stand_on_land: bool = False
    attack_all_round: bool = False  # even where weapons have arcs

    carry_crew: bool = True  # and so has ammunition, mishaps and morale, and can surrender
    sink: bool = True  # without this, damage ends it only when nothing is left
    board: bool = True
    be_boarded: bool = True  # or stormed, if it stands on land
    be_rammed: bool = True
    join_fleet: bool = True

    def position_name(self, position: Position) -> str:
        """Name a position: "fore" on a ship, and "front" on a fort."""
        return _POSITIONS_ON_LAND[position] if self.stand_on_land else str(position)


SHIP = Abilities()
FORT = Abilities(
    "fort",
    "walls",
    move=False,
    sail=False,
    stand_on_land=True,
    sink=False,
    board=False,
    be_rammed=False,
    join_fleet=False,
)
CREATURE = Abilities(
    "creature",
    "body",
    sail=False,
    attack_all_round=True,
    carry_crew=False,
    sink=False,
    board=False,
    be_boarded=False,
    join_fleet=False,
)
