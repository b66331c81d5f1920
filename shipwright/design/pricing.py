"""The itemised price."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from shipwright.core.figure import GM, HOUSE, MARKS, Number, derived, marked
from shipwright.core.words import counted, quoted
from shipwright.design.catalog import Catalog
from shipwright.design.design import Design
from shipwright.design.loadout import Loadout
from shipwright.design.parts import Hull


@dataclass(frozen=True)
class PriceLine:
    label: str
    marks: int
    source: str
    detail: str = ""  # how the line was reached: "2 × 550"
    priced: bool = True

    @property
    def text(self) -> str:
        return f"{self.marks:,}{MARKS.get(self.source, '')}" if self.priced else "no price"

    @property
    def spelt_out(self) -> str:
        working = f"{self.detail} = " if self.detail else ""
        return f"{self.label}: {working}{self.text}"


@dataclass(frozen=True)
class Bill:
    lines: tuple[PriceLine, ...]

    @property
    def total(self) -> int:
        return sum(line.marks for line in self.lines)

    @property
    def complete(self) -> bool:
        """False while a part is unknown or unpriced: the total is then only a floor."""
        return all(line.priced for line in self.lines)


def price_line(label: str, price: Number | None, count: int = 1, unit: str = "") -> PriceLine:
    if price is None:
        return PriceLine(label, 0, HOUSE, priced=False)
    detail = f"{counted(count, unit) if unit else count} × {marked(price)}"
    return PriceLine(label, price * count, price.source, detail if unit or count != 1 else "")


def hull_price(hull: Hull, catalog: Catalog) -> Number | None:
    if hull.price is not None or hull.royals is None:
        return hull.price
    rate = catalog.marks_per_royal
    marks = hull.royals * rate
    # The price is still the book's until the GM changes what a Royal is worth.
    return derived(marks, hull.royals, *([rate] if rate.source == GM else []))


def price(design: Design, loadout: Loadout, catalog: Catalog, rules: str) -> Bill:
    lines = [*_hull_lines(design, loadout, catalog), *_armament_lines(loadout, catalog, rules)]
    if design.stores:
        stores = catalog.construction.stores_price
        lines.append(price_line("Repair stores", stores, design.stores, "ton"))
    lines += [
        price_line(f"Unknown {part.kind} {quoted(part.id)}", None) for part in loadout.unknown
    ]
    return Bill(tuple(lines))


def _hull_lines(design: Design, loadout: Loadout, catalog: Catalog) -> Iterator[PriceLine]:
    if hull := loadout.hull:
        line = price_line(hull.name, hull_price(hull, catalog))
        if hull.price is None and hull.royals is not None:
            detail = f"{marked(hull.royals)} Royals × {marked(catalog.marks_per_royal)}"
            line = PriceLine(line.label, line.marks, line.source, detail)
        yield line
    if (helm := loadout.helm) and helm.price != 0:
        yield price_line(helm.name, helm.price)
    if design.armor:
        yield price_line("Armor upgrades", catalog.construction.armor_price, design.armor)
    if design.extra_slots:
        yield price_line("Extra slots", catalog.construction.slot_price, design.extra_slots)
    if design.ram:
        yield price_line(catalog.ram.name, catalog.ram.price)


def _armament_lines(loadout: Loadout, catalog: Catalog, rules: str) -> Iterator[PriceLine]:
    for weapon_id, count in Counter(weapon.id for weapon, _ in loadout.weapons).items():
        weapon = catalog.weapons[weapon_id]
        yield price_line(weapon.name_under(rules), weapon.price, count)
    for load in loadout.ammo:
        label = f"{load.weapon.name_under(rules)}: {load.ammo.name_under(rules)}"
        yield price_line(label, load.ammo.price, load.packs, "pack")
