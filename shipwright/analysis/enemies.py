"""Which of the listed ships are fit to be put up against a player's."""

from collections.abc import Iterable, Sequence

from shipwright.design.catalog import Catalog
from shipwright.design.design import Design
from shipwright.design.offer import Offer
from shipwright.design.ship import Ship, evaluate


def likely_enemies(
    of: Sequence[Ship], catalog: Catalog, ready_made: Iterable[Design], own: Iterable[Design] = ()
) -> list[Ship]:
    """The armed and legal ones, under the rules of the ships that they are to meet.

    A ready-made ship must be of that book, and wholly so unless those ships mix the books too.
    The user's own are taken as they are.
    """
    rules = of[0].rules.id
    book = Offer(catalog, rules)
    may_mix = not catalog.book and not all(ship.suits(book) for ship in of)
    stock = (evaluate(design, catalog) for design in ready_made)
    ships = [
        *(ship for ship in stock if ship.rules.id == rules and (may_mix or ship.suits(book))),
        *(evaluate(design, catalog, rules) for design in own),
    ]
    return [ship for ship in ships if _can_fight(ship)]


def _can_fight(ship: Ship) -> bool:
    if not ship.outfit or not ship.bill.complete:
        return False
    is_armed = any(ship.outfit.ammo_for(weapon) for weapon, _ in ship.outfit.batteries)
    return is_armed and ship.legal
