"""Start Qt. Where it would abort for want of a screen, say why instead."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QLibraryInfo,
    QMessageLogContext,
    Qt,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from shipwright.ui.folders import APP_NAME
from shipwright.ui.keys import IS_MAC

BAD_INPUT = 2
DESKTOP_FILE = "shipwright"
USUAL_PACKAGES = "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxkbcommon-x11-0"


class Application(QApplication):
    """The Qt application, with a signal for files that the desktop asks it to open."""

    file_opened = Signal(Path)  # how macOS tells of a double click, or a drop on the Dock

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def start_qt() -> Application:
    """Create the application, or exit with a clear message if there is no display."""
    previous = qInstallMessageHandler(_exit_on_fatal_message)
    # A Mac sends each argument back as a file to open. Qt ignores those that it was given.
    app = Application(sys.argv if IS_MAC else sys.argv[:1])
    qInstallMessageHandler(previous)
    app.setApplicationName(APP_NAME)
    app.setDesktopFileName(DESKTOP_FILE)  # by which Wayland finds the window's icon
    if sys.platform == "linux" and hasattr(sys, "frozen"):
        from shipwright.ui.other_programs import LinkOpener  # only a bundle needs it

        LinkOpener(app)
    return app


def show_failure(text: str) -> None:
    """Say why the program is ending, when it has no console to say it in."""
    _app = QApplication.instance() or start_qt()
    box = QMessageBox(QMessageBox.Icon.Warning, APP_NAME, text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()


def _exit_on_fatal_message(kind: QtMsgType, _context: QMessageLogContext, _text: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        print(f"Shipwright cannot open its window: {_cause()}", file=sys.stderr, flush=True)
        os._exit(BAD_INPUT)  # Qt aborts as soon as this returns, and exceptions cannot cross it


def _cause() -> str:
    import ctypes  # slow to import, and needed only now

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
