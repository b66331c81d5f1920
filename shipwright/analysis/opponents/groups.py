"""Groups that a GM would believe: a lone ship, a pack of one design, or a leader and escorts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from shipwright.analysis.difficulty import ENEMY
from shipwright.analysis.enemies import offer_for_ships
from shipwright.analysis.shopping import has_a_price, shots_for
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.encounter.edits import with_ships, with_stand_in, without_ships
from shipwright.core.words import counted, listed
from shipwright.design.choices.design import Design, Placement
from shipwright.design.evaluation.creature_parts import numbers_of
from shipwright.design.schema import MOST
from shipwright.design.ship import Ship, evaluate

ARMOR_CHANGES = (-1, 1, 2)
HEALTH_PERCENTS = (50, 65, 80, 125, 150)  # of a creature that is younger or older


class Variant(NamedTuple):
    """A listed ship, perhaps with another crew and one small refit."""

    design: Design
    name: str
    changes: tuple[str, ...] = ()  # in words

    def __str__(self) -> str:
        return f"{self.name} ({', '.join(self.changes)})" if self.changes else self.name


@dataclass(frozen=True)
class Group:
    """The ships of one proposed enemy side."""

    ships: tuple[Variant, ...]

    def __str__(self) -> str:
        counts = Counter(map(str, self.ships))
        return listed(name if n == 1 else f"{n} × {name}" for name, n in counts.items())

    def put_into(self, encounter: Encounter) -> Encounter:
        """Make this group the second side. It takes the places, stances and goals of any there."""
        places = encounter.on(ENEMY)
        entrants = [Entrant(each.design, ENEMY) for each in self.ships]
        for place, entrant in zip(places, entrants, strict=False):
            encounter = with_stand_in(encounter, place, entrant)
        encounter = without_ships(encounter, places[len(entrants) :])
        return with_ships(encounter, entrants[len(places) :])


class Family(NamedTuple):
    """All the groups of one design, with or without a leader of another."""

    member: Design
    leader: Design | None = None


def families(ships: Sequence[Ship]) -> Iterator[tuple[Ship, Ship | None]]:
    """Yield each member with each leader that suits it, and with none.

    A leader costs more than the member. Both fly or neither does, and both have a crew or neither
    has.
    """
    for member in ships:
        yield member, None
        for leader in ships:
            flies_alike = leader.known_outfit().hull.airship == member.known_outfit().hull.airship
            is_crewed_alike = leader.can.carry_crew == member.can.carry_crew
            if leader.price > member.price and flies_alike and is_crewed_alike:
                yield member, leader


def variants(ship: Ship) -> Iterator[Variant]:
    """Yield a ship unchanged, and then with each crew and refit that leaves it legal."""
    if ship.design.creature:
        yield Variant(ship.design, ship.name)
        yield from _with_other_health(ship)
        return
    own_crew = ship.known_outfit().crew
    crews = [own_crew, *(each for each in ship.offer.crews if each.id != own_crew.id)]
    for refit, design in _refits(ship):
        if evaluate(design, ship.catalog, ship.rules.id).legal:
            for crew in crews:
                changes = ("" if crew is own_crew else f"{crew.name} crew", refit)
                yield Variant(design.changed(crew=crew.id), ship.name, tuple(filter(None, changes)))


def _with_other_health(ship: Ship) -> Iterator[Variant]:
    creature, rules = ship.design.creature, ship.rules
    assert creature
    health = getattr(numbers_of(creature, ship.catalog, rules), "health", 0)
    if not health:
        return
    for percent in HEALTH_PERCENTS:
        other = max(1, min(health * percent // 100, MOST))
        changed = ship.design.changed(creature=creature.with_numbers(rules.id, health=other))
        yield Variant(changed, ship.name, (f"{percent}% of its health",))


def _refits(ship: Ship) -> Iterable[tuple[str, Design]]:
    outfit, design = ship.known_outfit(), ship.design.changed(budget=None)
    yield "", design
    for armor in (design.armor + change for change in ARMOR_CHANGES):
        if 0 <= armor <= outfit.armor_limit:
            words = counted(armor, "armor upgrade") if armor else "no armor"
            yield words, design.changed(armor=armor)
    weapons = design.placements
    if len(weapons) > 1:
        last = outfit.name_of(ship.catalog.weapons[weapons[-1].type])
        yield f"one {last} fewer", _armed_with(design, weapons[:-1])
    if len(weapons) > 3:
        kept = weapons[::2]
        yield f"only {len(kept)} weapons", _armed_with(design, kept)
    if len(weapons) == 1:
        yield from _with_a_cheaper_weapon(ship, design)


def _with_a_cheaper_weapon(ship: Ship, design: Design) -> Iterator[tuple[str, Design]]:
    outfit, offer = ship.known_outfit(), offer_for_ships([ship])
    ((own, position),) = outfit.weapons
    for weapon in filter(has_a_price, offer.weapons):
        if (weapon.price or 0) < (own.price or 0) and (kinds := offer.ammo(weapon)):
            armed = _armed_with(design, [Placement(weapon.id, position)])
            shots = shots_for(1, kinds[0], is_plain=True)
            yield (
                f"only a {outfit.name_of(weapon)}",
                armed.with_shots(weapon.id, kinds[0].id, shots),
            )


def _armed_with(design: Design, weapons: Sequence[Placement]) -> Design:
    """Return the design with only these weapons, and no shot for any other."""
    ammo = [each for each in design.ammo if each.weapon in {weapon.type for weapon in weapons}]
    return design.with_placements(weapons).changed(ammo=ammo)
