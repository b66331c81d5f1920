"""The facts that a sheet lists about a ship and its crew, under any rule set."""

from collections.abc import Sequence

from shipwright.core.figure import HOUSE, Figure, mark, mark_of, marked
from shipwright.core.words import counted, listed, sentence
from shipwright.design.catalog.parts import Hull
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.rule_set import Topic
from shipwright.design.ship import Ship
from shipwright.sheet.blocks import Facts
from shipwright.sheet.condition import SheetCondition
from shipwright.sheet.phrases import describe_upkeep


def ship_facts(ship: Ship, condition: SheetCondition) -> Facts:
    """List a ship's size, travel, helm, upgrades, hold and berths."""
    outfit = ship.known_outfit()
    hull, design = outfit.hull, outfit.design
    soldiers = design.soldiers if condition.soldiers is None else condition.soldiers
    aboard = counted(soldiers, "soldier") if soldiers else "no soldiers"
    stores = design.stores if condition.stores is None else condition.stores
    helm = f"{outfit.name_of(outfit.helm)}, {marked(outfit.helm.hands)} crew"
    facts = {
        "Size": f"{hull.printed('length')} ft long, {hull.printed('beam')} ft wide",
        "Waters": sentence(_marked_entry(ship, "hulls", hull.id, "waters"))
        + ("; crosses reefs" if hull.shallow else ""),
        "Lands on": landing_places(hull) if hull.airship else "",
        "Travel": _travel(ship),
        "Helm": helm if outfit.shows(Topic.HELMS) else "",
        "Upkeep": describe_upkeep(outfit.helm) if outfit.shows(Topic.HELMS) else "",
        "Upgrades": _upgrades(outfit),
        "Hold": _hold(outfit) + (f"; {stores:,.10g} t for repairs" if stores else ""),
        "Berths": f"{hull.printed('berths')}, with {aboard} aboard",
    }
    if not ship.can.sail:
        del facts["Waters"]
    return Facts(
        sentence(ship.can.kind), [(label, value) for label, value in facts.items() if value]
    )


def crew_facts(outfit: Outfit, skills: Sequence[Figure], condition: SheetCondition) -> Facts:
    """List a crew's quality, numbers, wages, loyalty and skills."""
    hull = outfit.hull
    fit = "" if condition.crew is None else f"{condition.crew:,} left of "
    expects = f"; expectations {outfit.expectations.lower()}"
    duties = "steer and shoot" if outfit.can.sail else "work the weapons"
    facts = [
        ("Quality", outfit.name_of(outfit.crew)),
        ("Full crew", f"{fit}{marked(hull.total_crew)} (minimum {marked(hull.minimum_crew)})"),
        ("In a fight", f"needs {outfit.hands_needed.text} to {duties}"),
        ("Wages", f"{outfit.catalog.money.amount(outfit.wages.number)} a month"),
        (loyalty_word(outfit), outfit.loyalty + (expects if outfit.shows(Topic.LOYALTY) else "")),
        *((skill.label, skill.text) for skill in skills),
    ]
    return Facts("Crew", facts)


def loyalty_word(outfit: Outfit) -> str:
    """Return "Loyalty" or, under a book that has none, the house rule's "Morale"."""
    return "Loyalty" if outfit.shows(Topic.LOYALTY) else f"Morale{mark_of(HOUSE)}"


def _marked_entry(ship: Ship, *key: str) -> str:
    entry = ship.catalog.entries[key]
    return f"{entry.value}{mark(entry)}"


def landing_places(hull: Hull) -> str:
    """Say where an airship can land."""
    places = {"sea": hull.lands_on_sea, "ground": hull.lands_on_ground}
    return sentence(listed(place for place, can in places.items() if can)) or "A hangar only"


def _travel(ship: Ship) -> str:
    if not ship.travel:
        return ""
    miles, hours = ship.travel
    return f"{miles.text} miles in a day of {hours.text} hours"


def _upgrades(outfit: Outfit) -> str:
    design = outfit.design
    upgrades = (
        design.armor and f"{design.armor} armor",
        design.extra_slots and counted(design.extra_slots, "extra slot"),
        design.ram and "a ram",
    )
    return sentence(listed(each for each in upgrades if each))


def _hold(outfit: Outfit) -> str:
    hull, cargo = outfit.hull, outfit.design.cargo
    used = outfit.hold_text + (" used" if outfit.cargo_capacity.value >= 0 else "")
    book_range = f" (hull {hull.printed('cargo')})" if hull.cargo_from else ""
    return used + book_range + (f"; cargo {cargo:,} t" if cargo else "")
