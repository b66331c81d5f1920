"""The hull, what is built onto it, what it carries, and the money."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QLabel

from shipwright.core.arithmetic import divided_up
from shipwright.core.figure import marked
from shipwright.core.words import counted, number
from shipwright.design.catalog.parts import Helm
from shipwright.design.choices.design import MOST_UPGRADES
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.rule_set import Topic
from shipwright.design.schema import MOST, MOST_MARKS
from shipwright.design.ship import Ship
from shipwright.sheet.phrases import describe_upkeep
from shipwright.ui.designer.draft import DesignDraft
from shipwright.ui.designer.fitting_list import FittingList
from shipwright.ui.designer.line_list import BillLineRow, GoodsRow, LineList
from shipwright.ui.designer.options import part_description
from shipwright.ui.designer.page import MARGIN, DesignPage
from shipwright.ui.designer.picker import PartPicker
from shipwright.ui.designer.previews import SEPARATOR, changes, extra_cost, join_phrases, price_tag
from shipwright.ui.widgets.form import FormLayout, hint, number_field
from shipwright.ui.widgets.inputs import NumberBox
from shipwright.ui.widgets.layout import row
from shipwright.ui.widgets.text import label, set_tooltip, tipped

BUDGET_STEP = 500


class HullPage(DesignPage):
    def __init__(self, draft: DesignDraft) -> None:
        super().__init__(draft)
        self._form = FormLayout(MARGIN)
        self._counts: dict[str, NumberBox] = {}
        self._hints: dict[str, QLabel] = {}
        self._add_build()
        self._add_upgrades()
        self._add_load()
        self._add_money()
        self.setLayout(self._form)

    def _add_build(self) -> None:
        form, draft = self._form, self.draft
        self._hull = PartPicker(draft, "Hull", "hull", _describe_hull)
        self._helm = PartPicker(draft, "Helm", "helm", _describe_helm)
        self._crew = PartPicker(draft, "Crew", "crew", _describe_crew)
        self._helm_name = label("Helm")
        form.add_heading("Build")
        form.add("Hull", self._hull)
        self._hints["hull"] = form.add_hint()
        form.add(self._helm_name, self._helm)
        self._hints["helm"] = form.add_hint()
        form.add("Crew", self._crew)

    def _add_upgrades(self) -> None:
        self._ram, self._hints["ram"] = QCheckBox("Ram"), hint()
        self._ram.clicked.connect(lambda fitted: self.draft.choose("ram", ram=fitted))
        self._fittings = FittingList(self.draft)
        tip = "Something that improves a stat or a skill"
        add = tipped("Add a fitting", tip, lambda: self._fittings.offer_more(add), "quiet")
        self._form.add_heading("Upgrades", add)
        self._add_count("armor", "Armor", MOST_UPGRADES)
        self._add_count("extra_slots", "Extra slots", MOST_UPGRADES)
        self._form.add(self._ram, self._hints["ram"])
        self._form.add_wide(self._fittings)

    def _add_load(self) -> None:
        self._manifest, self._hints["manifest"] = LineList(self.draft, GoodsRow), hint()
        tip = "Cargo that has a name, with its tons and value"
        self._form.add_heading("Aboard", tipped("Add goods", tip, self._manifest.add, "quiet"))
        self._add_count("cargo", "Cargo")
        self._add_count("stores", "Repair stores")
        self._add_count("soldiers", "Soldiers")
        self._form.add_wide(self._manifest)
        self._form.add_wide(self._hints["manifest"])

    def _add_money(self) -> None:
        self._limited = QCheckBox("Budget")
        self._limited.clicked.connect(self._limit_budget)
        self._budget = number_field("Maximum price", self._set_budget, 0, MOST_MARKS, 11)
        self._budget.setSingleStep(BUDGET_STEP)
        self._lines, self._hints["bill"] = LineList(self.draft, BillLineRow), hint()
        self._hints["budget"] = hint()
        tip = "Add your own line to the bill, such as a discount or a captured hull"
        self._form.add_heading(
            "Money", tipped("Add a cost or discount", tip, self._lines.add, "quiet")
        )
        self._form.add(self._limited, row(self._budget, self._hints["budget"], None))
        self._form.add_wide(self._lines)
        self._form.add_wide(self._hints["bill"])

    def show_ship(self, ship: Ship) -> None:
        design, catalog, offer, outfit = ship.design, ship.catalog, ship.offer, ship.outfit
        self._hull.show_parts(offer.hulls, catalog.hulls, design.hull)
        helm = design.helm or (outfit.helm.id if outfit else "")
        self._helm.show_parts(_helms(ship), catalog.helms, helm)
        self._crew.show_parts(offer.crews, catalog.crews, design.crew)
        has_helm = (outfit or offer).shows(Topic.HELMS) or bool(helm and helm not in catalog.helms)
        for widget in (self._helm_name, self._helm):
            widget.setVisible(has_helm)
        for key, box in self._counts.items():
            box.show_value(getattr(design, key))
        self._ram.setChecked(design.ram)
        self._ram.setVisible(design.ram or offer.has(catalog.ram))
        set_tooltip(self._ram, part_description(catalog.ram))
        self._limited.setChecked(design.budget is not None)
        self._budget.setVisible(design.budget is not None)
        self._budget.show_value(design.budget or 0)
        for lines in (self._fittings, self._manifest, self._lines):
            lines.show_ship(ship)
        texts = self._hint_texts(ship, outfit) if outfit else {}
        for key, text in self._hints.items():
            text.setText(texts.get(key, ""))
            text.setVisible(key in self._counts or bool(text.text()))

    def _hint_texts(self, ship: Ship, outfit: Outfit) -> dict[str, str]:
        hull, design, catalog = outfit.hull, outfit.design, outfit.catalog
        free, money = outfit.cargo_free, catalog.money
        room = f"room for {number(free)} more" if free > 0 else f"overloaded by {number(-free)}"
        tons = "tons besides the goods below" if design.manifest else "tons"
        helm = "" if outfit.helm.id in hull.stock_helms else part_description(outfit.helm)
        ram = price_tag(ship, catalog.ram.price) if hull.takes_ram else "Not on this hull"
        goods = f"The goods are worth {money.amount(design.manifest_value)}."
        return {
            "hull": f"{_describe_hull(outfit)}\n{hull.erratum}".strip(),
            "helm": f"{helm}\n{_describe_helm(outfit)}".strip()
            if outfit.shows(Topic.HELMS)
            else "",
            "armor": self._one_more("armor", design.armor, outfit.armor_limit),
            "extra_slots": self._one_more("extra_slots", design.extra_slots, outfit.slot_limit),
            "ram": "" if self._ram.isHidden() else ram,
            "cargo": f"{tons}; {room if free else 'the hold is full'}",
            "stores": f"tons, at {price_tag(ship, catalog.construction.stores_price)} each",
            "soldiers": f"in {counted(hull.berths, 'berth')}",
            "manifest": goods if design.manifest else "",
            "budget": "" if design.budget is None else money.name,
            "bill": "For a discount, type a minus sign." if design.bill else "",
        }

    def _one_more(self, key: str, count: int, limit: int) -> str:
        if count >= limit:
            return f"At most {limit}" if limit else "None on this hull"
        ship = self.draft.ship
        after = self.draft.try_edit(lambda design: design.changed(**{key: count + 1}))
        if after is None:
            return f"At most {count}"
        return (
            f"One more: {extra_cost(ship, after) or 'free'}\n{join_phrases(*changes(ship, after))}"
        )

    def _add_count(self, key: str, name: str, most: int = MOST) -> None:
        box = number_field(name, partial(self._set_count, key, name), high=most, digits=4)
        self._counts[key], self._hints[key] = box, hint()
        line = row(box, self._hints[key])
        line.setStretch(1, 1)
        self._form.add(name, line)

    def _set_count(self, key: str, name: str, count: int) -> None:
        self.draft.choose(name.lower(), key, **{key: count})

    def _set_budget(self, marks: int) -> None:
        self.draft.choose("budget", "budget", budget=marks)

    def _limit_budget(self, limited: bool) -> None:
        price = max(self.draft.ship.price, 0)
        enough = min(divided_up(price, BUDGET_STEP) * BUDGET_STEP, MOST_MARKS)
        self.draft.choose("budget", budget=enough if limited else None)
        if limited:
            self._budget.setFocus()
            self._budget.selectAll()


def _helms(ship: Ship) -> list[Helm]:
    """List the helms on offer, and always the hull's own so that it can be chosen again."""
    stock = [ship.catalog.helms[ship.outfit.hull.stock_helms[0]]] if ship.outfit else []
    return [*ship.offer.helms, *stock]


def _describe_hull(outfit: Outfit) -> str:
    hull = outfit.hull
    size = f"{hull.printed('length')} × {hull.printed('beam')} ft"
    return SEPARATOR.join([size, f"crew of {marked(hull.total_crew)}", hull.waters])


def _describe_helm(outfit: Outfit) -> str:
    return f"Upkeep: {describe_upkeep(outfit.helm).lower()}"


def _describe_crew(outfit: Outfit) -> str:
    facts = [f"Wages: {outfit.wages.text} a month"]
    if outfit.shows(Topic.LOYALTY):
        facts += [f"Loyalty: {outfit.crew.loyalty}", f"Expectations: {outfit.crew.expectations}"]
    return SEPARATOR.join(facts)
