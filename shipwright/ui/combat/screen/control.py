"""The GM's buttons for the players' screen, which keep it in step with the fight."""

from PySide6.QtWidgets import QApplication, QMenu, QPushButton, QWidget

from shipwright.battle.players import party_side
from shipwright.table.seat_view import SeatView
from shipwright.table.seats import Seat
from shipwright.ui.combat.miniatures.scale import chosen_scale
from shipwright.ui.combat.screen.copying import as_picture, as_text
from shipwright.ui.combat.screen.window import PlayersWindow
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import row
from shipwright.ui.widgets.text import set_tooltip, tipped
from shipwright.view.decks import deck_map
from shipwright.view.viewpoint import is_held_back, viewpoint


class ScreenControl(QWidget):
    """The buttons that open, freeze, blank and copy the players' view."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.players_window: PlayersWindow | None = None
        self._open = tipped(
            "Players’ screen",
            "A second window, with only what the players may know",
            self._open_or_close,
        )
        self._freeze = tipped("Freeze", "Stop updating the players’ screen", self.refresh)
        self._blank = tipped("Blank", "Make the players’ screen black", self.refresh)
        for each in (self._open, self._freeze, self._blank):
            each.setCheckable(True)
        self._view: SeatView | None = None  # the last that the players were given
        self._copy, menu = QPushButton("Copy for players"), QMenu(self)
        set_tooltip(self._copy, "Copy what the players may know, to paste into a chat")
        menu.addAction("As a picture", self.copy_picture)
        menu.addAction("As text", self.copy_text)
        self._copy.setMenu(menu)
        self.setLayout(row(self._copy, self._freeze, self._blank, self._open, spacing=4))
        self._show_buttons()
        session.opened.connect(self._forget_last_fight)
        session.changed.connect(self.refresh)

    @property
    def side(self) -> int:
        """The side whose view the players are shown."""
        return party_side(self._session.fight, self._session.players)

    def show_side(self, side: int) -> None:
        self._session.set_players(party=side)

    def refresh(self) -> None:
        """Bring the players' window up to date, unless it is frozen."""
        self._show_buttons()
        if not (self.players_window and self._open.isChecked()):
            return
        self.players_window.set_blank(self._blank.isChecked())
        if not self._freeze.isChecked():
            session = self._session
            seen = viewpoint(session.battle, self.side).fight
            decks = deck_map(seen, session.players.miniatures)
            self.players_window.page.show_view(self._players_view(), chosen_scale(session), decks)

    def copy_picture(self) -> None:
        picture = as_picture(self._players_view(), chosen_scale(self._session))
        QApplication.clipboard().setImage(picture)
        self._session.workspace.tell("Copied the players’ view as a picture.")

    def copy_text(self) -> None:
        QApplication.clipboard().setText(as_text(self._players_view(), chosen_scale(self._session)))
        self._session.workspace.tell("Copied the players’ view as text.")

    def _players_view(self) -> SeatView:
        """Return the side's view. In a hidden ship's turn its choices stay, to keep the secret."""
        view, last = self._session.table.view(Seat(self.side)), self._view
        if last and last.seen == view.seen and is_held_back(self._session.battle, self.side):
            return last
        self._view = view
        return view

    def shut(self) -> None:
        if self.players_window:
            self.players_window.close()

    def _show_buttons(self) -> None:
        for each, idle, busy in (
            (self._freeze, "Freeze", "Frozen"),
            (self._blank, "Blank", "Blanked"),
        ):
            each.setVisible(self._open.isChecked())
            each.setMinimumWidth(each.fontMetrics().horizontalAdvance(busy) + 28)
            each.setText(busy if each.isChecked() else idle)

    def _open_or_close(self) -> None:
        if not self._open.isChecked():
            self.shut()
            return
        if not self.players_window:
            self.players_window = PlayersWindow()
            self.players_window.closed.connect(self._note_closed)
            self.destroyed.connect(self.players_window.deleteLater)
        self.show_side(self.side)  # from now on, handing a ship over does not change it
        self.players_window.show_beside(self.window())

    def _note_closed(self) -> None:
        for each in (self._open, self._freeze, self._blank):
            each.setChecked(False)
        self._show_buttons()

    def _forget_last_fight(self) -> None:
        self._view = None
        if self.players_window and not self._freeze.isChecked():
            self.players_window.page.board.clear()
