"""What the acting ship can do."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from shipwright.battle.options import actions
from shipwright.battle.turns import EndTurn
from shipwright.battle.view import Course
from shipwright.core.words import counted, quoted
from shipwright.ui.combat.controls import LongButton, Picker, tipped, wrapped
from shipwright.ui.combat.session import Session
from shipwright.ui.combat.volley_panel import VolleyPanel
from shipwright.ui.widgets.layout import column, panel, pooled, row, scrolling
from shipwright.ui.widgets.text import heading, set_role


class OrdersPanel(QWidget):
    offer_changed = Signal()  # the courses or the target

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._courses: list[Course] = []
        self._modes: dict[int, str] = {}  # each ship's last
        self._name = wrapped("subtitle")
        self.mode = Picker("Way of moving")
        self._how = wrapped("small")
        self._move = panel(
            column(row(heading("Move"), self.mode, spacing=14), self._how, spacing=4)
        )
        self.volley = VolleyPanel(session)
        self._others = column(spacing=4)
        self.fire = tipped("Fire", "Fire this volley (F)", self._fire, "primary")
        self.end_turn = tipped("End turn", "End her turn (E)", self._end_turn)
        self.fire.setShortcut("F")
        self.end_turn.setShortcut("E")
        others = column(heading("Other orders"), self._others, spacing=4)
        page = column(self._name, self._move, self.volley, others, None, spacing=10, margin=10)
        self._page = scrolling(panel(page, "panel"))
        self.setLayout(column(self._page, row(self.fire, self.end_turn, margin=8), spacing=0))
        self.mode.activated.connect(self._choose_mode)
        self.volley.planned.connect(self._show_plan)
        self.volley.planned.connect(self.offer_changed)
        self.volley.range.lineEdit().returnPressed.connect(self.fire.click)
        session.opened.connect(self._modes.clear)

    @property
    def courses(self) -> list[Course]:
        return [course for course in self._courses if course.mode == self.mode.currentData()]

    def refresh(self) -> None:
        fight, by_hand = self._session.fight, self._session.players.miniatures
        self._name.setText(f"{fight.acting.name}’s turn")
        self._courses = [] if by_hand else list(fight.rules.view.courses(fight))
        modes = [course.mode for course in self._courses]
        last = self._modes.get(fight.turn)
        usual = last if last in modes else next(iter(modes), None)
        self.mode.offer({mode: mode for mode in sorted(modes)}, usual)
        self.mode.setVisible(self.mode.count() > 1)
        why_not = fight.acting.helm_refusal() or "She cannot move."
        self._how.setText("Click an arrow on the board." if modes else why_not)
        self._move.setVisible(not by_hand)
        self.volley.refresh()
        self._show_plan()
        orders = [order for order in actions(fight, by_hand) if not isinstance(order, EndTurn)]
        for each, order in zip(pooled(self._others, len(orders), LongButton), orders, strict=True):
            each.offer(order.label(fight), partial(self._session.give, order))

    def fire_at(self, target: int) -> None:
        self.volley.aim_at(target)
        assert self.volley.plan
        if self.volley.plan.volley.shots:
            self._fire()
        else:
            name = quoted(self._session.fight.vessels[target].name)
            self._session.workspace.tell(f"No weapon can fire at {name} now.")

    def _show_plan(self) -> None:
        shots = len(self.volley.plan.volley.shots) if self.volley.plan else 0
        self.fire.setText(f"Fire {counted(shots, 'weapon')}" if shots else "Fire")
        self.fire.setShortcut("F")  # a new text drops it
        self.fire.setEnabled(shots > 0)
        set_role(self.end_turn, "" if shots else "primary")

    def _choose_mode(self) -> None:
        self._modes[self._session.fight.turn] = self.mode.currentData()
        self.offer_changed.emit()

    def _fire(self) -> None:
        if self.volley.plan:
            self._session.give(self.volley.plan.volley)

    def _end_turn(self) -> None:
        self._session.give(EndTurn(self._session.players.miniatures))
