"""The hull, what is built onto it, what it carries, and the budget."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QLabel

from shipwright.core.arithmetic import divided_up
from shipwright.core.figure import marked
from shipwright.core.words import counted
from shipwright.design.design import MOST_UPGRADES
from shipwright.design.outfit import Outfit
from shipwright.design.ship import Ship
from shipwright.design.table import MOST, MOST_MARKS
from shipwright.sheet.particulars import describe_upkeep
from shipwright.ui.designer.draft import Draft
from shipwright.ui.designer.page import MARGIN, Page
from shipwright.ui.designer.picker import PartPicker
from shipwright.ui.designer.previews import SEPARATOR, changes, extra_cost, phrases, price_tag
from shipwright.ui.widgets.form import Form, hint, number_field
from shipwright.ui.widgets.inputs import NumberBox
from shipwright.ui.widgets.layout import row

BUDGET_STEP = 500


class HullPage(Page):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._form = form = Form(MARGIN)
        self._counts: dict[str, NumberBox] = {}
        self._hints: dict[str, QLabel] = {}
        self._hull = PartPicker(draft, "Hull", "hull", _describe_hull)
        self._helm = PartPicker(draft, "Helm", "helm", _describe_helm)
        self._crew = PartPicker(draft, "Crew", "crew", _describe_crew)
        self._ram = QCheckBox("Ram")
        self._limited = QCheckBox("Budget")
        self._budget = number_field("Budget in Marks", self._set_budget, high=MOST_MARKS, digits=11)
        self._budget.setSingleStep(BUDGET_STEP)

        form.add_heading("Build")
        form.add("Hull", self._hull)
        self._hints["hull"] = form.add_hint()
        form.add("Helm", self._helm)
        self._hints["helm"] = form.add_hint()
        form.add("Crew", self._crew)
        form.add_heading("Upgrades")
        self._add_count("armor", "Armor", MOST_UPGRADES)
        self._add_count("extra_slots", "Extra slots", MOST_UPGRADES)
        self._hints["ram"] = hint()
        form.add(self._ram, self._hints["ram"])
        form.add_heading("Aboard")
        self._add_count("cargo", "Cargo")
        self._add_count("stores", "Repair stores")
        self._add_count("soldiers", "Soldiers")
        form.add_heading("Money")
        form.add(self._limited, row(self._budget, hint("Marks"), None))
        self.setLayout(form)

        self._ram.clicked.connect(self._set_ram)
        self._limited.clicked.connect(self._limit_budget)

    def show_ship(self, ship: Ship) -> None:
        design, catalog = ship.design, ship.catalog
        self._hull.show_parts(catalog.hulls, design.hull)
        stock_helm = ship.outfit.helm.id if ship.outfit else ""
        self._helm.show_parts(catalog.helms, design.helm or stock_helm)
        self._crew.show_parts(catalog.crews, design.crew)
        for key, box in self._counts.items():
            box.show_value(getattr(design, key))
        self._ram.setChecked(design.ram)
        self._limited.setChecked(design.budget is not None)
        self._budget.setEnabled(design.budget is not None)
        self._budget.show_value(design.budget or 0)
        texts = self._hint_texts(ship.outfit) if ship.outfit else {}
        for key, text in self._hints.items():
            text.setText(texts.get(key, ""))

    def _hint_texts(self, outfit: Outfit) -> dict[str, str]:
        hull, design, catalog = outfit.hull, outfit.design, outfit.catalog
        free = outfit.cargo_free
        room = f"room for {free:,} more" if free > 0 else f"overloaded by {-free:,}"
        return {
            "hull": _describe_hull(outfit),
            "helm": _describe_helm(outfit),
            "armor": self._one_more("armor", design.armor, outfit.armor_limit),
            "extra_slots": self._one_more("extra_slots", design.extra_slots, outfit.slot_limit),
            "ram": price_tag(catalog.ram.price) if hull.takes_ram else "Not on this hull",
            "cargo": f"tons; {room if free else 'the hold is full'}",
            "stores": f"tons, at {price_tag(catalog.construction.stores_price)} each",
            "soldiers": f"in {counted(hull.berths, 'berth')}",
        }

    def _one_more(self, key: str, count: int, limit: int) -> str:
        if count >= limit:
            return f"At most {limit}" if limit else "None on this hull"
        ship = self.draft.ship
        after = self.draft.imagine(lambda design: design.changed(**{key: count + 1}))
        if after is None:
            return f"At most {count}"
        return f"One more: {extra_cost(ship, after) or 'free'}\n{phrases(*changes(ship, after))}"

    def _add_count(self, key: str, name: str, most: int = MOST) -> None:
        box = number_field(name, partial(self._set_count, key, name), high=most, digits=4)
        self._counts[key], self._hints[key] = box, hint()
        line = row(box, self._hints[key])
        line.setStretch(1, 1)
        self._form.add(name, line)

    def _set_count(self, key: str, name: str, count: int) -> None:
        self.draft.choose(name.lower(), key, **{key: count})

    def _set_ram(self, fitted: bool) -> None:
        self.draft.choose("ram", ram=fitted)

    def _set_budget(self, marks: int) -> None:
        self.draft.choose("budget", "budget", budget=marks)

    def _limit_budget(self, limited: bool) -> None:
        enough = min(divided_up(self.draft.ship.price, BUDGET_STEP) * BUDGET_STEP, MOST_MARKS)
        self.draft.choose("budget", budget=enough if limited else None)
        if limited:
            self._budget.setFocus()
            self._budget.selectAll()


def _describe_hull(outfit: Outfit) -> str:
    hull = outfit.hull
    size = f"{hull.printed('length')} × {hull.printed('beam')} ft"
    return SEPARATOR.join([size, f"crew of {marked(hull.total_crew)}", hull.waters])


def _describe_helm(outfit: Outfit) -> str:
    return f"Upkeep: {describe_upkeep(outfit.helm).lower()}"


def _describe_crew(outfit: Outfit) -> str:
    return f"Loyalty: {outfit.crew.loyalty}{SEPARATOR}Expectations: {outfit.crew.expectations}"
