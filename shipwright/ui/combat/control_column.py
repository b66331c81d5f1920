"""The column beside the board: whatever is asked of the table now, the GM's hand, and who plays."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QStackedWidget, QTabBar

from shipwright.battle.view import Form
from shipwright.core.words import counted
from shipwright.ui.combat.computer import Computer
from shipwright.ui.combat.decisions import BoardingDecision, BreakingDecision
from shipwright.ui.combat.dice.prompt import DicePrompt
from shipwright.ui.combat.form_page import FormPage
from shipwright.ui.combat.gm.panel import GmPanel
from shipwright.ui.combat.gm.players_panel import PlayersPanel
from shipwright.ui.combat.orders.panel import OrdersPanel
from shipwright.ui.combat.result_panel import ResultPanel
from shipwright.ui.combat.screen.control import ScreenControl
from shipwright.ui.combat.session import Session
from shipwright.ui.combat.waiting_panel import WaitingPanel
from shipwright.ui.widgets.layout import column, panel, scrolling
from shipwright.ui.widgets.text import button, set_role, wrapped

ORDERS, GM, PLAYERS = range(3)

Page = OrdersPanel | DicePrompt | BoardingDecision | BreakingDecision | WaitingPanel | ResultPanel


class ControlColumn(QFrame):
    def __init__(
        self, session: Session, computer: Computer, screen: ScreenControl, again: Callable[[], None]
    ) -> None:
        super().__init__()
        self._session, self._computer = session, computer
        set_role(self, "panel")
        self.setMinimumWidth(240)
        self.tabs = QTabBar(expanding=True)
        self.tabs.setAccessibleName("Panels")
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for title in ("Orders", "GM", "Players"):
            self.tabs.addTab(title)
        self.orders, self.dice = OrdersPanel(session), DicePrompt(session)
        self.waiting, self.result = WaitingPanel(session, computer), ResultPanel(session, again)
        self._boarding, self._breaking = BoardingDecision(session), BreakingDecision(session)
        self.form, self.gm = FormPage(session), GmPanel(session)
        self.players = PlayersPanel(session, computer, screen)
        self._gm_page = scrolling(panel(column(self.gm), "panel"))
        self._players_page = scrolling(panel(column(self.players), "panel"))
        self._pages = QStackedWidget()
        asking = (self.dice, self._boarding, self._breaking, self.form)
        for page in (self.waiting, self.orders, self.result, *asking):
            self._pages.addWidget(page)
        self._pages.addWidget(self._gm_page)
        self._pages.addWidget(self._players_page)
        self._later = wrapped("small")
        present = button("Back to the present", lambda: session.seek(len(session.battle.steps)))
        self._past = panel(column(self._later, present, spacing=4, margin=8), "banner")
        header = panel(column(self.tabs), "header")
        self.setLayout(column(header, self._past, self._pages, spacing=0))
        self._asked: object = None

        self.tabs.currentChanged.connect(self.refresh)
        self.waiting.players_requested.connect(lambda: self.tabs.setCurrentIndex(PLAYERS))
        self.orders.form_chosen.connect(self.open_form)
        self.dice.form_chosen.connect(self.open_form)
        self.form.closed.connect(session.changed)
        session.opened.connect(lambda: self.tabs.setCurrentIndex(ORDERS))

    @property
    def due(self) -> Page:
        """What the fight asks of the table now, whichever tab is in front."""
        session, fight = self._session, self._session.fight
        if session.waiting:
            return self.dice if session.pending else self._boarding
        if fight.finished:
            return self.result
        if not fight.round or self._computer.playing or fight.turn in session.players.computer:
            return self.waiting
        return self._breaking if self._breaking.is_due else self.orders

    @property
    def takes_orders(self) -> bool:
        """Whether a person can give the acting ship an order now."""
        return self.due is self.orders

    @property
    def is_editing(self) -> bool:
        return self.tabs.currentIndex() == GM

    def edit_ship(self, ship: int) -> None:
        self.gm.show_ship(ship)
        self.tabs.setCurrentIndex(GM)
        self.gm.refresh()

    def open_form(self, form: Form) -> None:
        if not self._session.waiting:
            self._computer.stop()  # or its next order would close the form
        self.form.open(form)
        self.tabs.setCurrentIndex(ORDERS)
        self.refresh()
        self.form.box.take_focus()

    def refresh(self) -> None:
        session, battle, due = self._session, self._session.battle, self.due
        asked = session.pending.order if session.pending else session.held or session.fight.ending
        if asked is not self._asked:  # a question or the result must not wait behind another tab
            self._asked = asked
            if asked:
                self.tabs.setCurrentIndex(ORDERS)
        self.tabs.setTabText(ORDERS, "Result" if session.fight.finished else "Orders")
        later = counted(len(battle.steps) - 1 - battle.cursor, "later one")
        self._later.setText(f"You are looking back. A new order replaces {later}.")
        busy = self._computer.playing or session.waiting
        self._past.setVisible(session.looking_back and not busy)
        due.refresh()  # whichever tab is in front, since the board offers her orders too
        if self.is_editing:
            self.gm.refresh()
            self._pages.setCurrentWidget(self._gm_page)
        elif self.tabs.currentIndex() == PLAYERS:
            self.players.refresh()
            self._pages.setCurrentWidget(self._players_page)
        else:
            self._pages.setCurrentWidget(self.form if self.form.is_open else due)
