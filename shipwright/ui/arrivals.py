"""Files that the desktop asks to have opened, which go to the window that is already running."""

import ctypes
import hashlib
import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from shipwright.ui.folders import Folders

PATIENCE_MILLISECONDS = 5000
ANY_PROCESS = -1
SEPARATOR, END = b"\0", b"\0\0"  # no path is empty, or holds a zero


def hand_over(paths: Sequence[Path], folders: Folders) -> bool:
    """Give these files to a running window. False if none takes them."""
    socket = QLocalSocket()
    socket.connectToServer(_address(folders))
    if not socket.waitForConnected(PATIENCE_MILLISECONDS):
        return False
    if sys.platform == "win32":  # only the program that was clicked may let another come forward
        ctypes.windll.user32.AllowSetForegroundWindow(ANY_PROCESS)
    socket.write(SEPARATOR.join(os.fsencode(path.absolute()) for path in paths) + END)
    socket.waitForBytesWritten(PATIENCE_MILLISECONDS)
    return bool(socket.bytesAvailable()) or socket.waitForReadyRead(PATIENCE_MILLISECONDS)


class Arrivals(QObject):
    """Takes what `hand_over` sends, from this user alone."""

    arrived = Signal(Path)

    def __init__(self, folders: Folders, parent: QObject) -> None:
        super().__init__(parent)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        self._server.listen(_address(folders))  # if it fails, each file opens a window of its own

    def close(self) -> None:
        self._server.close()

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
    """One for each user folder."""
    return f"shipwright-{hashlib.sha256(os.fsencode(folders.state)).hexdigest()[:16]}"
