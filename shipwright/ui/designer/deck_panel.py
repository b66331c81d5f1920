"""The deck plan, with the rule-set switch above it and its key below."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from shipwright.ui.designer.deck_view import DeckView
from shipwright.ui.designer.draft import Draft
from shipwright.ui.designer.mount_menu import describe
from shipwright.ui.designer.page import MARGIN
from shipwright.ui.designer.previews import phrases
from shipwright.ui.widgets.form import hint
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.rules_switch import RulesSwitch
from shipwright.ui.widgets.text import heading, set_role, wrapped


class DeckPanel(QFrame):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._view = DeckView(draft)
        self._switch = RulesSwitch(draft.ship.catalog)
        self._caption, self._key = wrapped(), hint()
        for text in (self._caption, self._key):
            text.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        top = row(None, heading("Rules"), self._switch, None)
        top.setContentsMargins(MARGIN, 10, MARGIN, 10)
        bottom = row(column(self._caption, self._key, None, spacing=2))
        bottom.addStrut(round(4.3 * self.fontMetrics().height()))  # so the plan never jumps
        bottom.setContentsMargins(MARGIN, 8, MARGIN, 2)
        layout = column(top, self._view, bottom, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        set_role(self, "sea")
        self._switch.chosen.connect(draft.switch_rules)
        draft.changed.connect(self._show_ship)
        self._view.pointed.connect(self._show_caption)

    def _show_ship(self) -> None:
        ship, plan = self._draft.ship, self._view.plan
        self._switch.show_value(ship.rules.id)
        key = ""
        if plan and (outfit := ship.outfit):
            names = (f"{self._view.letters[w.id]} {outfit.name_of(w)}" for w, _ in outfit.batteries)
            marks = []
            if any(spot.kind == "heavy" for spot in plan.spots):
                marks.append("Square: heavy mount")
            marks.append("Shaded: arcs she covers" if plan.arcs else "Weapons fire all round")
            key = f"{phrases(*names)}\n{phrases(*marks)}".strip()
        self._key.setText(key)
        self._show_caption()

    def _show_caption(self) -> None:
        spot = self._view.active
        prompt = "Click + to arm her, or a weapon to change it" if self._view.plan else ""
        self._caption.setText(describe(spot, self._draft.ship) if spot else prompt)
