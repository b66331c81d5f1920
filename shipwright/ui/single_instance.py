"""Files that the desktop asks to have opened, which go to the window that is already running."""

import ctypes
import hashlib
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from shipwright.ui.folders import Folders

TIMEOUT_MILLISECONDS = 5000
RETRY_MILLISECONDS = 2000
ANY_PROCESS = -1
SEPARATOR, END = b"\0", b"\0\0"  # no path is empty, or holds a zero


def send_to_running_window(paths: Sequence[Path], folders: Folders) -> bool:
    """Give these files to a running window. False if none takes them."""
    socket = QLocalSocket()
    socket.connectToServer(_address(folders))
    if not socket.waitForConnected(TIMEOUT_MILLISECONDS):
        return False
    if sys.platform == "win32":  # only the program that was clicked may let another come forward
        ctypes.windll.user32.AllowSetForegroundWindow(ANY_PROCESS)
    socket.write(SEPARATOR.join(os.fsencode(path.absolute()) for path in paths) + END)
    socket.waitForBytesWritten(TIMEOUT_MILLISECONDS)
    return bool(socket.bytesAvailable()) or socket.waitForReadyRead(TIMEOUT_MILLISECONDS)


class FileReceiver(QObject):
    """A local server for what `send_to_running_window` sends, from this user alone.

    Of several windows only one listens, since a second would take the address from it. The others
    wait for its lock, and one of them takes over when it closes or is killed.
    """

    arrived = Signal(Path)

    def __init__(self, folders: Folders, parent: QObject) -> None:
        super().__init__(parent)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        self._address = _address(folders)
        with suppress(OSError):  # then there is no lock, and each file opens a window of its own
            folders.state.mkdir(parents=True, exist_ok=True)
        self._lock = QLockFile(str(folders.state / "window.lock"))
        self._lock.setStaleLockTime(0)  # it is stale only when its process has gone
        self._retry = QTimer(self, interval=RETRY_MILLISECONDS)
        self._retry.timeout.connect(self._listen)
        self._retry.start()
        self._listen()

    def close(self) -> None:
        self._retry.stop()
        self._server.close()
        self._lock.unlock()

    def _listen(self) -> None:
        if self._lock.tryLock(0):
            self._retry.stop()
            QLocalServer.removeServer(self._address)  # a killed window leaves its address behind
            self._server.listen(self._address)

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.readyRead.connect(partial(self._read, socket))
            socket.disconnected.connect(socket.deleteLater)
            self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        message = bytes(socket.peek(socket.bytesAvailable()).data())
        if not message.endswith(END):
            return
        socket.readAll()
        socket.write(END)
        socket.flush()
        for name in message.removesuffix(END).split(SEPARATOR):
            self.arrived.emit(Path(os.fsdecode(name)))


def _address(folders: Folders) -> str:
    """Return the local server's name, which differs for each user folder."""
    return f"shipwright-{hashlib.sha256(os.fsencode(folders.state)).hexdigest()[:16]}"
