"""The deck plan, with the rule-set switch above it and a caption below."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from shipwright.design.evaluation.firepower import firepower
from shipwright.design.ship import Ship
from shipwright.sheet.deck_plan import DeckPlan
from shipwright.ui.designer.deck_edits import describe_spot
from shipwright.ui.designer.deck_view import DeckView
from shipwright.ui.designer.draft import DesignDraft
from shipwright.ui.designer.page import MARGIN
from shipwright.ui.designer.previews import join_phrases, preview
from shipwright.ui.widgets.form import hint
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.rules_switch import RulesSwitch
from shipwright.ui.widgets.text import heading, set_role, wrapped

KEYS = "Space moves it · Enter changes it · Del removes it"


class DeckPanel(QFrame):
    def __init__(self, draft: DesignDraft) -> None:
        super().__init__()
        self._draft = draft
        self._view = DeckView(draft)
        self._switch = RulesSwitch(draft.ship.catalog)
        self._caption, self._detail = wrapped(), hint()
        for text in (self._caption, self._detail):
            text.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        top = row(None, heading("Rules"), self._switch, None)
        top.setContentsMargins(MARGIN, 10, MARGIN, 10)
        self._top = panel(top)
        self._switch.show()  # the whole row comes and goes with the table's book
        words = column(self._caption, self._detail, None, spacing=2)
        words.setContentsMargins(MARGIN, 6, MARGIN, 2)
        bottom = panel(words)
        bottom.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        bottom.setFixedHeight(round(4.6 * self.fontMetrics().height()))  # so the plan never jumps
        layout = column(self._top, self._view, bottom, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        set_role(self, "sea")
        self._switch.chosen.connect(draft.switch_rules)
        draft.changed.connect(self._show_ship)
        self._view.pointed.connect(self._show_caption)

    def _show_ship(self) -> None:
        self._switch.show_value(self._draft.ship.rules.id)
        self._top.setVisible(self._draft.workspace.book != self._draft.ship.rules.id)
        self._show_caption()

    def _show_caption(self) -> None:
        caption, detail = self._words()
        self._caption.setText(caption)
        self._detail.setText(detail)

    def _words(self) -> tuple[str, str]:
        view, ship = self._view, self._draft.ship
        if not view.plan or not (outfit := ship.outfit):
            return "", ""
        if pending := view.pending:
            if not pending.arming:
                return f"✗ {pending.words}", ""
            return pending.words, preview(ship, self._draft.try_arming(pending.arming))
        if view.dragged:
            return "Move it to its new place", "Escape puts it back"
        if not (spot := view.active):
            handle = ". Drag or click one to change it" if outfit.weapons else ""
            return f"Click + to add a weapon{handle}", _key(ship, view.plan)
        shot = firepower(outfit, spot.weapon) if spot.weapon else None
        lines = (shot.summary if shot else "", KEYS if spot.weapon and view.hasFocus() else "")
        return describe_spot(spot, outfit), "\n".join(filter(None, lines))


def _key(ship: Ship, plan: DeckPlan) -> str:
    square = any(spot.kind == "heavy" for spot in plan.spots)
    return join_phrases(
        f"Square: heavy {ship.offer.words.mount}" if square else "",
        "Shaded: where weapons can fire" if plan.arcs else "Weapons fire in any direction",
    )
