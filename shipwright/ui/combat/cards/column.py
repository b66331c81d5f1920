"""A card for each ship, in the order of turns, with those that are out of the fight last."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QScrollArea

from shipwright.core.figure import GM, HOUSE, LEGEND
from shipwright.ui.combat.cards.card import ShipCard
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column, panel, pooled
from shipwright.ui.widgets.text import wrapped


class Cards(QScrollArea):
    clicked = Signal(int)
    edit_requested = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._column = column(spacing=6)
        self._cards: dict[int, ShipCard] = {}
        self._acting: int | None = None
        self._followed: int | None = None
        self.legend = wrapped("small")
        self.setWidget(panel(column(self._column, self.legend, None, margin=6)))
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(230)
        self.verticalScrollBar().rangeChanged.connect(self._follow)

    def card(self, ship: int) -> ShipCard:
        return self._cards[ship]

    def refresh(self) -> None:
        fight, players = self._session.fight, self._session.players
        ships = fight.turn_order or range(len(fight.vessels))
        order = sorted(ships, key=lambda ship: bool(fight.vessels[ship].out))
        sources = (HOUSE, GM) if fight.vessels[0].spec.ship.catalog.house else (HOUSE,)
        self.legend.setText("\n".join(LEGEND[source] for source in sources))
        cards = pooled(self._column, len(order), self._new_card)
        self._cards = dict(zip(order, cards, strict=True))
        acting = fight.turn if fight.round and not fight.finished else None
        for ship, card in self._cards.items():
            card.show_ship(fight, fight.vessels[ship], ship in players.computer)
        if acting not in (None, self._acting):
            self._followed = acting
            QTimer.singleShot(0, self, self._follow)  # once the cards are laid out
        self._acting = acting

    def bring_into_view(self, ship: int) -> None:
        """And keep her there as the cards grow and shrink."""
        self._followed = ship
        self._follow()

    def _follow(self) -> None:
        if self._followed in self._cards:
            self.ensureWidgetVisible(self._cards[self._followed], 0, 6)

    def _new_card(self) -> ShipCard:
        card = ShipCard()
        card.clicked.connect(self.clicked)
        card.clicked.connect(self.bring_into_view)
        card.edit_requested.connect(self.bring_into_view)
        card.edit_requested.connect(self.edit_requested)
        return card
