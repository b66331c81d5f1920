"""Turn a sketch into a ship, and check that ship against the player's requirements."""

from collections import Counter

from shipwright.analysis.optimiser.requirements import Requirements
from shipwright.analysis.optimiser.sketch import Mounted, Sketch
from shipwright.analysis.shopping import has_a_price, shots_for
from shipwright.design.catalog.offer import Offer
from shipwright.design.catalog.parts import Part
from shipwright.design.choices.design import MOST_UPGRADES, MOST_WEAPONS, Design
from shipwright.design.evaluation.mounting import Mounting, assign_mounts
from shipwright.design.evaluation.outfit import Outfit, offer_for
from shipwright.design.ids import LONGEST_NAME, Position
from shipwright.design.ship import Ship, evaluate

ENDS = (Position.FORE, Position.AFT)
MOST_AT_AN_END = 2  # on a balanced ship, unless its hull has more fixed mounts there


class Builder:
    """The parts that the requirements allow, and the ships that sketches make from them."""

    def __init__(self, wanted: Requirements) -> None:
        self.wanted = wanted
        self.catalog = catalog = wanted.catalog
        self._offers = (offer_for(catalog, wanted.rules), Offer(catalog, wanted.book))
        self.positions = tuple(Position) if wanted.lopsided else (*ENDS, Position.PORT)
        fittings = () if wanted.book else catalog.fittings.values()  # neither book has any
        self.fittings = [each.id for each in fittings if self._is_for_sale(each)]
        self.ammo = {  # the kinds for each weapon on offer, the plain one first
            weapon.id: kinds
            for weapon in filter(self._is_for_sale, catalog.weapons.values())
            if (kinds := [ammo.id for ammo in weapon.ammo.values() if self._is_for_sale(ammo)])
        }
        by_price = sorted(catalog.helms, key=lambda helm: catalog.helms[helm].price or 0)
        helms = [wanted.helm] if wanted.helm else by_price
        self.bare = {  # every hull on offer, with each helm within the budget, cheapest first
            hull: sketches
            for hull in ([wanted.hull] if wanted.hull else catalog.hulls)
            if not catalog.hulls[hull].fort
            if (sketches := list(filter(self.is_legal, (Sketch(hull, helm) for helm in helms))))
        }

    def fits(self, sketch: Sketch) -> bool:
        """Check quickly that a sketch is within the limits. `is_legal` is the full check."""
        return self._ship_within_limits(sketch) is not None

    def is_legal(self, sketch: Sketch) -> bool:
        ship = self._ship_within_limits(sketch)
        return ship is not None and ship.legal

    def mounting(self, sketch: Sketch) -> Mounting:
        hull = self.catalog.hulls[sketch.hull]
        weapons = [(self.catalog.weapons[weapon], at) for weapon, at in self._weapons(sketch)]
        return assign_mounts(hull, weapons, hull.open_slots)

    def ship(self, sketch: Sketch) -> Ship:
        """Build a sketch, adding the extra slots and shots that its weapons need."""
        wanted, catalog, weapons = self.wanted, self.catalog, self._weapons(sketch)
        name = f"{catalog.hulls[sketch.hull].name} against {wanted.rivals.main[0].name}"
        design = Design.model_validate(
            {
                "name": name[:LONGEST_NAME],
                "rules": wanted.rules.id,
                "house": catalog.house.title,
                "budget": wanted.budget,
                "crew": wanted.crew,
                "hull": sketch.hull,
                "helm": sketch.helm,
                "armor": sketch.armor,
                "ram": sketch.ram,
                "stores": sketch.stores,
                "extra_slots": self._extra_slots(sketch),
                "fittings": [{"type": each} for each in sorted(sketch.fittings)],
                "weapons": [
                    {"type": weapon, "position": at, "count": count}
                    for (weapon, at), count in Counter(weapons).items()
                ],
                "ammo": [
                    {"weapon": weapon, "type": kind, "shots": self._shots(weapon, count, kind)}
                    for weapon, count in Counter(weapon for weapon, _ in weapons).items()
                    for kind in self.ammo[weapon]
                    if kind == self.ammo[weapon][0] or (weapon, kind) in sketch.special_shot
                ],
            }
        )
        return evaluate(design, catalog)

    def _weapons(self, sketch: Sketch) -> list[Mounted]:
        if self.wanted.lopsided:
            return list(sketch.weapons)
        twins = [(each, Position.STARBOARD) for each, at in sketch.weapons if at is Position.PORT]
        return [*sketch.weapons, *twins]

    def _ship_within_limits(self, sketch: Sketch) -> Ship | None:
        upgrades = max(sketch.armor, self._extra_slots(sketch))
        if len(self._weapons(sketch)) > MOST_WEAPONS or upgrades > MOST_UPGRADES:
            return None
        ship, wanted = self.ship(sketch), self.wanted
        outfit = ship.known_outfit()
        is_within = (
            ship.bill.complete
            and ship.price <= wanted.budget
            and outfit.cargo_free >= wanted.free_cargo
            and sketch.armor <= outfit.armor_limit
            and ship.design.extra_slots <= outfit.slot_limit
            and (not sketch.ram or (outfit.hull.takes_ram and self._is_for_sale(ship.catalog.ram)))
            and (not sketch.weapons or outfit.hands_needed.value <= outfit.hull.total_crew)
            and (wanted.lopsided or not _crowds_an_end(outfit))
            and self._is_allowed(outfit.hull)
            and self._is_allowed(outfit.helm)
        )
        return ship if is_within else None

    def _extra_slots(self, sketch: Sketch) -> int:
        return sum(each.mount == "none" for each in self.mounting(sketch).weapons)

    def _shots(self, weapon: str, count: int, kind: str) -> int:
        ammo = self.catalog.weapons[weapon].ammo[kind]
        return shots_for(count, ammo, is_plain=kind == self.ammo[weapon][0])

    def _is_for_sale(self, part: Part) -> bool:
        return has_a_price(part) and self._is_allowed(part)

    def _is_allowed(self, part: Part) -> bool:
        return all(offer.has(part) for offer in self._offers)


def _crowds_an_end(outfit: Outfit) -> bool:
    counts, hull = Counter(at for _, at in outfit.weapons), outfit.hull
    return any(
        counts[end] > max(MOST_AT_AN_END, hull.light_mounts.at(end) + hull.heavy_mounts.at(end))
        for end in ENDS
    )
