"""A card for each ship, in the order of turns, with those that are out of the fight last."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QScrollArea

from shipwright.battle.players import party_side
from shipwright.battle.state.fight import Fight
from shipwright.ui.combat.cards.card import ShipCard
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column, panel, pooled
from shipwright.view.viewpoint import viewpoint

ALL_OPEN = 2  # with more ships, only the acting one's card opens by itself


def card_order(fight: Fight) -> list[int]:
    """Return the ships' indexes in the order of turns, with those that are out last."""
    late = [each.index for each in fight.vessels if each.index not in fight.turn_order]
    return sorted((*fight.turn_order, *late), key=lambda ship: bool(fight.vessels[ship].out))


def players_names(session: Session) -> Mapping[int, str]:
    """Return what the players call each ship that they have met."""
    return viewpoint(session.battle, party_side(session.fight, session.players)).names


def scroll_to(area: QScrollArea, card: ShipCard) -> None:
    """Show all of a card or, if it is too tall, its top."""
    for edge in (card.geometry().bottom(), card.y()):
        area.ensureVisible(0, edge, 0, 6)


class CardColumn(QScrollArea):
    """The scrolling column of cards, which follows the acting ship."""

    clicked = Signal(int)
    edit_requested = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._column = column(spacing=4)
        self._cards: dict[int, ShipCard] = {}
        self._acting: int | None = None
        self._followed: int | None = None
        self._opened: set[int] = set()  # by a click, until the turn passes
        self.setWidget(panel(column(self._column, None, margin=6)))
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(230)
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        session.opened.connect(self._opened.clear)

    def card(self, ship: int) -> ShipCard:
        return self._cards[ship]

    def refresh(self) -> None:
        fight, players = self._session.fight, self._session.players
        order, names = card_order(fight), players_names(self._session)
        cards = pooled(self._column, len(order), self._new_card)
        self._cards = dict(zip(order, cards, strict=True))
        acting = fight.turn if fight.round and not fight.finished else None
        if acting not in (None, self._acting):
            self._opened.clear()
            self._followed = acting
            QTimer.singleShot(0, self, self._follow)  # once the cards are laid out
        self._acting = acting
        for ship, card in self._cards.items():
            is_open = len(order) <= ALL_OPEN or ship == acting or ship in self._opened
            computer = ship in players.computer
            card.show_ship(fight, fight.vessels[ship], computer, is_open, names.get(ship, ""))

    def bring_into_view(self, ship: int) -> None:
        """Scroll to a ship's card, and keep it in view as the cards grow and shrink."""
        self._followed = ship
        self._follow()

    def _follow(self) -> None:
        if self._followed in self._cards:
            scroll_to(self, self._cards[self._followed])

    def _open_or_close(self, ship: int) -> None:
        self._opened.symmetric_difference_update({ship})
        self.refresh()
        self.bring_into_view(ship)

    def _new_card(self) -> ShipCard:
        card = ShipCard()
        card.clicked.connect(self._open_or_close)
        card.clicked.connect(self.clicked)
        card.edit_requested.connect(self.bring_into_view)
        card.edit_requested.connect(self.edit_requested)
        return card
