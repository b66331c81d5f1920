"""Qt aborts when it cannot reach a screen. Say why instead."""

import ctypes
import os
import sys
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

BAD_INPUT = 2
USUAL_PACKAGES = "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxkbcommon-x11-0"


def start_qt() -> QApplication:
    previous = qInstallMessageHandler(_leave_plainly)
    app = QApplication(sys.argv[:1])
    qInstallMessageHandler(previous)
    return app


def _leave_plainly(kind: QtMsgType, _context: QMessageLogContext, _text: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        print(f"Shipwright cannot open its window: {_cause()}", file=sys.stderr, flush=True)
        os._exit(BAD_INPUT)  # Qt aborts as soon as this returns, and exceptions cannot cross it


def _cause() -> str:
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    try:
        if (xcb := plugins / "platforms" / "libqxcb.so").exists():
            ctypes.CDLL(str(xcb))  # Qt blames one library whichever is missing; this names it
    except OSError as error:
        return (
            f"a system library is missing ({error}). On Debian or Ubuntu, try:\n"
            f"  sudo apt install {USUAL_PACKAGES}"
        )
    return "the display does not answer. Check DISPLAY, WAYLAND_DISPLAY and QT_QPA_PLATFORM."
