"""Groups that a GM would believe: a lone ship, a pack of one design, or a leader and escorts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from shipwright.analysis.difficulty import ENEMY
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.encounter_edits import with_ships, with_stand_in, without_ships
from shipwright.core.words import counted, listed
from shipwright.design import arming
from shipwright.design.design import Design
from shipwright.design.ship import Ship, evaluate

ARMOR_CHANGES = (-1, 1, 2)


class Variant(NamedTuple):
    """A listed ship, perhaps with another crew and one small refit."""

    design: Design
    name: str
    changes: tuple[str, ...] = ()  # in words

    def __str__(self) -> str:
        return f"{self.name} ({', '.join(self.changes)})" if self.changes else self.name


@dataclass(frozen=True)
class Group:
    ships: tuple[Variant, ...]

    def __str__(self) -> str:
        counts = Counter(map(str, self.ships))
        return listed(name if n == 1 else f"{n} × {name}" for name, n in counts.items())

    def put_into(self, encounter: Encounter) -> Encounter:
        """Make them the second side. They take the places, stances and goals of any there."""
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
    """Each member and leader that go together: she is the dearer, and both fly or neither does."""
    for member in ships:
        yield member, None
        for leader in ships:
            flies_alike = leader.known_outfit().hull.airship == member.known_outfit().hull.airship
            if leader.price > member.price and flies_alike:
                yield member, leader


def variants(ship: Ship) -> Iterator[Variant]:
    """The ship as she is, and then with each crew and refit that leaves her legal."""
    own_crew = ship.known_outfit().crew
    crews = [own_crew, *(each for each in ship.offer.crews if each.id != own_crew.id)]
    for refit, design in _refits(ship):
        if evaluate(design, ship.catalog, ship.rules.id).legal:
            for crew in crews:
                changes = ("" if crew is own_crew else f"{crew.name} crew", refit)
                yield Variant(design.changed(crew=crew.id), ship.name, tuple(filter(None, changes)))


def _refits(ship: Ship) -> Iterable[tuple[str, Design]]:
    outfit, design = ship.known_outfit(), ship.design.changed(budget=None)
    yield "", design
    for armor in (design.armor + change for change in ARMOR_CHANGES):
        if 0 <= armor <= outfit.armor_limit:
            words = counted(armor, "armor upgrade") if armor else "no armor"
            yield words, design.changed(armor=armor)
    if len(weapons := outfit.mounting.weapons) > 1:
        last = weapons[-1].weapon
        lighter = arming.disarmed(outfit, len(weapons) - 1).changed(budget=None)
        if not lighter.weapon_count(last.id):
            lighter = lighter.without_weapon(last.id)
        yield f"one {outfit.name_of(last)} fewer", lighter
