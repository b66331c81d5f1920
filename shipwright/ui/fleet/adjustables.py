"""The panel where the GM sets a fleet ship's damage and counts directly."""

from dataclasses import replace
from functools import partial

from shipwright.battle.display import Question
from shipwright.campaign.adjusting import lasting_adjustables, set_adjustable
from shipwright.ui.combat.gm.field import Field
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.fleet.page import MARGIN, FleetPage, scrolled
from shipwright.ui.widgets.form import hint
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.text import button, heading


class AdjustablePanel(FleetPage):
    def __init__(self, draft: FleetDraft) -> None:
        super().__init__(draft)
        self._lost, self._adjustables = button("", self._toggle_lost), column(spacing=4)
        why = hint("For storms, theft, or a fight that was played on paper.")
        adjustables = scrolled(
            column(heading("Set by the GM"), why, self._adjustables, None, margin=MARGIN)
        )
        fate = row(self._lost, button("Remove her", self._remove), margin=MARGIN)
        self.setLayout(column(adjustables, fate, spacing=0))

    def refresh(self) -> None:
        if not (ship := self.draft.ship):
            return
        self._lost.setText("Bring her back" if ship.lost else "Mark as lost")
        adjustables = lasting_adjustables(ship)
        fields = pooled(self._adjustables, len(adjustables), Field)
        for field, each in zip(fields, adjustables, strict=True):
            label = self.draft.money.reword(each.label)
            field.ask(Question(label, None, each.most, each.value), each.is_switch)
            field.answered = partial(self._set, each.id, label)

    def _toggle_lost(self) -> None:
        self.draft.edit_ship("her fate", lambda ship: replace(ship, lost=not ship.lost))

    def _remove(self) -> None:
        if ship := self.draft.ship:
            text = f"{ship.title} leaves the fleet"
            self.draft.record("remove a ship", lambda fleet: fleet.without(ship).with_entry(text))

    def _set(self, adjustable_id: str, label: str, value: int) -> None:
        self.draft.edit_ship(
            f"set “{label}”", lambda ship: set_adjustable(ship, adjustable_id, value), merge=True
        )
