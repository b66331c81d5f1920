"""Keeps the phones in step with the Combat tab's table and the campaign."""

import time
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from shipwright.core.errors import ShipwrightError
from shipwright.phones.lobby import Lobby
from shipwright.phones.server import USUAL_PORT, Server
from shipwright.ui.combat.session import Session

# After messages that change nothing, reading pauses for this many times as long as they took, so
# that a flood of them cannot freeze the window.
PAUSE_FACTOR = 3


class Invitation(QObject):
    """The server and its lobby, for as long as players are invited."""

    changed = Signal()  # the links, or who has joined
    _woken = Signal()  # from the server's thread

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.lobby = Lobby()
        self.server: Server | None = None
        self._paused_until = 0.0
        self._read_timer = QTimer(self, singleShot=True)
        self._show_timer = QTimer(self, singleShot=True)
        self._read_timer.timeout.connect(self._read_messages)
        self._show_timer.timeout.connect(self._show)
        self._woken.connect(self._read_soon)
        session.changed.connect(self._show_timer.start)  # after the GM's own window is painted
        session.workspace.campaign_changed.connect(self._show_timer.start)
        session.workspace.closing.connect(self.stop)

    def listen(self, address: str) -> None:
        """Listen on this address alone. Links and seats are kept from any address before."""
        self._stop_listening()
        with suppress(ShipwrightError):  # the usual port lets a tunnel or a firewall be set up once
            self.server = Server(self.lobby, address, USUAL_PORT, wake=self._woken.emit)
        self.server = self.server or Server(self.lobby, address, 0, wake=self._woken.emit)
        self._show()

    def stop(self) -> None:
        """Stop listening, and forget the links."""
        self.lobby.make_new_links()
        self._stop_listening()
        self.lobby = Lobby()
        self.changed.emit()

    def _stop_listening(self) -> None:
        if server := self.server:
            self.server = None
            server.stop()
            while not server.events.empty():
                if (event := server.events.get()).message is None:  # a phone has gone
                    self.lobby.handle(event)

    def _is_for_the_players(self) -> bool:
        """Return whether the phones should show the open fight.

        A fight that the computer alone resolves is kept off them, since it may be the GM's trial.
        """
        session = self._session
        if not session.has_fight or session.workspace.campaign.has_brought_home(session.battle.id):
            return False
        autoplay, last = session.table.autoplay, session.battle.steps[-1].fight
        is_resolved = last.finished or bool(autoplay and autoplay.asks_nothing)
        return session.document.played_by_hand or not is_resolved

    def _show(self) -> None:
        self._show_timer.stop()
        if not self.server:
            return
        campaign = self._session.workspace.campaign
        table = self._session.table if self._is_for_the_players() else None
        self.lobby.show(table, campaign.ships, campaign.last_story)
        self.changed.emit()

    def _read_soon(self) -> None:
        if not self._read_timer.isActive():
            self._read_timer.start(max(0, round(1000 * (self._paused_until - time.monotonic()))))

    def _read_messages(self) -> None:
        if not (server := self.server):
            return
        if self._show_timer.isActive():  # the lobby may still have the last fight's table
            self._show()
        started = time.monotonic()
        changed_the_table = [
            self.lobby.handle(server.events.get()) for _ in range(server.events.qsize())
        ]
        if any(changed_the_table):
            self._session.document.played_by_hand = True
            self._show()
            self._session.publish()
            self._show_timer.stop()  # the phones are already up to date
        else:
            self._paused_until = time.monotonic() + PAUSE_FACTOR * (time.monotonic() - started)
            self.changed.emit()
