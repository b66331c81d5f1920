"""What can be done at a spot of the deck plan, and the words for it."""

from functools import partial
from typing import NamedTuple

from shipwright.design.catalog.parts import Weapon
from shipwright.design.choices.design import Design
from shipwright.design.evaluation import arming
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.ship import evaluate
from shipwright.sheet.deck_plan import Spot
from shipwright.ui.designer.draft import Arming

_PLAIN_WORDS = {"fore": "front", "aft": "back", "port": "left", "starboard": "right"}


class DeckEdit(NamedTuple):
    """An edit that a drop would make, and its caption."""

    words: str
    arming: Arming | None  # None if it cannot be done, and the words say why


def describe_spot(spot: Spot, outfit: Outfit) -> str:
    mount, where = outfit.offer.words.mount, outfit.can.position_name(spot.position)
    if not spot.weapon:
        empty = f"Empty {spot.kind} {mount}, {where}"
        plainly = f" ({_PLAIN_WORDS[where]})" if where in _PLAIN_WORDS else ""
        return f"Add a weapon: {where}{plainly}" if spot.kind == "slot" else empty
    places = {"slot": "in an open slot", "none": f"with no {mount}"}
    place = places.get(spot.kind, f"on a {spot.kind} {mount}")
    return f"{outfit.name_of(spot.weapon)}, {where}, {place}"


def can_hold(spot: Spot, weapon: Weapon) -> bool:
    """Test whether a weapon fits a spot. A light mount takes only a light weapon."""
    return spot.kind != "light" or weapon.size == "light"


def put_weapon(spot: Spot, weapon: Weapon, outfit: Outfit) -> Design:
    """Return the design with this weapon on the spot, in place of any that is there."""
    if spot.weapon:
        outfit = evaluate(clear_spot(spot, outfit), outfit.catalog, outfit.rules.id).known_outfit()
        weapon = outfit.catalog.weapons.get(weapon.id, weapon)  # the catalog may have changed
    return arming.add_weapon(outfit, weapon, spot.position, spot.number)


def clear_spot(spot: Spot, outfit: Outfit) -> Design:
    """Return the design without the weapon on this spot."""
    if spot.weapon is None or spot.index is None:
        return outfit.design
    return arming.remove_weapon(outfit, spot.index)


def plan_move(outfit: Outfit, source: Spot, target: Spot) -> DeckEdit:
    """Work out what dropping one spot's weapon on another would do."""
    assert source.weapon
    assert source.index is not None
    for spot, weapon in ((target, source.weapon), (source, target.weapon)):
        if weapon and not can_hold(spot, weapon):
            mount = outfit.offer.words.mount
            return DeckEdit(f"The {outfit.name_of(weapon)} is too heavy for a light {mount}", None)
    if target.weapon and target.index is not None:
        exchange = partial(arming.swap_weapons, first=source.index, second=target.index)
        return DeckEdit(f"Swap places with the {outfit.name_of(target.weapon)}", exchange)
    where = (
        f"this {outfit.offer.words.mount}"
        if target.number
        else outfit.can.position_name(target.position)
    )
    there = partial(
        arming.move_weapon, index=source.index, position=target.position, mount=target.number
    )
    return DeckEdit(f"Move to {where}", there)
