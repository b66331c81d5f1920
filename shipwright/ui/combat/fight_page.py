"""A fight in play: orders on the left, the board over the log, and the ships' cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QMenu, QSplitter, QWidget

from shipwright.battle.view import Course
from shipwright.ui.combat.board.gunfire import recent_events
from shipwright.ui.combat.board.hints import Line
from shipwright.ui.combat.board.picking import Thing
from shipwright.ui.combat.board.view import BoardView
from shipwright.ui.combat.cards.column import Cards
from shipwright.ui.combat.computer import Computer
from shipwright.ui.combat.control_column import ControlColumn
from shipwright.ui.combat.log.view import LogPanel
from shipwright.ui.combat.orders.dice_prompt import DicePrompt
from shipwright.ui.combat.play_bar import PlayBar
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column, panel


class FightPage(QWidget):
    def __init__(
        self,
        session: Session,
        computer: Computer,
        new_fight: Callable[[], None],
        again: Callable[[], None],
    ) -> None:
        super().__init__()
        self._session, self._computer = session, computer
        self._turn: tuple[int, int] | None = None  # the round and the ship that await orders
        self.bar = PlayBar(session, computer, new_fight)
        self.side = ControlColumn(session, computer, again)
        self.orders = self.side.orders
        self.board = BoardView()
        self.log = LogPanel(session)
        self.dice = DicePrompt(session)
        self.cards = Cards(session)
        middle = self._splitter("rows", Qt.Orientation.Vertical, {self.board: 450, self.log: 165})
        table = column(middle, self.dice, spacing=0)
        table.setStretch(0, 1)
        widths: dict[QWidget, int] = {self.side: 270, panel(table): 750, self.cards: 260}
        page = column(
            self.bar, self._splitter("columns", Qt.Orientation.Horizontal, widths), spacing=0
        )
        page.setStretch(1, 1)
        self.setLayout(page)

        self.board.describe = self._describe
        self.board.ordered.connect(session.give)
        self.board.ship_clicked.connect(self._click_ship)
        self.board.menu_opening.connect(self._fill_menu)
        self.cards.clicked.connect(self._click_card)
        self.cards.edit_requested.connect(self.side.edit_ship)
        self.orders.offer_changed.connect(self._offer)
        session.opened.connect(self.board.clear)
        session.changed.connect(self.refresh)
        computer.state_changed.connect(self.refresh)

    def refresh(self) -> None:
        session = self._session
        was_asking = self.dice.isVisible()
        self.bar.refresh()
        self.side.refresh()
        self.cards.refresh()
        self.log.refresh()
        self.dice.refresh()
        self.board.setVisible(not session.players.miniatures)
        self.board.show_fight(session.fight, recent_events(session.battle))
        self._offer()
        fight, last_turn = session.fight, self._turn
        self._turn = (fight.round, fight.turn) if self.side.shows_orders else None
        new_turn = self._turn not in (None, last_turn) and self.isVisible()
        in_log = self.log.isAncestorOf(self.focusWidget() or self)
        if (was_asking and not session.pending) or (new_turn and not in_log):
            self.take_focus()

    def take_focus(self) -> None:
        if self._session.pending:
            self.dice.faces.setFocus()
        elif self._session.players.miniatures:
            self.orders.volley.range.setFocus()
            self.orders.volley.range.selectAll()
        else:
            self.board.setFocus()

    def remember_layout(self) -> None:
        for splitter in self.findChildren(QSplitter):
            self._session.workspace.settings.setValue(splitter.objectName(), splitter.saveState())

    def _splitter(self, name: str, way: Qt.Orientation, sizes: dict[QWidget, int]) -> QSplitter:
        """The largest part takes any room to spare."""
        splitter = QSplitter(way, childrenCollapsible=False, handleWidth=1)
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
        if self.side.takes_orders and plan:
            self.board.offer(self.orders.courses, plan.volley.target if plan.batteries else None)
        else:
            self.board.offer(None)

    def _is_target(self, ship: int) -> bool:
        fight = self._session.fight
        return self.side.takes_orders and fight.vessels[ship] in fight.enemies(fight.acting)

    def _describe(self, thing: Thing) -> list[Line]:
        if isinstance(thing, Course):
            return self.orders.volley.describe_course(thing)
        if self._is_target(thing):
            return self.orders.volley.describe_target(thing)
        fight = self._session.fight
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
        runs.triggered.connect(lambda ticked: self._computer.hand_over(ship, ticked))
        menu.addSeparator()
