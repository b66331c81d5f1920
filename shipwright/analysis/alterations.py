"""The single changes that a ship could have. None touches her hull, people, cargo or looks."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from shipwright.analysis.enemies import offer_suiting
from shipwright.analysis.shopping import has_a_price, shots_for
from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import Number
from shipwright.core.words import counted
from shipwright.design import arming
from shipwright.design.design import Design
from shipwright.design.findings import Severity
from shipwright.design.ids import Position
from shipwright.design.parts import Ammo, Weapon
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
FEW_SHOTS = 10  # for each weapon: she may run out in one fight

Idea = tuple[str, Design]


class Alteration(NamedTuple):
    what: str
    choices: Mapping[str, Any]  # the keys of her design that it changes
    cost: Number  # the rise in her price

    def made_to(self, design: Design) -> Design:
        return design.changed(**self.choices)


def alterations(ship: Ship) -> Iterator[Alteration]:
    """Each that gives her no new error, though it may take her over her budget."""
    ideas, errors, seen = _Ideas(ship), _errors(ship), [ship.design]
    for what, design in ideas:
        altered = ideas.ship(design)
        if design not in seen and _errors(altered) <= errors:
            seen.append(design)
            choices = {key: new for key, new in design if new != getattr(ship.design, key)}
            yield Alteration(what, choices, altered.bill.more_than(ship.bill))


def _errors(ship: Ship) -> set[str]:
    errors = (each for each in ship.findings if each.severity is Severity.ERROR)
    return {each.message for each in errors if each.code != "over-budget"}


class _Ideas:
    def __init__(self, ship: Ship) -> None:
        self._ship, self._design, self._outfit = ship, ship.design, ship.known_outfit()
        self._offer, self._name = offer_suiting([ship]), self._outfit.name_of
        self._weapons = [each for each in self._offer.weapons if self._shot_for(each)]
        self._weapons = list(filter(has_a_price, self._weapons))
        self._has_arcs = rule_set_of(ship).battle.view.BOARD.arcs

    def __iter__(self) -> Iterator[Idea]:
        for ideas in (self._upgrades, self._shot, self._additions, self._swaps, self._moves):
            try:
                yield from ideas()
            except ShipwrightError:
                continue  # she has as many of those as a design can hold

    def ship(self, design: Design) -> Ship:
        return evaluate(design, self._ship.catalog, self._ship.rules.id)

    def _upgrades(self) -> Iterator[Idea]:
        design, offer, ram = self._design, self._offer, self._ship.catalog.ram
        if offer.has(ram) and has_a_price(ram):
            yield f"Fit a {self._name(ram)}", design.changed(ram=True)
        for helm in filter(has_a_price, offer.helms):
            if helm.id != self._outfit.helm.id:
                yield f"Change to a {self._name(helm)}", design.changed(helm=helm.id)
        if not design.stores:
            yield "Carry a ton of repair stores", design.changed(stores=1)
        yield "Add an armor upgrade", design.changed(armor=design.armor + 1)
        for each in filter(has_a_price, offer.fittings):
            fitted = design.with_fittings(each.id, design.fitting_count(each.id) + 1)
            yield f"Fit {self._name(each)}", fitted

    def _shot(self) -> Iterator[Idea]:
        for weapon, count in self._outfit.batteries:
            for place, ammo in enumerate(self._shot_for(weapon)):
                aboard = self._design.shots(weapon.id, ammo.id)
                if aboard < FEW_SHOTS * count:
                    shots = shots_for(count, ammo, is_plain=not place)
                    bought = f"{counted(shots - aboard, 'shot')} of {self._name(ammo)}"
                    stocked = self._design.with_shots(weapon.id, ammo.id, shots)
                    yield f"Buy {bought} for the {self._name(weapon)}", stocked

    def _additions(self) -> Iterator[Idea]:
        for weapon in self._weapons:
            for place in self._places():
                design = self._design
                for position in place:
                    design = design.with_weapon_added(weapon.id, position)
                outfit = self.ship(design).known_outfit()
                slots = max(0, outfit.mounting.slots_needed - outfit.open_slots.value)
                design = self._stocked(
                    design.changed(extra_slots=design.extra_slots + slots), weapon
                )
                needing = f", with {counted(slots, 'extra slot')}" if slots else ""
                yield f"Add a {self._name(weapon)} {PLACES[place]}{needing}", design

    def _places(self) -> list[tuple[Position, ...]]:
        """Where a new weapon might stand and leave her no more lopsided than she is."""
        standing = Counter(at for _, at in self._outfit.weapons)
        weaker_side = min(SIDES, key=standing.__getitem__)
        is_even = standing[Position.PORT] == standing[Position.STARBOARD]
        abeam = SIDES if is_even else (weaker_side,)
        ends = [Position.FORE, Position.AFT]
        if (
            not self._has_arcs and not self._outfit.mounting.empty
        ):  # one end is as good as the other
            ends = [min(ends, key=standing.__getitem__)]
        return [abeam, *((end,) for end in ends)]

    def _swaps(self) -> Iterator[Idea]:
        served = {each.weapon for each in self._design.company}  # a gunner keeps her weapon
        for old, count in self._outfit.batteries:
            for new in self._weapons if old.id not in served else ():
                if new.id != old.id:
                    placements = (
                        each._replace(type=new.id) if each.type == old.id else each
                        for each in self._design.placements
                    )
                    design = self._design.with_placements(placements).without_weapon(old.id)
                    which = "her" if count == 1 else "each"
                    what = f"Swap {which} {self._name(old)} for a {self._name(new)}"
                    yield what, self._stocked(design, new)

    def _moves(self) -> Iterator[Idea]:
        """From one end to the other, since any other move would leave her lopsided."""
        other_end = {Position.FORE: Position.AFT, Position.AFT: Position.FORE}
        for index, each in enumerate(self._outfit.mounting.weapons):
            if self._has_arcs and (end := other_end.get(each.position)):
                what = f"Move a {self._name(each.weapon)} from {each.position} to {end}"
                yield what, arming.moved(self._outfit, index, end)

    def _stocked(self, design: Design, weapon: Weapon) -> Design:
        """With plain shot for those of this weapon that she did not have before."""
        plain = self._shot_for(weapon)[0]
        new = design.weapon_count(weapon.id) - self._design.weapon_count(weapon.id)
        shots = design.shots(weapon.id, plain.id) + shots_for(new, plain, is_plain=True)
        return design.with_shots(weapon.id, plain.id, shots)

    def _shot_for(self, weapon: Weapon) -> list[Ammo]:
        return list(filter(has_a_price, self._offer.ammo(weapon)))
