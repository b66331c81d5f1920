"""The column beside the board: what is due, the GM's changes, and who plays."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QStackedWidget, QTabBar

from shipwright.battle.display import Form
from shipwright.core.words import counted
from shipwright.table.forms import roll_modifier_form
from shipwright.table.table import Table
from shipwright.ui.combat.computer import Computer
from shipwright.ui.combat.form_page import FormPage
from shipwright.ui.combat.gm.panel import GmPanel
from shipwright.ui.combat.gm.players_panel import PlayersPanel
from shipwright.ui.combat.orders.panel import OrdersPanel
from shipwright.ui.combat.question_panel import QuestionPanel
from shipwright.ui.combat.result_panel import ResultPanel
from shipwright.ui.combat.screen.control import ScreenControl
from shipwright.ui.combat.session import Session
from shipwright.ui.combat.waiting_panel import WaitingPanel
from shipwright.ui.dice.prompt import DicePrompt
from shipwright.ui.widgets.layout import column, panel, scrolling
from shipwright.ui.widgets.text import button, set_role, wrapped

ORDERS, GM, PLAYERS = range(3)

Page = OrdersPanel | DicePrompt | QuestionPanel | WaitingPanel | ResultPanel


class ControlColumn(QFrame):
    """Three tabs: what is due, the GM's changes, and who plays."""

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
        self.orders, self.dice = OrdersPanel(session), DicePrompt(self._modify_a_roll)
        self.waiting, self.result = WaitingPanel(session), ResultPanel(session, again)
        self.question = QuestionPanel(session)
        self.form, self.gm = FormPage(session), GmPanel(session)
        self.players = PlayersPanel(session, screen)
        self._gm_page = scrolling(panel(column(self.gm), "panel"))
        self._players_page = scrolling(panel(column(self.players), "panel"))
        self._pages = QStackedWidget()
        asking = (self.dice, self.question, self.form)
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
        self.dice.entered.connect(lambda dice: session.play(lambda at: at.continue_with(dice)))
        self.dice.cancelled.connect(lambda: session.act(Table.withdraw))
        self.form.closed.connect(session.changed)
        session.opened.connect(lambda: self.tabs.setCurrentIndex(ORDERS))

    @property
    def due_page(self) -> Page:
        """The page for what the fight is waiting for, whichever tab is in front."""
        pages: dict[str, Page] = {
            "dice": self.dice,
            "question": self.question,
            "orders": self.orders,
            "over": self.result,
        }
        return pages.get(self._session.table.due().kind, self.waiting)

    @property
    def takes_orders(self) -> bool:
        """Whether a person can give the acting ship an order now."""
        return self._session.table.due().kind == "orders"

    @property
    def is_editing(self) -> bool:
        return self.tabs.currentIndex() == GM

    def edit_ship(self, ship: int) -> None:
        """Bring the GM's tab forward, on this ship."""
        self.gm.show_ship(ship)
        self.tabs.setCurrentIndex(GM)
        self.gm.refresh()

    def open_form(self, form: Form) -> None:
        """Show a form in place of the orders, and stop the computer meanwhile."""
        if not self._session.table.is_mid_order:
            self._computer.stop()  # or its next order would close the form
        self.form.open(form)
        self.tabs.setCurrentIndex(ORDERS)
        self.refresh()
        self.form.box.take_focus()

    def refresh(self) -> None:
        table, battle, page = self._session.table, self._session.battle, self.due_page
        asked = table.pending.order if table.pending else table.due().question or table.fight.ending
        if asked != self._asked:  # a question or the result must not wait behind another tab
            self._asked = asked
            if asked:
                self.tabs.setCurrentIndex(ORDERS)
        self.tabs.setTabText(ORDERS, "Result" if table.fight.finished else "Orders")
        later = counted(len(battle.steps) - 1 - battle.cursor, "later step")
        self._later.setText(f"You are looking back. A new order will replace {later}.")
        self._past.setVisible(table.is_looking_back and not (table.autoplay or table.is_mid_order))
        if not isinstance(page, DicePrompt):
            page.refresh()  # whichever tab is in front, since the board offers the same orders
        elif table.pending:
            page.show_entry(table.pending, table.habits)
        if self.is_editing:
            self.gm.refresh()
            self._pages.setCurrentWidget(self._gm_page)
        elif self.tabs.currentIndex() == PLAYERS:
            self.players.refresh()
            self._pages.setCurrentWidget(self._players_page)
        else:
            self._pages.setCurrentWidget(self.form if self.form.is_open else page)

    def _modify_a_roll(self) -> None:
        if pending := self._session.table.pending:
            self.open_form(roll_modifier_form(pending.fight, pending.wanted))
