"""A fight in play: orders on the left, the board over the log, and the ships' cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtWidgets import QMenu, QSplitter, QStackedWidget, QWidget

from shipwright.battle.display import Course
from shipwright.ui.combat.board.hints import Line
from shipwright.ui.combat.board.picking import CourseOrShip
from shipwright.ui.combat.board.view import BoardView
from shipwright.ui.combat.cards.column import CardColumn, players_names
from shipwright.ui.combat.computer import Computer
from shipwright.ui.combat.control_column import ControlColumn
from shipwright.ui.combat.decks.painting import DeckMapView
from shipwright.ui.combat.log.view import LogPanel
from shipwright.ui.combat.miniatures.table import ModelCards
from shipwright.ui.combat.play_bar import PlayBar
from shipwright.ui.combat.screen.control import ScreenControl
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column
from shipwright.view.decks import deck_map
from shipwright.view.viewpoint import viewpoint


class FightPage(QWidget):
    """Lays out a fight's panels, and passes clicks on the board and the cards to the orders."""

    def __init__(
        self,
        session: Session,
        computer: Computer,
        new_fight: Callable[[], None],
        again: Callable[[], None],
    ) -> None:
        super().__init__()
        self._session = session
        self._focused: object = None  # what was being asked when the focus was last given
        self.players_screen = ScreenControl(session)
        self.bar = PlayBar(session, self.players_screen, new_fight)
        self.side = ControlColumn(session, computer, self.players_screen, again)
        self.orders, self.dice = self.side.orders, self.side.dice
        self.board, self.models = BoardView(), ModelCards(session)
        self.log = LogPanel(session)
        self.cards = CardColumn(session)
        self._table = QStackedWidget()
        self.decks = DeckMapView()
        for view in (self.board, self.models, self.decks):
            self._table.addWidget(view)
        middle = self._splitter("rows", Qt.Orientation.Vertical, {self._table: 470, self.log: 145})
        widths: dict[QWidget, int] = {self.side: 270, middle: 750, self.cards: 260}
        page = column(
            self.bar, self._splitter("columns", Qt.Orientation.Horizontal, widths), spacing=0
        )
        page.setStretch(1, 1)
        self.setLayout(page)

        self.board.describe = self._describe
        self.board.ordered.connect(session.give)
        self.board.ship_clicked.connect(self._click_ship)
        self.board.menu_opening.connect(self._fill_menu)
        for cards in (self.cards, self.models):
            cards.clicked.connect(self._click_card)
            cards.edit_requested.connect(self.side.edit_ship)
        self.log.form_chosen.connect(self.side.open_form)
        self.orders.offer_changed.connect(self._offer)
        session.opened.connect(self.board.clear)
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        session = self._session
        by_hand = session.players.miniatures
        self.bar.refresh()
        self.side.refresh()
        self.log.refresh()
        if not by_hand and self._table.currentWidget() is self.models:
            QTimer.singleShot(0, self, self.board.fit)  # once the cards have taken their room
        self.decks.show_decks(deck_map(session.fight, by_hand))
        usual = self.models if by_hand else self.board
        self._table.setCurrentWidget(self.decks if self.decks.decks else usual)
        self.cards.setVisible(not by_hand)
        if by_hand:
            self.models.refresh()
        else:
            self.cards.refresh()
            self.board.show_fight(viewpoint(session.battle, None), players_names(session))
            self._offer()
        due, fight = self.side.due_page, session.fight
        asked = (due, due.isVisible(), by_hand, fight.round, fight.turn, id(session.table.pending))
        is_new, self._focused = asked != self._focused, asked
        in_log = self.log.isAncestorOf(self.focusWidget() or self)
        if is_new and due.isVisible() and (session.table.is_mid_order or not in_log):
            self.take_focus()

    def take_focus(self) -> None:
        """Give the keyboard to whatever is being asked, or else to the board."""
        if not self.side.due_page.take_focus():
            self.board.setFocus()

    def remember_layout(self) -> None:
        for splitter in self.findChildren(QSplitter):
            self._session.workspace.settings.setValue(splitter.objectName(), splitter.saveState())

    def _splitter(
        self, name: str, direction: Qt.Orientation, sizes: dict[QWidget, int]
    ) -> QSplitter:
        """Make a splitter whose largest part takes any room to spare."""
        splitter = QSplitter(direction, childrenCollapsible=False, handleWidth=1)
        splitter.setObjectName(f"combat/{name}")
        for index, (part, size) in enumerate(sizes.items()):
            splitter.addWidget(part)
            splitter.setStretchFactor(index, size == max(sizes.values()))
        splitter.setSizes(list(sizes.values()))
        state = self._session.workspace.settings.value(splitter.objectName())
        if isinstance(state, QByteArray):
            splitter.restoreState(state)
        return splitter

    def _offer(self) -> None:
        plan = self.orders.volley.plan
        if self.side.takes_orders:
            target = plan.volley.target if plan and plan.batteries else None
            self.board.offer(self.orders.courses, target)
        else:
            self.board.offer(None)

    def _is_target(self, ship: int) -> bool:
        fight = self._session.fight
        return self.side.takes_orders and fight.vessels[ship] in fight.enemies(fight.acting)

    def _describe(self, thing: CourseOrShip) -> list[Line]:
        if isinstance(thing, Course):
            return self.orders.volley.describe_course(thing)
        if self._is_target(thing):
            return self.orders.volley.describe_target(thing)
        fight = self._session.fight
        if self.side.takes_orders and thing == fight.turn:
            return []  # its card is open, and a move leaves it under the pointer
        vessel = fight.vessels[thing]
        return [Line(vessel.name, "strong"), Line(fight.rules.view.card(fight, vessel).summary)]

    def _click_ship(self, ship: int) -> None:
        self.cards.bring_into_view(ship)
        if self.side.is_editing:
            self.side.edit_ship(ship)
        elif self._is_target(ship):
            self.orders.fire_at(ship)

    def _click_card(self, ship: int) -> None:
        self.board.bring_into_view(ship)
        if self.side.is_editing:
            self.side.edit_ship(ship)
        elif self._is_target(ship):
            self.orders.volley.aim_at(ship)

    def _fill_menu(self, menu: QMenu, ship: int) -> None:
        if self._is_target(ship):
            menu.addAction("Aim at her", partial(self.orders.volley.aim_at, ship))
        menu.addAction("Edit damage and conditions", partial(self.side.edit_ship, ship))
        runs = menu.addAction("Run by the computer")
        runs.setCheckable(True)
        runs.setChecked(ship in self._session.players.computer)
        runs.triggered.connect(lambda on: self._session.act(lambda at: at.hand_over(ship, on)))
        menu.addSeparator()
