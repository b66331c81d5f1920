"""The second window, which shows the players' page."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from shipwright.ui.combat.screen.page import PlayersPage

FIRST_SIZE, MOST_OF_A_SCREEN = QSize(1200, 675), 0.9
FULL_SCREEN = QKeySequence.StandardKey.FullScreen


class PlayersWindow(QWidget):
    """A window for the players' page, which can fill a screen or be blacked out."""

    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Players’ screen (double-click for full screen)")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.page = PlayersPage()
        black = QWidget(styleSheet="background: black")
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.page)
        self._pages.addWidget(black)
        self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize() * MOST_OF_A_SCREEN))

    def show_beside(self, main: QWidget) -> None:
        """Show the window: full screen on another monitor if there is one."""
        other = next(
            (each for each in QGuiApplication.screens() if each is not main.screen()), None
        )
        # A window that fills another monitor must leave the keyboard with the GM.
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus, other is not None)
        if other:
            self.setScreen(other)
            self.setGeometry(other.geometry())
            self.setWindowState(Qt.WindowState.WindowFullScreen)
            self.show()  # unlike `showFullScreen`, which activates it
            main.activateWindow()
        else:
            self.showNormal()

    def set_blank(self, blank: bool) -> None:
        self._pages.setCurrentIndex(int(blank))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A Mac keeps F11 for itself, and has keys of its own for this.
        toggles = event.key() == Qt.Key.Key_F11 or event.matches(FULL_SCREEN)
        if toggles or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self._toggle_full_screen()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
