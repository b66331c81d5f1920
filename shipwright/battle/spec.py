"""What never changes about a ship in a fight, worked out once and shared between fights."""

from collections import Counter
from dataclasses import dataclass

from shipwright.design.ids import Position
from shipwright.design.outfit import Outfit
from shipwright.design.parts import Ammo, Weapon
from shipwright.design.ship import Ship


@dataclass(frozen=True, slots=True, eq=False)
class Load:
    """One kind of ammunition for one type of weapon."""

    key: str
    name: str
    ammo: Ammo
    shots: int


@dataclass(frozen=True, slots=True, eq=False)
class Gun:
    """One mounted weapon."""

    index: int
    name: str  # "port Light Catapult 2"
    weapon: Weapon
    position: Position
    hands: int
    loads: dict[str, Load]  # by kind; the same for every weapon of this type


class Spec:
    """Each rule set's subclass adds its stats."""

    def __init__(self, ship: Ship) -> None:
        self.ship = ship
        self.outfit = outfit = ship.known_outfit()
        self.hull = outfit.hull
        self.helm_hands = int(outfit.helm.hands)
        self.total_crew = int(outfit.hull.total_crew)
        self.soldiers = outfit.design.soldiers
        self.has_ram = outfit.design.ram
        self.stores = outfit.design.stores * outfit.catalog.construction.stores_price  # in Marks
        self.battles = outfit.catalog.battles
        self.loads = {
            weapon.id: {
                load.ammo.id: Load(
                    f"{weapon.id}/{load.ammo.id}", outfit.name_of(load.ammo), load.ammo, load.shots
                )
                for load in outfit.ammo_for(weapon)
            }
            for weapon, _ in outfit.batteries
        }
        self.guns = _guns(outfit, self.loads)
        self.batteries = [
            [gun for gun in self.guns if gun.weapon.id == weapon] for weapon in self.loads
        ]


def _guns(outfit: Outfit, loads: dict[str, dict[str, Load]]) -> tuple[Gun, ...]:
    names = [f"{position} {outfit.name_of(weapon)}" for weapon, position in outfit.weapons]
    alike, seen = Counter(names), Counter[str]()
    guns = []
    for index, (name, (weapon, position)) in enumerate(zip(names, outfit.weapons, strict=True)):
        seen[name] += 1
        label = f"{name} {seen[name]}" if alike[name] > 1 else name
        hands = int(weapon.hands(outfit.rules.id))
        guns.append(Gun(index, label, weapon, position, hands, loads[weapon.id]))
    return tuple(guns)
