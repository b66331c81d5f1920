"""The middle of the window when the ships are on the table: a large card for each."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from shipwright.battle.gm.weather import compass
from shipwright.ui.combat.cards.column import card_order, players_names, scroll_to
from shipwright.ui.combat.miniatures.card import ModelCard
from shipwright.ui.combat.miniatures.scale import ScaleBox, chosen_scale
from shipwright.ui.combat.session import Session
from shipwright.ui.contents import SHEETS_TAB
from shipwright.ui.widgets.layout import column, panel, row, scrolling
from shipwright.ui.widgets.narrow import OneLine
from shipwright.ui.widgets.text import tipped

LEAST_CARD_WIDTH = 320


class ModelCards(QWidget):
    """The large cards, in as many columns as fit, under the scale and the weather."""

    clicked = Signal(int)
    edit_requested = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._cards: list[ModelCard] = []  # by ship
        self._arrangement: tuple[list[int], int] | None = None  # the cards' order, and columns
        self._acting: int | None = None
        self.scale = ScaleBox(session)
        self._print = tipped(
            "Print cards",
            "Cards for these ships, to play with a pencil",
            self._print_cards,
            "quiet",
        )
        self._weather = OneLine("small")
        self._grid = QGridLayout()
        self._grid.setSpacing(8)
        self._area = scrolling(panel(column(self._grid, None, margin=8)))
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        top = row(self.scale, self._weather, self._print)
        top.setContentsMargins(10, 3, 8, 3)
        top.setStretch(1, 1)
        self.setLayout(column(panel(top, "header"), self._area, spacing=0))

    def card(self, ship: int) -> ModelCard:
        return self._cards[ship]

    def refresh(self) -> None:
        fight, scale = self._session.fight, chosen_scale(self._session)
        self.scale.refresh()
        wind = [] if fight.wind is None else [f"Wind to the {compass(fight.wind)}"]
        weather = fight.vessels[0].spec.weather_kinds.get(fight.weather)
        conditions = [weather.name, *wind] if weather else wind
        self._weather.setText(" · ".join(conditions))
        while len(self._cards) < len(fight.vessels):
            self._cards.append(card := ModelCard(self._session))
            card.clicked.connect(self.clicked)
            card.edit_requested.connect(self.edit_requested)
        self._arrange_cards()
        names = players_names(self._session)
        for card, vessel in zip(self._cards, fight.vessels, strict=False):
            card.show_model(vessel, scale, names.get(vessel.index, ""))
        if fight.round and fight.turn != self._acting:
            self._acting = fight.turn
            QTimer.singleShot(0, self, self._scroll_to_acting)  # once the cards are laid out

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._arrangement:
            self._arrange_cards()

    def _arrange_cards(self) -> None:
        order = card_order(self._session.fight)
        columns = max(1, min(len(order), (self.width() - 20) // LEAST_CARD_WIDTH))
        if (order, columns) == self._arrangement:
            return
        self._arrangement = order, columns
        for ship, card in enumerate(self._cards):
            self._grid.removeWidget(card)
            if ship in order:
                line, place = divmod(order.index(ship), columns)
                self._grid.addWidget(card, line, place, Qt.AlignmentFlag.AlignTop)
            card.setVisible(ship in order)
        for place in range(self._grid.columnCount()):
            self._grid.setColumnStretch(place, int(place < columns))

    def _scroll_to_acting(self) -> None:
        if self._acting is not None:
            scroll_to(self._area, self._cards[self._acting])

    def _print_cards(self) -> None:
        self._session.workspace.show_tab(SHEETS_TAB, self._session.battle)
