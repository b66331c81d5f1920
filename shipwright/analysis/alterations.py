"""The single changes that can be made to a ship. None touches its hull, people, cargo or looks."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from shipwright.analysis.enemies import offer_for_ships
from shipwright.analysis.shopping import has_a_price, shots_for
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted
from shipwright.design.catalog.parts import Ammo, Weapon
from shipwright.design.choices.design import Design
from shipwright.design.evaluation import arming
from shipwright.design.ids import Position
from shipwright.design.ship import Ship, evaluate
from shipwright.rules.registry import rule_set_of

SIDES = (Position.PORT, Position.STARBOARD)
PLACES = {
    (Position.FORE,): "fore",
    (Position.AFT,): "aft",
    SIDES: "on each side",
    (Position.PORT,): "to port",
    (Position.STARBOARD,): "to starboard",
}
FEW_SHOTS = 10  # for each weapon: with fewer, it may run out in one fight

ChangeKind = tuple[str, ...]


class Alteration(NamedTuple):
    """One change to a ship, in words and as the design that it leads to."""

    kind: ChangeKind  # the same for the same change to any ship, such as ("fitting", "iron-knees")
    what: str
    design: Design  # with the change made
    buys: str = ""  # a weapon's id, or "helm"
    gives_up: str = ""  # likewise, so that one list never both buys a thing and gives it up


def alterations(ship: Ship) -> dict[ChangeKind, Alteration]:
    """Return every single change to a ship, legal or not."""
    return {each.kind: each for each in _Alterations(ship) if each.design != ship.design}


class _Alterations:
    def __init__(self, ship: Ship) -> None:
        self._ship, self._design, self._outfit = ship, ship.design, ship.known_outfit()
        self._offer, self._name = offer_for_ships([ship]), self._outfit.name_of
        self._weapons = [each for each in self._offer.weapons if self._shot_for(each)]
        self._weapons = list(filter(has_a_price, self._weapons))
        self._has_arcs = rule_set_of(ship).battle.view.BOARD.arcs

    def __iter__(self) -> Iterator[Alteration]:
        for group in (self._upgrades, self._shot, self._additions, self._swaps, self._moves):
            try:
                yield from group()
            except ShipwrightError:
                continue  # the design holds as many of those as it can

    def _upgrades(self) -> Iterator[Alteration]:
        design, offer, ram = self._design, self._offer, self._ship.catalog.ram
        if offer.has(ram) and has_a_price(ram):
            yield Alteration(("ram",), f"Fit a {self._name(ram)}", design.changed(ram=True))
        for helm in filter(has_a_price, offer.helms):
            if helm.id != self._outfit.helm.id:
                what, changed = f"Change to a {self._name(helm)}", design.changed(helm=helm.id)
                yield Alteration(("helm", helm.id), what, changed, "helm", "helm")
        if not design.stores:
            yield Alteration(("stores",), "Buy a ton of repair stores", design.changed(stores=1))
        yield Alteration(("armor",), "Add an armor upgrade", design.changed(armor=design.armor + 1))
        for each in filter(has_a_price, offer.fittings):
            fitted = design.with_fittings(each.id, design.fitting_count(each.id) + 1)
            yield Alteration(("fitting", each.id), f"Fit {self._name(each)}", fitted)

    def _shot(self) -> Iterator[Alteration]:
        for weapon, count in self._outfit.batteries:
            for place, ammo in enumerate(self._shot_for(weapon)):
                aboard = self._design.shots(weapon.id, ammo.id)
                if aboard < FEW_SHOTS * count:
                    shots = shots_for(count, ammo, is_plain=not place)
                    bought = f"{counted(shots - aboard, 'shot')} of {self._name(ammo)}"
                    what = f"Buy {bought} for the {self._name(weapon)}"
                    stocked = self._design.with_shots(weapon.id, ammo.id, shots)
                    yield Alteration(("shot", weapon.id, ammo.id), what, stocked, weapon.id)

    def _additions(self) -> Iterator[Alteration]:
        for weapon in self._weapons:
            for place in self._places():
                design = self._design
                for position in place:
                    design = design.with_weapon_added(weapon.id, position)
                outfit = evaluate(design, self._ship.catalog, self._ship.rules.id).known_outfit()
                slots = max(0, outfit.mounting.slots_needed - outfit.open_slots.value)
                design = design.changed(extra_slots=design.extra_slots + slots)
                needing = f", with {counted(slots, 'extra slot')}" if slots else ""
                what = f"Add a {self._name(weapon)} {PLACES[place]}{needing}"
                where = PLACES[place] if self._has_arcs else str(len(place))
                stocked = self._with_shots_for(design, weapon)
                yield Alteration(("add", weapon.id, where), what, stocked, weapon.id)

    def _places(self) -> list[tuple[Position, ...]]:
        """List where a new weapon can go without making the two sides less alike."""
        counts = Counter(at for _, at in self._outfit.weapons)
        weaker_side = min(SIDES, key=counts.__getitem__)
        is_even = counts[Position.PORT] == counts[Position.STARBOARD]
        on_sides = SIDES if is_even else (weaker_side,)
        ends = [Position.FORE, Position.AFT]
        if not self._has_arcs:  # one end is then as good as the other, but for a free mount
            free = {each.position for each in self._outfit.mounting.empty}
            ends = [min(ends, key=lambda end: (end not in free, counts[end]))]
        return [on_sides, *((end,) for end in ends)]

    def _swaps(self) -> Iterator[Alteration]:
        with_gunner = {each.weapon for each in self._design.company}  # gunners keep their weapons
        for old, count in self._outfit.batteries:
            for new in self._weapons:
                if new.id != old.id and old.id not in with_gunner:
                    placements = (
                        each._replace(type=new.id) if each.type == old.id else each
                        for each in self._design.placements
                    )
                    design = self._design.with_placements(placements).without_weapon(old.id)
                    which = "the" if count == 1 else "each"
                    what = f"Swap {which} {self._name(old)} for a {self._name(new)}"
                    stocked = self._with_shots_for(design, new)
                    yield Alteration(("swap", old.id, new.id), what, stocked, new.id, old.id)

    def _moves(self) -> Iterator[Alteration]:
        """Move weapons between fore and aft. Any other move would make the sides differ."""
        other_end = {Position.FORE: Position.AFT, Position.AFT: Position.FORE}
        for index, each in enumerate(self._outfit.mounting.weapons):
            if self._has_arcs and (end := other_end.get(each.position)):
                what = f"Move a {self._name(each.weapon)} from {each.position} to {end}"
                moved = arming.move_weapon(self._outfit, index, end)
                yield Alteration(
                    ("move", each.weapon.id, end), what, moved, each.weapon.id, each.weapon.id
                )

    def _with_shots_for(self, design: Design, weapon: Weapon) -> Design:
        """Add plain shot for each weapon of this type that the design adds."""
        plain = self._shot_for(weapon)[0]
        new = design.weapon_count(weapon.id) - self._design.weapon_count(weapon.id)
        shots = design.shots(weapon.id, plain.id) + shots_for(new, plain, is_plain=True)
        return design.with_shots(weapon.id, plain.id, shots)

    def _shot_for(self, weapon: Weapon) -> list[Ammo]:
        return list(filter(has_a_price, self._offer.ammo(weapon)))
