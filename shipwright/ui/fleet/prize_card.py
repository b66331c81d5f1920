"""The form for the GM's decision on one prize."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QFrame

from shipwright.campaign.condition import state_of
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.prizes import CargoFate, Fate, Prize, PrizeDecision
from shipwright.campaign.trade import cargo_of, cargo_summary
from shipwright.core.words import counted
from shipwright.design.schema import MOST_MARKS
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.fleet.page import MoneyBox
from shipwright.ui.widgets.form import FormLayout, hint, number_field
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import label, set_role, set_tooltip, wrapped

FATES = {Fate.KEEP: "Keep her", Fate.SELL: "Sell her", Fate.RELEASE: "Release her"}
CARGO = {
    CargoFate.LEAVE: "Leave aboard",
    CargoFate.MOVE: "Move to the captor",
    CargoFate.SELL: "Sell",
}


class PrizeCard(QFrame):
    def __init__(self, draft: FleetDraft, on_edit: Callable[[], None]) -> None:
        super().__init__()
        self.index, self._on_edit, self._has_cargo = 0, on_edit, False
        self.fate, self.cargo, self.captor = Picker("Her fate"), Picker("Cargo"), Picker("Captor")
        set_tooltip(self.captor, "Gives the prize crew, or takes her prisoners and cargo.")
        self.price, self.cargo_price = MoneyBox("Her price", draft), MoneyBox("Cargo price", draft)
        self.hands = number_field("Prize crew", lambda _: self._edited(), digits=4)
        self._name, self._about, self._needs = wrapped("subtitle"), hint(), hint()
        self._captor_label, self._cargo_label = label("Captor"), label("Cargo")
        form = FormLayout()
        form.add("Fate", row(self.fate, self.price))
        form.add(self._captor_label, self.captor)
        form.add("Prize crew", row(self.hands, self._needs))
        form.add(self._cargo_label, row(self.cargo, self.cargo_price))
        self.setLayout(column(self._name, self._about, form, spacing=4, margin=10))
        set_role(self, "card")
        for picker in (self.fate, self.cargo, self.captor):
            picker.activated.connect(self._edited)
        for box in (self.price, self.cargo_price):
            box.setFixedWidth(124)
            box.valueChanged.connect(self._edited)

    def show_prize(
        self, prize: Prize, decision: PrizeDecision, captors: Sequence[FleetShip]
    ) -> None:
        ship = prize.ship
        self.index, self._has_cargo = prize.index, bool(cargo_of(ship))
        self._name.setText(ship.title)
        about = (
            f"{ship.built.hull_name} · {state_of(ship)} · {counted(prize.prisoners, 'prisoner')}"
        )
        if self._has_cargo:
            about += f" · {cargo_summary(ship)}"
        if prize.cannot_keep:
            about += f". She cannot be kept: {prize.cannot_keep}."
        self._about.setText(about)
        self._needs.setText(f"she needs {ship.outfit.hull.minimum_crew:,}")
        fates = {
            f: text for f, text in FATES.items() if f is not Fate.KEEP or not prize.cannot_keep
        }
        self.fate.offer(fates, decision.fate)
        self.cargo.offer(CARGO, decision.cargo)
        self.captor.offer({each.tag: each.title for each in captors}, decision.captor)
        for widget in (self._captor_label, self.captor):
            widget.setVisible(len(captors) > 1)
        self.hands.show_value(decision.hands)
        self.price.show_value(min(decision.price, MOST_MARKS))
        self.cargo_price.show_value(min(decision.cargo_price, MOST_MARKS))
        self._offer_fields()

    def decision(self) -> PrizeDecision:
        return PrizeDecision(
            self.fate.currentData(),
            self.captor.currentData(),
            self.hands.value(),
            self.price.value(),
            self.cargo.currentData(),
            self.cargo_price.value(),
        )

    def settle(self) -> bool:
        """Accept what is typed in every number field. False if any is refused."""
        return all(box.settle() for box in (self.hands, self.price, self.cargo_price))

    def _edited(self) -> None:
        self._offer_fields()
        self._on_edit()

    def _offer_fields(self) -> None:
        """Show the fields that the chosen fate needs. A sold ship cannot keep its cargo."""
        fate, cargo = self.fate.currentData(), self.cargo.currentData()
        if fate is Fate.SELL:
            self.cargo.offer(
                {each: CARGO[each] for each in (CargoFate.SELL, CargoFate.MOVE)}, cargo
            )
        else:
            self.cargo.offer(CARGO, cargo)
        self.price.setVisible(fate is Fate.SELL)
        self.hands.setEnabled(fate is Fate.KEEP)
        self._cargo_label.setVisible(self._has_cargo)
        self.cargo.setVisible(self._has_cargo)
        self.cargo_price.setVisible(self._has_cargo and self.cargo.currentData() is CargoFate.SELL)
