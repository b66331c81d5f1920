"""Compare a few designs: their figures, their damage at each range, and duels between them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import combinations
from math import comb
from typing import NamedTuple

from shipwright.analysis.rate import Rate
from shipwright.analysis.reasons import explain_result, measures
from shipwright.analysis.simulation import tallies
from shipwright.analysis.workers import Workers
from shipwright.battle.encounter import Encounter
from shipwright.battle.rule_set import HULL
from shipwright.campaign.bill import total_of
from shipwright.core.figure import Figure, marked
from shipwright.core.words import number, signed
from shipwright.design.ids import Position
from shipwright.design.rule_set import Topic
from shipwright.design.ship import Ship
from shipwright.rules.registry import deployment_of, encounter_of

MOST_COMPARED = 4
DUELS = 500  # for each pair
SEED = 1  # always the same, so that only a change to a ship changes its rates

Curve = tuple[tuple[int, float], ...]  # range, and mean damage a round


class Cell(NamedTuple):
    """One ship's entry in a row of the comparison table."""

    text: str
    value: float | None = None
    explanation: str = ""

    def differs_from(self, first: "Cell") -> bool:
        return self.text != first.text if self.value is None else self.value != first.value

    def text_beside(self, first: "Cell") -> str:
        """Return the text, with any difference from the first ship's: "200 (+50)"."""
        if self.value is None or first.value is None or self.value == first.value:
            return self.text
        return f"{self.text} ({signed(self.value - first.value)})"


NONE = Cell("none")


@dataclass(frozen=True)
class Comparison:
    """The results of a comparison so far."""

    share: float  # of the work that is done
    curves: tuple[Curve, ...]
    wins: Mapping[tuple[int, int], Rate] = field(default_factory=dict)  # one ship's, over another
    reasons: tuple[str, ...] = ()  # for each pair whose duels are over


def comparison_table(ships: Sequence[Ship]) -> dict[str, list[Cell]]:
    """Make a row for each figure and part that any ship has, with a cell for each ship."""
    has_helms = any(ship.known_outfit().shows(Topic.HELMS) for ship in ships)
    rows: dict[str, list[Cell]] = {}
    for section in (
        partial(_price_and_choices, has_helms=has_helms),
        _stats,
        _room_and_crew,
        _parts,
    ):
        # A creature is neither bought nor crewed, so it has nothing but its stats.
        has_it = [section is _stats or ship.can.carry_crew for ship in ships]
        columns = [
            dict(section(ship)) if has else {} for ship, has in zip(ships, has_it, strict=True)
        ]
        for label in dict.fromkeys(label for column in columns for label in column):
            cells = [column.get(label, NONE) for column in columns]
            rows[f"{label} (part)" if label in rows else label] = cells
    return rows


def compare_ships(
    ships: Sequence[Ship], names: Sequence[str], seed: int, workers: Workers
) -> Iterator[Comparison]:
    """Yield the ships' damage curves, and then the results of each pair's duels.

    Every curve is for shots at the first ship, so that the curves can be compared.
    """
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
        (both,) = workers.map(measures, [duel])
        reason = explain_result((names[one], names[other]), both, tally)
        so_far = replace(so_far, reasons=(*so_far.reasons, reason))
        yield so_far


def damage_by_range(duel: Encounter) -> Curve:
    """Work out the first ship's mean damage to the second's hull, if every weapon can aim."""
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


def _price_and_choices(ship: Ship, has_helms: bool) -> Iterator[tuple[str, Cell]]:
    """Yield the rows for the price, and for the choices that every ship has."""
    outfit, bill = ship.known_outfit(), ship.bill
    price = marked(bill.number)
    lines = "\n".join(f"{line.label}: {line.text}" for line in bill.lines[:40])
    title = f"Price, in {ship.catalog.money.name}"
    yield title, Cell(price if bill.complete else total_of(bill), ship.price, lines)
    yield "Legal", Cell("Yes" if ship.legal else "No")
    yield "Hull", Cell(outfit.hull.name)
    if has_helms and ship.can.sail:
        yield "Helm", Cell(outfit.helm.name)
    yield "Crew", Cell(outfit.crew.name)


def _parts(ship: Ship) -> Iterator[tuple[str, Cell]]:
    """Yield a row for each thing aboard that another ship may lack."""
    outfit, design, name = ship.known_outfit(), ship.design, ship.known_outfit().name_of
    for weapon, count in outfit.batteries:
        yield name(weapon), _count(count)
        counts = (
            (design.weapon_count(weapon.id, at), ship.can.position_name(at)) for at in Position
        )
        yield f"{name(weapon)}: where", Cell(", ".join(f"{n} {at}" for n, at in counts if n))
        attack = outfit.posted_skill(ship.rules.gunner_skill, weapon)
        yield f"{name(weapon)}: {attack.label}", _figure(attack)
    for load in outfit.ammo:
        yield f"{name(load.weapon)}: {name(load.ammo)}", _count(load.shots)
    amounts = [
        ("Armor upgrades", design.armor),
        ("Extra slots", design.extra_slots),
        (name(ship.catalog.ram), design.ram),
        *((name(fitting), count) for fitting, count in outfit.fittings),
        ("Tons of repair stores", design.stores),
        ("Tons of cargo", float(design.cargo + design.manifest_tons)),
        ("Soldiers", design.soldiers),
        ("Other costs and discounts", sum(line.marks for line in design.bill)),
    ]
    yield from ((label, _count(amount)) for label, amount in amounts if amount)


def _stats(ship: Ship) -> Iterator[tuple[str, Cell]]:
    for figure in (*(ship.stats.figures if ship.stats else ()), ship.broadside):
        if figure:
            yield figure.label, _figure(figure)


def _room_and_crew(ship: Ship) -> Iterator[tuple[str, Cell]]:
    outfit = ship.known_outfit()
    figures = [
        *(each for each in (outfit.open_slots, outfit.fixed_mounts) if each.value),
        Figure.of("Total crew", (outfit.hull.total_crew, "hull")),
        outfit.hands_needed,
        outfit.cargo_capacity,
        outfit.wages,
        *(ship.travel or ())[:1],
    ]
    yield from ((figure.label, _figure(figure)) for figure in figures)
    if outfit.shows(Topic.LOYALTY):
        yield "Loyalty", Cell(outfit.loyalty)
        yield "Expectations", Cell(outfit.expectations)
    if outfit.characters:
        posts = (
            (each.name, outfit.offer.post_of(each, ship.rules.id)) for each in outfit.characters
        )
        yield "Characters", Cell(", ".join(f"{name} ({post})".strip() for name, post in posts))


def _count(count: float) -> Cell:
    return Cell(number(count), count)


def _figure(figure: Figure) -> Cell:
    return Cell(figure.text, figure.exact, figure.explain())
