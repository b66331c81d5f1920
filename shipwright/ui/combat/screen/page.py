"""A side's view laid out to be read across a room, for the players' window or as a picture."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from shipwright.table.seat_view import SeatView
from shipwright.ui.combat.decks.painting import DeckMapView
from shipwright.ui.combat.screen.board import PlayersBoard
from shipwright.ui.combat.screen.choices import ChoiceList, TableNotes
from shipwright.ui.combat.screen.news import Headline, News
from shipwright.ui.combat.screen.roster import Roster
from shipwright.ui.widgets.layout import column, row
from shipwright.view.decks import DeckMap

LINES = 30  # of ordinary text, that would fill its height
SHIPS_COLUMN = 0.25  # of its width
CHOICES_COLUMN = 0.28
WITH_NO_BOARD = 1.4  # the ships are written this much larger with miniatures


class PlayersPage(QWidget):
    """The headline, ships, board, choices and news, sized to fill the widget."""

    def __init__(self) -> None:
        super().__init__()
        self._has_board = True
        self.headline, self.roster, self.news = Headline(), Roster(), News()
        self.board, self.notes, self.choices = PlayersBoard(), TableNotes(), ChoiceList()
        self.decks = DeckMapView()
        middle = row(self.roster, self.board, self.notes, self.decks, spacing=0)
        for place in (1, 2, 3):
            middle.setStretch(place, 1)
        over_news = column(middle, self.news, spacing=0)
        over_news.setStretch(0, 1)
        page = column(self.headline, row(over_news, self.choices, spacing=0), spacing=0)
        page.setStretch(1, 1)
        page.setSizeConstraint(page.SizeConstraint.SetNoConstraint)
        self.setLayout(page)

    def show_view(self, view: SeatView, scale: float, decks: DeckMap | None = None) -> None:
        """Show a side's view. `scale` is the board's units to an inch, for miniatures.

        The decks of a boarding take the place of the board.
        """
        for part in (self.headline, self.roster, self.choices, self.news):
            part.show_view(view)
        self._has_board = view.seen.plot is not None
        self.notes.show_view(view, scale)
        self.board.setVisible(self._has_board and not decks)
        self.notes.setVisible(not (self._has_board or decks))
        self.decks.show_decks(decks)
        self.choices.setVisible(self._has_board and bool(self.choices.rows))
        self._size_the_parts()
        self.board.show_view(view)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_the_parts()

    def _size_the_parts(self) -> None:
        line = min(self.height(), self.width() * 9 // 16) / LINES
        larger = 1 if self._has_board else WITH_NO_BOARD
        for part in (self.headline, self.notes, self.choices, self.news):
            part.set_line(line)
        self.roster.set_line(line * larger)
        self.roster.setFixedWidth(round(self.width() * SHIPS_COLUMN * larger))
        self.choices.setFixedWidth(round(self.width() * CHOICES_COLUMN))
        if layout := self.layout():
            layout.activate()  # so that the board knows its size before it frames the fight
