"""The bar across the top of the Fleet tab: its name, rule set, totals and file."""

from dataclasses import replace

from PySide6.QtWidgets import QFrame, QSizePolicy

from shipwright.campaign.bill import total_of
from shipwright.campaign.fleet import UNNAMED
from shipwright.campaign.wages import payday, wages_owed
from shipwright.core.words import number
from shipwright.design.catalog.offer import Offer
from shipwright.rules.registry import RULE_SETS
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.widgets.form import show_text, text_field
from shipwright.ui.widgets.inputs import ChoiceBox
from shipwright.ui.widgets.layout import row
from shipwright.ui.widgets.text import button, label, set_role, set_tooltip

NAME_WIDTH = 214


class FileBar(QFrame):
    def __init__(self, draft: FleetDraft) -> None:
        super().__init__()
        self._draft = draft
        self.name = text_field("Name of the fleet", self._rename)
        self.name.setFixedWidth(NAME_WIDTH)
        self.rules = ChoiceBox("The fleet’s rule set")
        for rules in draft.workspace.catalog.rule_sets.values():
            self.rules.addItem(f"{rules.name} rules", rules.id)
        self.day, self.treasury = label(role="strong"), label(role="strong")
        self.wages = label(role="warning")
        self._file = label(role="muted")
        self._file.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        totals = row(
            self.day, row(label("Treasury", "muted"), self.treasury), self.wages, spacing=16
        )
        totals.setContentsMargins(8, 0, 8, 0)
        save = button("Save", draft.document.save)
        bar = row(self.name, self.rules, totals, self._file, save, margin=8)
        bar.setStretchFactor(self._file, 1)
        self.setLayout(bar)
        set_role(self, "header")
        self.rules.activated.connect(self._switch_rules)
        draft.document.state_changed.connect(self._refresh)
        draft.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        fleet, document = self._draft.fleet, self._draft.document
        show_text(self.name, fleet.name, f"Name this {UNNAMED.lower()}")
        self.rules.setVisible(bool(fleet.ships) and not fleet.catalog.book)
        self.rules.show_value(fleet.rules_id)
        debt = fleet.treasury < 0
        money = self._draft.money
        self.day.setText(f"Day {number(fleet.day)}")
        self.treasury.setText(money.amount(fleet.treasury))
        set_role(self.treasury, "error" if debt else "strong")
        royals = Offer.of(fleet.catalog).royals(fleet.treasury)
        worth = total_of(*(ship.built.bill for ship in fleet.afloat))
        tips = [royals, "The sum of the ledger.", f"The ships would cost {worth} {money.name} new."]
        set_tooltip(self.treasury, "\n".join(filter(None, tips)))
        self.wages.setVisible(fleet.day >= payday(fleet))
        self.wages.setText("Wages due")
        set_tooltip(self.wages, f"{money.amount(wages_owed(fleet))}: pay them on the Ledger page.")
        file = document.path.name if document.path else ""
        self._file.setText(f"{file or 'No file yet'} · unsaved" if document.dirty else file)

    def _rename(self, name: str) -> None:
        self._draft.edit("rename the fleet", lambda fleet: replace(fleet, name=name), "name")

    def _switch_rules(self) -> None:
        rules = self.rules.currentData()
        if rules != self._draft.fleet.rules_id:
            self._draft.edit("rule set", lambda fleet: fleet.with_rule_set(rules, RULE_SETS[rules]))
        self._refresh()
