"""How a fight ended, and what can be done next."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from shipwright.battle.outcome import verdict
from shipwright.ui import contents
from shipwright.ui.combat.badges import BADGE, badge_icon
from shipwright.ui.combat.session import Session
from shipwright.ui.combat_link import CombatButton
from shipwright.ui.widgets.layout import column, panel, pooled, row, scrolling
from shipwright.ui.widgets.text import tipped, wrapped


class ResultPanel(QWidget):
    def __init__(self, session: Session, again: Callable[[], None]) -> None:
        super().__init__()
        self._session = session
        self.verdict = wrapped("subtitle")
        self._seed = wrapped("small")
        self._ships = column()
        self._offers = {
            offer: tipped(offer.text, offer.tip, partial(self._take, offer), "primary")
            for offer in contents.RESULT_BUTTONS
        }
        self._again = tipped("Fight again", "The same start, with new dice", again)
        page = column(self.verdict, self._seed, self._ships, None, margin=10)
        buttons = column(*self._offers.values(), self._again, spacing=6, margin=8)
        self.setLayout(column(scrolling(panel(page, "panel")), buttons, spacing=0))

    def refresh(self) -> None:
        fight = self._session.fight
        self.verdict.setText(verdict(fight))
        rules = fight.vessels[0].spec.ship.rules
        self._seed.setText(f"{rules.name} rules, seed {self._session.battle.seed}")
        lines = pooled(self._ships, len(fight.vessels), _Fate)
        winners_first = sorted(fight.vessels, key=lambda each: each.side != fight.winner)
        for line, vessel in zip(lines, winners_first, strict=True):
            line.badge.setPixmap(badge_icon(vessel.side).pixmap(BADGE + 2))
            line.name.setText(f"{vessel.name}, {vessel.out}" if vessel.out else vessel.name)
            line.damage.setText(fight.rules.view.card(fight, vessel).summary)
        tagged = any(vessel.tag for vessel in fight.vessels)
        for offer, each in self._offers.items():
            each.setVisible(tagged or not offer.needs_tags)

    def _take(self, offer: CombatButton) -> None:
        workspace = self._session.workspace
        with workspace.reporting():
            contents.load(offer.target)(workspace, self, workspace.combat.battle)


class _Fate(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.damage = wrapped("strong"), wrapped("muted")
        self.badge = QLabel(alignment=Qt.AlignmentFlag.AlignTop)
        line = row(self.badge, column(self.name, self.damage, spacing=0), spacing=6)
        line.setStretch(1, 1)
        self.setLayout(line)
