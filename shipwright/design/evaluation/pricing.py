"""The one list of a design's parts, and the bill that is made from it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from shipwright.core.figure import (
    GM,
    HOUSE,
    Number,
    by_house_rule,
    derived,
    mark_of,
    marked,
    weakest,
)
from shipwright.core.words import counted, number, quoted
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.offer import Offer
from shipwright.design.catalog.parts import Hull, Part
from shipwright.design.catalog.sources import Key
from shipwright.design.choices.design import Design
from shipwright.design.evaluation.loadout import Loadout
from shipwright.design.rule_set import Topic


@dataclass(frozen=True)
class PriceLine:
    """One line of a bill, with the source of its price."""

    label: str
    marks: int
    source: str
    detail: str = ""  # how the line was reached: "2 × 550"
    priced: bool = True
    borrowed_from: str = ""  # the id of the other book, if only that one prints the price

    @property
    def text(self) -> str:
        return f"{number(self.marks)}{mark_of(self.source)}" if self.priced else "no price"

    @property
    def origin(self) -> str:
        """The id of the book that prints the price, whichever is played; otherwise its source."""
        return self.borrowed_from or self.source

    @property
    def spelt_out(self) -> str:
        """The whole line as text: "Ballista: 2 × 550 = 1,100"."""
        working = f"{self.detail} = " if self.detail else ""
        return f"{self.label}: {working}{self.text}"


@dataclass(frozen=True)
class Bill:
    """Price lines and their total."""

    lines: tuple[PriceLine, ...]

    @classmethod
    def of_all(cls, bills: Iterable["Bill"]) -> "Bill":
        """Join several bills into one."""
        return cls(tuple(line for bill in bills for line in bill.lines))

    @property
    def text(self) -> str:
        """The total for a list of ships: no mark, and a "+" while a part has no price."""
        return number(self.total) + ("" if self.complete else "+")

    @property
    def total(self) -> int:
        return sum(line.marks for line in self.lines)

    @property
    def number(self) -> Number:
        """The total, with the mark of its weakest line."""
        return Number(self.total, weakest(line.source for line in self.lines if line.marks))

    @property
    def complete(self) -> bool:
        """Whether every part is known and priced. Otherwise the total is only a floor."""
        return all(line.priced for line in self.lines)

    def more_than(self, other: "Bill") -> Number:
        """Return the difference in price, with the mark of the lines that differ."""
        changed = set(self.lines) ^ set(other.lines)
        return Number(
            self.total - other.total, weakest(each.source for each in changed if each.marks)
        )


@dataclass(frozen=True)
class Item:
    """Something that a design pays for. A part's key is its place in the catalog."""

    key: Key
    label: str
    price: Number | None  # of one
    count: int = 1
    unit: str = ""  # of the count: "pack", "ton"
    part: Part | None = None
    working: str = ""  # how the price of one was reached
    borrowed_from: str = ""  # as on a `PriceLine`

    def line(self, count: int | None = None) -> PriceLine:
        """Make the bill's line for all of this item, or for `count` of it."""
        count = self.count if count is None else count
        if self.price is None:
            return PriceLine(self.label, 0, HOUSE, priced=False)
        detail = self.working
        if self.unit or count != 1:
            detail = f"{counted(count, self.unit) if self.unit else count} × {marked(self.price)}"
        marks, source = self.price * count, self.price.source
        return PriceLine(self.label, marks, source, detail, borrowed_from=self.borrowed_from)


def price_under(price: Number, catalog: Catalog, rules: str) -> Number:
    """Mark a price for one rule set. Using the other book's price is a house rule."""
    is_borrowed = price.source != rules and price.source in catalog.rule_sets
    return by_house_rule(price, price) if is_borrowed else price


def hull_price(hull: Hull, catalog: Catalog) -> Number | None:
    """Return a hull's price in Marks, converted from Royals if it has only those."""
    if hull.price is not None or hull.royals is None:
        return hull.price
    rate = catalog.marks_per_royal
    marks = hull.royals * rate
    # The price is still the book's until the GM changes what a Royal is worth.
    return derived(marks, hull.royals, *([rate] if rate.source == GM else []))


def items_of(design: Design, loadout: Loadout, offer: Offer, rules: str) -> tuple[Item, ...]:
    """List everything that a design pays for, in the bill's order. No two share a key."""
    items = (
        *_hull_items(design, loadout, offer, rules),
        *_armament_items(loadout, offer.catalog, rules),
        *_other_items(design, loadout, offer.catalog, rules),
    )
    return tuple(_mark_borrowed_price(item, offer.catalog, rules) for item in items if item.count)


def _mark_borrowed_price(item: Item, catalog: Catalog, rules: str) -> Item:
    if item.price is None or (price := price_under(item.price, catalog, rules)) is item.price:
        return item
    return replace(item, price=price, borrowed_from=item.price.source)


def _hull_items(design: Design, loadout: Loadout, offer: Offer, rules: str) -> Iterator[Item]:
    catalog = offer.catalog
    if hull := loadout.hull:
        working = ""
        if hull.price is None and hull.royals is not None and offer.shows(Topic.ROYALS):
            working = f"{marked(hull.royals)} Royals × {marked(catalog.marks_per_royal)}"
        price = hull_price(hull, catalog)
        yield Item(("hulls", hull.id), hull.name, price, part=hull, working=working)
    if (helm := loadout.helm) and helm.price != 0:
        yield Item(("helms", helm.id), helm.name, helm.price, part=helm)
    prices, ram = catalog.construction, catalog.ram
    yield Item(("armor",), "Armor upgrades", prices.armor_price, design.armor)
    yield Item(("extra_slots",), "Extra slots", prices.slot_price, design.extra_slots)
    yield Item(("ram",), ram.name_under(rules), ram.price, int(design.ram), part=ram)


def _armament_items(loadout: Loadout, catalog: Catalog, rules: str) -> Iterator[Item]:
    for weapon_id, count in Counter(weapon.id for weapon, _ in loadout.weapons).items():
        weapon = catalog.weapons[weapon_id]
        yield Item(
            ("weapons", weapon_id), weapon.name_under(rules), weapon.price, count, "", weapon
        )
    for load in loadout.ammo:
        key = ("weapons", load.weapon.id, "ammo", load.ammo.id)
        label = f"{load.weapon.name_under(rules)}: {load.ammo.name_under(rules)}"
        yield Item(key, label, load.ammo.price, load.packs, "pack", load.ammo)


def _other_items(design: Design, loadout: Loadout, catalog: Catalog, rules: str) -> Iterator[Item]:
    for each, count in loadout.fittings:
        yield Item(("fittings", each.id), each.name_under(rules), each.price, count, part=each)
    stores = catalog.construction.stores_price
    yield Item(("stores",), "Repair stores", stores, design.stores, "ton")
    for line, count in Counter(design.bill).items():
        yield Item(("bill", line.label, str(line.marks)), line.label, Number(line.marks), count)
    for part in loadout.unknown:
        key = ("unknown", part.kind, part.weapon, part.id)
        yield Item(key, f"Unknown {part.kind} {quoted(part.id)}", None)
