"""The timer that paces the computer's orders, so that the window stays live."""

import time

from PySide6.QtCore import QObject, QTimer

from shipwright.table.pacing import pause_seconds
from shipwright.table.table import Table
from shipwright.ui.combat.session import Session

SLICE_SECONDS = 0.02  # of unwatched play, between two looks at the window's events
REPORT_SECONDS = 0.4  # of unwatched play, between two repaints


class Computer(QObject):
    """Asks the table for the computer's next order whenever one is due."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._reported = 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play)
        session.changed.connect(self._schedule)

    @property
    def playing(self) -> bool:
        return self._session.table.autoplay is not None

    def stop(self) -> None:
        if self.playing:
            self._session.act(Table.pause)

    def resolve(self) -> None:
        self._session.act(Table.resolve)

    def _is_due(self, *, watched: bool) -> bool:
        table = self._session.table
        if not table.autoplay or table.autoplay.is_watched != watched:
            return False
        return table.due().kind == "computer"

    def _schedule(self) -> None:
        self._reported = time.monotonic()
        if self._is_due(watched=False):
            self._timer.start(0)
        elif not self._is_due(watched=True):
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start(round(1000 * pause_seconds(self._session.battle)))

    def _play(self) -> None:
        session, started = self._session, time.monotonic()
        session.table.play_computer_step()
        while self._is_due(watched=False) and time.monotonic() < started + SLICE_SECONDS:
            session.table.play_computer_step()
        if self._is_due(watched=False) and started < self._reported + REPORT_SECONDS:
            self._timer.start(0)
        else:
            session.publish()
