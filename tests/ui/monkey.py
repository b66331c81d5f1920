"""Someone who presses whatever is in view."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QScrollBar,
    QTabBar,
    QWidget,
)

from tests.ui.player import LEFT

WORDS = ("", "0", "1", "3", "12", "150", "-4", "7 8 9 1 2", "1e9", "2d6", "cog", "R&D <b>{0}")
LEFT_ALONE = (
    "&Quit",
    "New ca&mpaign…",
    "Open a campaign &folder…",
    "&Open Shipwright’s files by double click",
)  # they end the walk, or change the real desktop
KEYS = [getattr(Qt.Key, f"Key_{name}") for name in ("Tab", "Up", "Down", "Left", "Space", "Escape")]
STANDARD = (QAbstractButton, QAbstractItemView, QAbstractSlider, QAbstractSpinBox, QComboBox)
STANDARD += (QLineEdit, QPlainTextEdit, QTabBar)


def is_control(widget):
    """One of Qt's, or one of ours that answers the mouse, such as the board."""
    ours = type(widget).__module__.startswith("shipwright")
    answers = ours and {"mousePressEvent", "mouseReleaseEvent"} & vars(type(widget)).keys()
    is_part = isinstance(widget, QScrollBar) or isinstance(widget.parent(), QAbstractSpinBox)
    return (isinstance(widget, STANDARD) or answers) and not is_part


class Monkey:
    def __init__(self, window, dice):
        self.window, self.dice = window, dice

    def act(self):
        QApplication.processEvents()
        luck = self.dice.random()
        dialogs = [each for each in self.window.findChildren(QDialog) if each.isVisible()]
        if popup := QApplication.activePopupWidget():
            if isinstance(popup, QMenu):
                self.dice.choice(popup.actions()).trigger()
            popup.close()
        elif dialogs and luck < 0.2:
            dialogs[0].close()
        elif luck < 0.03:
            self.use_the_menu_bar()
        else:
            whole = self.window if luck > 0.95 else self.window.front
            self.use(self.dice.choice(self.controls(dialogs[0] if dialogs else whole)))

    def press(self, text):
        """If there is such a button in view."""
        QApplication.processEvents()
        for each in self.controls(self.window.front):
            if isinstance(each, QAbstractButton) and each.text() == text:
                each.click()
                return

    def controls(self, window):
        return [
            each
            for each in window.findChildren(QWidget)
            if each.isVisible() and each.isEnabled() and is_control(each)
        ] or [window]

    def use_the_menu_bar(self):
        menus = self.window.menuBar().findChildren(QMenu)
        items = [each for menu in menus for each in menu.actions() if each.text() not in LEFT_ALONE]
        self.dice.choice(items).trigger()

    def use(self, widget):
        dice = self.dice
        match widget:
            case QAbstractButton():
                QTest.mouseClick(widget, LEFT, pos=widget.rect().center() * 0.5)
            case QComboBox() if widget.count():
                widget.showPopup()
                widget.view().setCurrentIndex(
                    widget.model().index(dice.randrange(widget.count()), 0)
                )
                QTest.keyClick(widget.view(), Qt.Key.Key_Return)
            case QAbstractSpinBox():
                widget.stepBy(dice.choice((-1, 1, 1, 3, 30)))
            case QLineEdit() | QPlainTextEdit():
                widget.setFocus()
                widget.selectAll()
                QTest.keyClicks(widget, dice.choice(WORDS))
                QTest.keyClick(widget, Qt.Key.Key_Return)
            case _:
                self.point_at(widget.viewport() if hasattr(widget, "viewport") else widget)

    def point_at(self, widget):
        here, there = (
            QPoint(
                round(widget.width() * self.dice.random()),
                round(widget.height() * self.dice.random()),
            )
            for _ in range(2)
        )
        QTest.mouseMove(widget, here)
        match self.dice.randrange(5):
            case 0:
                QTest.mousePress(widget, LEFT, pos=here)
                QTest.mouseMove(widget, there)
                QTest.mouseRelease(widget, LEFT, pos=there)
            case 1:
                QTest.keyClick(widget, self.dice.choice(KEYS))
            case 2:
                QTest.mouseClick(widget, LEFT, pos=here)
                QTest.mouseDClick(widget, LEFT, pos=here)
            case _:
                QTest.mouseClick(widget, LEFT, pos=here)
