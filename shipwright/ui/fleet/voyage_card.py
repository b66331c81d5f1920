"""One ship on the Voyage page: whether it sails, how fast, at what cost and at what risk."""

from dataclasses import replace
from fractions import Fraction

from PySide6.QtWidgets import QFrame

from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.helm import fuel_name
from shipwright.campaign.voyage import ShipForecast, Voyage, pace, why_cannot_sail
from shipwright.core.words import sentence
from shipwright.design.schema import MOST
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.widgets.form import hint, number_field
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.narrow import Tick
from shipwright.ui.widgets.text import label, set_role, wrapped


class VoyageCard(QFrame):
    def __init__(self, draft: FleetDraft) -> None:
        super().__init__()
        self._draft, self._tag = draft, ""
        self.tick = Tick()
        self.pace, self._pace_working = wrapped("strong"), hint()
        self.upkeep, self._upkeep_working = wrapped("strong"), hint()
        self.warning = wrapped("warning")
        self.fuel = number_field("", self._set_fuel, digits=5)
        self.fuel.setKeyboardTracking(False)
        self._fuel_name = label()
        self._fuel = panel(row(None, self._fuel_name, self.fuel))
        self._helm = panel(column(self.upkeep, self._upkeep_working, None, spacing=2))
        figures = row(
            column(self.pace, self._pace_working, None, spacing=2), self._helm, spacing=12
        )
        top = row(column(self.tick, None), figures, spacing=12)
        for line, stretches in ((figures, (3, 5)), (top, (3, 8))):
            for at, stretch in enumerate(stretches):
                line.setStretch(at, stretch)
        self.setLayout(column(top, self._fuel, self.warning, spacing=4, margin=10))
        set_role(self, "card")

    def show_ship(self, ship: FleetShip, voyage: Voyage, prospect: ShipForecast | None) -> str:
        """Show a ship, and return the text shown. `prospect` is None if it stays behind."""
        self._tag = ship.tag
        why_not, run = why_cannot_sail(ship, voyage.hours_a_day), pace(ship, voyage.hours_a_day)
        self.tick.offer(ship.title, bool(prospect))
        self.tick.setEnabled(not why_not)
        texts = {
            self.pace: "Cannot sail" if why_not else run.text,
            self._pace_working: "" if why_not else run.working,
            self.upkeep: sentence(prospect.upkeep.text) if prospect else "Stays behind",
            self._upkeep_working: prospect.upkeep.working if prospect else "",
            self.warning: why_not or "\n".join(prospect.warnings if prospect else ()),
        }
        if prospect and not ship.has_helm:
            texts |= {self.upkeep: "", self._upkeep_working: ""}
        for field, text in texts.items():
            field.setText(text)
            field.setVisible(bool(text))
        self._helm.setVisible(bool(texts[self.upkeep]))
        fuel = fuel_name(ship)
        self._fuel.setVisible(bool(fuel and prospect))
        self._fuel_name.setText(f"{sentence(fuel)} aboard")
        self.fuel.setAccessibleName(f"{ship.title}: {fuel} aboard")
        self.fuel.show_value(min(int(ship.fuel), MOST))
        return "".join(texts.values())

    def _set_fuel(self, amount: int) -> None:
        if ship := self._draft.fleet.find(self._tag):
            fuelled = replace(ship, fuel=Fraction(amount))
            self._draft.edit("fuel", lambda fleet: fleet.with_ship(fuelled), (ship.tag, "fuel"))
