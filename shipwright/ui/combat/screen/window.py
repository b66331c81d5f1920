"""The players' window: the board, the order of turns and the latest news, to read across a room."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from shipwright.ui.combat.board.canvas import Canvas
from shipwright.ui.combat.screen.news import News
from shipwright.ui.combat.screen.roster import Roster
from shipwright.ui.combat.screen.showing import Showing
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.view.chart import Plot

LINES = 30  # of ordinary text, that would fill its height
FEW_SHIPS, WITH_NO_BOARD = 6, 1.7  # so few are written this much larger, with miniatures
FIRST_SIZE, MOST_OF_A_SCREEN = QSize(1100, 620), 0.9


class PlayersWindow(QWidget):
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Players’ screen (double-click for full screen)")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._plot: Plot | None = None
        self._roster_scale = 1.0
        self.board, self.roster, self.news = Canvas(large=True), Roster(), News()
        top = row(self.board, self.roster, spacing=0)
        top.setStretch(0, 7)
        top.setStretch(1, 3)
        page = column(top, self.news, spacing=0)
        page.setStretch(0, 1)
        black = QWidget(styleSheet="background: black")
        self._pages = QStackedLayout(self)
        self._pages.addWidget(panel(page))
        self._pages.addWidget(black)
        self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize() * MOST_OF_A_SCREEN))

    def show_beside(self, main: QWidget) -> None:
        """Full screen on another monitor if there is one, and otherwise as a window."""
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
        else:
            self.showNormal()

    def show_fight(self, showing: Showing) -> None:
        self.board.setVisible(showing.plot is not None)
        if showing.plot and showing.plot != self._plot:  # or its animation would start again
            self.board.show_plot(showing.plot)
        self._plot = showing.plot
        is_roomy = not showing.plot and len(showing.view.ships) <= FEW_SHIPS
        self._roster_scale = WITH_NO_BOARD if is_roomy else 1
        self._size_the_letters()
        self.roster.show_view(showing.view)
        self.news.show_news(showing)

    def forget_fight(self) -> None:
        self._plot = None
        self.board.clear()

    def set_blank(self, blank: bool) -> None:
        self._pages.setCurrentIndex(int(blank))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_the_letters()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (
            event.key() == Qt.Key.Key_Escape and self.isFullScreen()
        ):
            self._toggle_full_screen()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def _size_the_letters(self) -> None:
        line = min(self.height(), self.width() * 9 // 16) / LINES
        self.roster.set_line(line * self._roster_scale)
        self.news.set_line(line)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
