"""What the acting ship can do."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from shipwright.battle.display import Course, attack_words
from shipwright.battle.play.turns import EndTurn
from shipwright.core.words import counted, quoted, shortened
from shipwright.table.questions import boarding_summary
from shipwright.ui.combat.orders.moving import MovePanel
from shipwright.ui.combat.orders.other_orders import OtherOrders
from shipwright.ui.combat.orders.stations import Stations
from shipwright.ui.combat.orders.volley_panel import VolleyPanel
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.buttons import OnceButton
from shipwright.ui.widgets.layout import column, panel, row, scrolling
from shipwright.ui.widgets.text import set_role, wrapped

LONGEST_NAME = 40


class OrdersPanel(QWidget):
    """The acting ship's characters, moves, volley and other orders, over Fire and End turn."""

    offer_changed = Signal()  # the courses or the target
    form_chosen = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._name = wrapped("subtitle")
        self.stations, self.boarding = Stations(session), wrapped("warning")
        self.moving, self.volley = MovePanel(session), VolleyPanel(session)
        self.mode = self.moving.mode
        self._others = OtherOrders(session)
        self.fire = OnceButton("Fire", "Attack the chosen target (F)", self._fire, "primary")
        self.end_turn = OnceButton("End turn", "End this turn (E)", self._end_turn)
        self.fire.set_key("F")
        self.end_turn.set_key("E")
        above = (self._name, self.stations, self.boarding, self.moving, self.volley)
        self._above = panel(column(*above, spacing=8))
        page = column(self._above, self._others, self.volley.silent_box, None, spacing=8, margin=10)
        self._page = scrolling(panel(page, "panel"))
        self.setLayout(column(self._page, row(self.fire, self.end_turn, margin=8), spacing=0))

        self.moving.mode_chosen.connect(self.offer_changed)
        self.volley.planned.connect(self._show_plan)
        self.volley.planned.connect(self._others.release)
        self.volley.planned.connect(self.offer_changed)
        self.volley.measuring.entered.connect(self.fire.click)
        self._others.held.connect(self._hold)
        self._others.form_chosen.connect(self.form_chosen)

    @property
    def courses(self) -> list[Course]:
        return self.moving.courses

    def refresh(self) -> None:
        fight = self._session.fight
        self._name.setText(f"{shortened(fight.acting.name, LONGEST_NAME)}’s turn")
        self.stations.refresh()
        boarding = boarding_summary(fight, fight.turn)
        self.boarding.setText(boarding and f"In a boarding. {boarding}")
        self.boarding.setVisible(bool(self.boarding.text()))
        self.moving.refresh()
        self.volley.refresh()
        self._show_plan()
        self._others.refresh()

    def take_focus(self) -> bool:
        """Give the focus to the range, with miniatures. False if the board should have it."""
        if is_measured := self.volley.measuring.isVisible():
            self.volley.measuring.take_focus()
        return is_measured

    def fire_at(self, target: int) -> None:
        """Fire the planned volley at this ship, or say that nothing can."""
        self.volley.aim_at(target)
        if self.volley.plan and self.volley.plan.volley.shots:
            self._fire()
        else:
            name = quoted(self._session.fight.vessels[target].name)
            words = attack_words(self._session.fight.acting)
            self._session.workspace.tell(f"No {words.weapon} {words.can_fire_at} {name} now.")

    def _show_plan(self) -> None:
        shots = len(self.volley.plan.volley.shots) if self.volley.plan else 0
        words = attack_words(self._session.fight.acting)
        text = f"{words.use} {counted(shots, words.weapon)}" if shots else words.fire
        self.fire.setText(text.capitalize())
        self.fire.setEnabled(shots > 0)
        set_role(self.end_turn, "" if shots else "primary")

    def _hold(self, held: bool) -> None:
        """Keep all that is above the other orders from shrinking, so that they keep their place."""
        self._above.setMinimumHeight(self._above.height() if held else 0)

    def _fire(self) -> None:
        if self.volley.measuring.settle() and self.volley.plan:
            self._session.give(self.volley.plan.volley)

    def _end_turn(self) -> None:
        self._session.give(EndTurn(self._session.players.miniatures))
