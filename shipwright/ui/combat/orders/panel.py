"""What the acting ship can do."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from shipwright.battle.gm import compass
from shipwright.battle.turns import EndTurn
from shipwright.battle.view import Course
from shipwright.core.words import counted, quoted
from shipwright.ui.combat.orders.other_orders import OtherOrders
from shipwright.ui.combat.orders.volley_panel import VolleyPanel
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column, panel, row, scrolling
from shipwright.ui.widgets.narrow import OneLine, Picker
from shipwright.ui.widgets.text import heading, set_role, tipped, wrapped


class OrdersPanel(QWidget):
    offer_changed = Signal()  # the courses or the target

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._courses: list[Course] = []
        self._modes: dict[int, str] = {}  # each ship's last
        self._name = OneLine("subtitle")
        self.mode = Picker("Way of moving")
        self._how = wrapped("small")
        move = column(row(heading("Move"), self.mode, spacing=14), self._how, spacing=4)
        self.boarding = wrapped("warning")
        self.volley = VolleyPanel(session)
        self._others = OtherOrders(session)
        self.fire = tipped("Fire", "Fire this volley (F)", self._fire, "primary")
        self.end_turn = tipped("End turn", "End her turn (E)", self._end_turn)
        for key, each in (("F", self.fire), ("E", self.end_turn)):
            QShortcut(QKeySequence(key), each).activated.connect(each.click)
        page = column(
            self._name,
            self.boarding,
            move,
            self.volley,
            self._others,
            self.volley.silent_box,
            None,
            spacing=10,
            margin=10,
        )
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
        self._how.setText(self._how_to_move())
        self.volley.refresh()
        self.boarding.setText(self._boarding_advice())
        self.boarding.setVisible(bool(self.boarding.text()))
        self._show_plan()
        self._others.refresh()

    def fire_at(self, target: int) -> None:
        self.volley.aim_at(target)
        assert self.volley.plan
        if self.volley.plan.volley.shots:
            self._fire()
        else:
            name = quoted(self._session.fight.vessels[target].name)
            self._session.workspace.tell(f"No weapon can fire at {name} now.")

    def _boarding_advice(self) -> str:
        fight = self._session.fight
        if (other := fight.acting.locked_with) is None:
            return ""
        rolls = "" if fight.acting.characters_fight else " It is rolled as the boarder’s turn ends."
        return (
            f"In a boarding with {quoted(fight.vessels[other].name)}.{rolls}"
            " Under GM you can enter its result."
        )

    def _how_to_move(self) -> str:
        fight = self._session.fight
        if why_not := fight.acting.helm_refusal():
            return str(why_not)
        if self._session.players.miniatures:
            wind = "" if fight.wind is None else f" Wind to the {compass(fight.wind)}."
            return f"Move her on the table.{wind}"
        return "Click an arrow on the board." if self._courses else "She cannot move."

    def _show_plan(self) -> None:
        shots = len(self.volley.plan.volley.shots) if self.volley.plan else 0
        self.fire.setText(f"Fire {counted(shots, 'weapon')}" if shots else "Fire")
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
