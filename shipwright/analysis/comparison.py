"""A few designs side by side: on paper, at each range, and against each other."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from math import comb
from typing import NamedTuple

from shipwright.analysis.rate import Rate
from shipwright.analysis.simulation import tallies
from shipwright.analysis.workers import Workers
from shipwright.battle.encounter import Encounter
from shipwright.battle.rule_set import HULL
from shipwright.campaign.bill import total_of
from shipwright.core.figure import Figure, Number, marked, weakest
from shipwright.core.words import number, signed
from shipwright.design.ship import Ship
from shipwright.rules.registry import deployment_of, encounter_of

MOST_COMPARED = 4
DUELS = 500  # for each pair
SEED = 1  # always the same, so that only a change to a ship changes her rates

Curve = tuple[tuple[int, float], ...]  # range, and mean damage a round


class Cell(NamedTuple):
    text: str
    value: int | None = None
    explanation: str = ""

    def differs_from(self, first: "Cell") -> bool:
        return self.text != first.text if self.value is None else self.value != first.value

    def beside(self, first: "Cell") -> str:
        """With any difference from the first ship's: "200 (+50)"."""
        if self.value is None or first.value is None or self.value == first.value:
            return self.text
        return f"{self.text} ({signed(self.value - first.value)})"


@dataclass(frozen=True)
class Comparison:
    share: float  # of the work that is done
    curves: tuple[Curve, ...]
    wins: Mapping[tuple[int, int], Rate] = field(default_factory=dict)  # one ship's, over another


def side_by_side(ships: Sequence[Ship]) -> dict[str, list[Cell]]:
    """A row for each figure, and each weapon that any of them has, with a cell for each ship."""
    weapons = [name for ship in ships for name in _weapon_names(ship)]
    columns = [dict(_cells(ship, dict.fromkeys(weapons))) for ship in ships]
    labels = dict.fromkeys(label for column in columns for label in column)
    return {label: [column.get(label, Cell("–")) for column in columns] for label in labels}


def comparisons(ships: Sequence[Ship], seed: int, workers: Workers) -> Iterator[Comparison]:
    """All the curves are for one target, the first ship, so that they can be compared."""
    at_the_first = [encounter_of([[ship], ships[:1]]) for ship in ships]
    so_far = Comparison(0, tuple(workers.map(damage_by_range, at_the_first)))
    yield so_far
    for done, (one, other) in enumerate(combinations(range(len(ships)), 2)):
        duel = encounter_of([[ships[one]], [ships[other]]])
        for tally in tallies(duel, DUELS, seed, workers):
            share = (done + tally.runs / DUELS) / comb(len(ships), 2)
            wins = {(one, other): tally.wins(0), (other, one): tally.wins(1)}
            so_far = replace(so_far, share=share, wins={**so_far.wins, **wins})
            yield so_far


def damage_by_range(duel: Encounter) -> Curve:
    """Exact: on impact with the second ship's hull, if every weapon bore with its best shot."""
    rules, (ours, theirs) = deployment_of(duel).rules, deployment_of(duel).specs
    guns = {gun.weapon.id: gun for gun in ours.guns}  # one of each type

    def at(distance: int) -> Iterator[float]:
        for weapon, count in ours.outfit.batteries:
            means = [
                rules.gunnery.odds(ours, weapon, load.ammo, theirs, distance, HULL).mean_damage
                for load in ours.loads[weapon.id].values()
                if HULL in rules.gunnery.aims(guns[weapon.id], load)
            ]
            yield max(means, default=0) * count * rules.gunnery.shots_a_round(weapon)

    return tuple((distance, sum(at(distance))) for distance in rules.view.BOARD.ranges)


def _cells(ship: Ship, weapons: Iterable[str]) -> Iterable[tuple[str, Cell]]:
    outfit, bill = ship.known_outfit(), ship.bill
    price = marked(Number(ship.price, weakest(line.source for line in bill.lines)))
    lines = "\n".join(f"{line.label}: {line.text}" for line in bill.lines[:40])
    yield "Price, in Marks", Cell(price if bill.complete else total_of(bill), ship.price, lines)
    yield "Legal", Cell("Yes" if ship.legal else "No")
    yield "Hull", Cell(outfit.hull.name)
    yield "Helm", Cell(outfit.helm.name)
    yield "Crew", Cell(outfit.crew.name)
    for name in weapons:
        yield name, _count(_weapon_names(ship).count(name))
    yield outfit.name_of(ship.catalog.ram), Cell("Yes" if ship.design.ram else "No")
    figures: list[Figure] = [
        *(ship.stats.figures if ship.stats else ()),
        Figure.of("Total crew", (outfit.hull.total_crew, "hull")),
        outfit.hands_needed,
        outfit.cargo_capacity,
        *(ship.travel or ())[:1],
    ]
    for figure in figures:
        yield figure.label, Cell(figure.text, figure.value, figure.explain())
    yield "Soldiers", _count(ship.design.soldiers)


def _weapon_names(ship: Ship) -> list[str]:
    outfit = ship.known_outfit()
    return [outfit.name_of(weapon) for weapon, _ in outfit.weapons]


def _count(count: int) -> Cell:
    return Cell(number(count), count)
