"""Choose which of the library's ships are suitable enemies for a player's."""

import math
from collections.abc import Iterable, Sequence

from shipwright.design.catalog.offer import Offer
from shipwright.design.choices.abilities import Kind
from shipwright.design.choices.design import Design
from shipwright.design.ship import Ship, evaluate, own_book

PEERS = 2


def offer_for_ships(ships: Sequence[Ship]) -> Offer:
    """Offer only the ships' own book, unless they already mix books and the table allows it."""
    first = ships[0]
    one_book = Offer(first.catalog.in_force, first.rules.id)
    if first.offer.book or all(ship.suits(one_book) for ship in ships):
        return one_book
    return Offer(one_book.catalog, None)


def likely_enemies(
    of: Sequence[Ship],
    ready_made: Iterable[Design],
    own: Iterable[Design] = (),
    kinds: Sequence[Kind] = ("ship",),
) -> list[Ship]:
    """Return the armed, legal designs, evaluated under the rules of the ships in `of`.

    A ready-made ship must suit their book. The user's own are taken as they are. Forts and
    creatures are left out unless `kinds` asks for them.
    """
    rules, offer = of[0].rules.id, offer_for_ships(of)
    stock = (
        evaluate(design, offer.catalog, own_book(design, offer.catalog) or rules)
        for design in ready_made
    )
    ships = [
        *(ship for ship in stock if ship.rules.id == rules and ship.suits(offer)),
        *(evaluate(design, offer.catalog, rules) for design in own),
    ]
    return [ship for ship in ships if ship.can.kind in kinds and _can_fight(ship)]


def ships_near_price(
    price: int, ships: Iterable[Ship], besides: Sequence[Ship]
) -> tuple[Ship, ...]:
    """Choose a few of the ships nearest to a price, each on a different hull."""
    taken = {ship.name for ship in besides}
    by_hull: dict[str, Ship] = {}
    for ship in sorted(ships, key=lambda ship: abs(math.log(max(ship.price, 1) / max(price, 1)))):
        if ship.name not in taken:
            by_hull.setdefault(ship.design.hull, ship)
    return tuple(by_hull.values())[:PEERS]


def _can_fight(ship: Ship) -> bool:
    if not ship.outfit or not ship.bill.complete:
        return False
    is_armed = any(ship.outfit.ammo_for(weapon) for weapon, _ in ship.outfit.batteries)
    return is_armed and ship.legal
