"""The column beside the board: orders or the result, the GM's hand, and who plays."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QStackedWidget, QTabBar

from shipwright.battle.turns import Begin
from shipwright.core.words import counted
from shipwright.ui.combat.board.placing import PLACING_HINT
from shipwright.ui.combat.computer import Computer
from shipwright.ui.combat.gm.panel import GmPanel
from shipwright.ui.combat.gm.players_panel import PlayersPanel
from shipwright.ui.combat.orders.panel import OrdersPanel
from shipwright.ui.combat.result_panel import ResultPanel
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column, panel, scrolling
from shipwright.ui.widgets.narrow import OneLine
from shipwright.ui.widgets.text import button, set_role, wrapped

ORDERS, GM, PLAYERS = range(3)


class ControlColumn(QFrame):
    def __init__(self, session: Session, computer: Computer, again: Callable[[], None]) -> None:
        super().__init__()
        self._session, self._computer = session, computer
        set_role(self, "panel")
        self.setMinimumWidth(240)
        self.tabs = QTabBar(expanding=True)
        self.tabs.setAccessibleName("Panels")
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for title in ("Orders", "GM", "Players"):
            self.tabs.addTab(title)
        self.orders = OrdersPanel(session)
        self.result = ResultPanel(session, again)
        self.gm = GmPanel(session)
        self.players = PlayersPanel(session, computer)
        self._status, self._advice = OneLine("subtitle"), wrapped("muted")
        self._begin = button("Roll initiative", lambda: session.give(Begin()), "primary")
        self._resume = button("Carry on", self._carry_on, "primary")
        self._waiting = panel(
            column(self._status, self._advice, self._begin, self._resume, None, margin=10)
        )
        self._gm_page = scrolling(panel(column(self.gm), "panel"))
        self._players_page = scrolling(panel(column(self.players), "panel"))
        self._pages = QStackedWidget()
        for page in (self._waiting, self.orders, self.result, self._gm_page, self._players_page):
            self._pages.addWidget(page)
        self._later = wrapped("small")
        present = button("Back to the present", lambda: session.seek(len(session.battle.steps)))
        self._past = panel(column(self._later, present, spacing=4, margin=8), "banner")
        header = panel(column(self.tabs), "header")
        self.setLayout(column(header, self._past, self._pages, spacing=0))
        self.tabs.currentChanged.connect(self.refresh)
        session.opened.connect(lambda: self.tabs.setCurrentIndex(ORDERS))

    @property
    def takes_orders(self) -> bool:
        """Whether a person can give the acting ship an order now."""
        session, fight = self._session, self._session.fight
        busy = session.pending or self._computer.playing
        return bool(fight.round) and not (fight.finished or busy or self._computers_turn)

    @property
    def shows_orders(self) -> bool:
        return self._pages.currentWidget() is self.orders

    @property
    def is_editing(self) -> bool:
        return self.tabs.currentIndex() == GM

    @property
    def _computers_turn(self) -> bool:
        return self._session.fight.turn in self._session.players.computer

    def edit_ship(self, ship: int) -> None:
        self.gm.show_ship(ship)
        self.tabs.setCurrentIndex(GM)
        self.gm.refresh()

    def refresh(self) -> None:
        finished = self._session.fight.finished
        self.tabs.setTabText(ORDERS, "Result" if finished else "Orders")
        battle = self._session.battle
        later = counted(len(battle.steps) - 1 - battle.cursor, "later one")
        self._later.setText(f"You are looking back. A new order replaces {later}.")
        self._past.setVisible(self._session.looking_back and not self._computer.playing)
        if self.takes_orders:  # whichever page shows, since the board offers these orders too
            self.orders.refresh()
        if self.is_editing:
            self.gm.refresh()
            self._pages.setCurrentWidget(self._gm_page)
        elif self.tabs.currentIndex() == PLAYERS:
            self.players.refresh()
            self._pages.setCurrentWidget(self._players_page)
        elif self.takes_orders:
            self._pages.setCurrentWidget(self.orders)
        elif finished:
            self.result.refresh()
            self._pages.setCurrentWidget(self.result)
        else:
            self._show_waiting()

    def _show_waiting(self) -> None:
        fight, pending = self._session.fight, self._session.pending
        idle = not pending and not self._computer.playing
        if pending:
            advice = f"{pending.order.label(fight)}: type each roll under the log."
        elif not idle:
            advice = "The computer is playing."
        elif fight.round:
            advice = "The computer runs her, and is paused. Under Players you can take her over."
        elif self._session.players.miniatures:
            advice = "Set the ships out on the table."
        else:
            advice = PLACING_HINT
        self._status.setText(f"{fight.acting.name}’s turn" if fight.round else "Before the fight")
        self._advice.setText(advice)
        self._begin.setVisible(idle and not fight.round)
        self._resume.setVisible(idle and fight.round > 0)
        self._pages.setCurrentWidget(self._waiting)

    def _carry_on(self) -> None:
        self._session.bookmark()
        self._computer.play_own_ships()
