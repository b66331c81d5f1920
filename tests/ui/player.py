"""Someone at the Design tab, who finds things by their names and uses only mouse and keys."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QMenu,
    QTabBar,
    QWidget,
)

from shipwright.ui.widgets.ship_chooser import ShipChooser

LEFT = Qt.MouseButton.LeftButton


def name_of(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return widget.accessibleName() or text


class Player:
    def __init__(self, window):
        self.window = window
        window.activateWindow()
        QApplication.processEvents()

    @property
    def design(self):
        return self.window.workspace.ship.design

    @property
    def price(self):
        return self.window.findChild(QLabel, "price").text().replace("†", "").replace("∆", "")

    @property
    def verdict(self):
        return self.window.findChild(QLabel, "verdict").text()

    @property
    def messages(self):
        return [message.text for message in self.window.messages.messages()]

    @property
    def ships(self):
        return self.window.front.findChild(ShipChooser)

    def shown(self, kind=QWidget):
        QApplication.processEvents()
        return [each for each in self.window.findChildren(kind) if each.isVisible()]

    def sees(self, text):
        texts = [*(each.text() for each in self.shown(QLabel)), *map(name_of, self.shown())]
        return any(text in each.replace("\N{NO-BREAK SPACE}", " ") for each in texts)

    def find(self, name):
        found = [each for each in self.shown() if name_of(each) == name]
        assert found, f"Nothing in view is called {name}"
        return found[0]

    def click(self, name):
        widget = self.find(name)
        QTest.mouseClick(widget, LEFT, pos=widget.rect().center() * 0.5)

    def press(self, *shortcuts):
        for keys in shortcuts:
            QApplication.processEvents()
            QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(keys))

    def type(self, name, text):
        field = self.find(name)
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, str(text))

    def pick(self, name, option):
        box = self.find(name)
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(box.findText(option), 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        assert box.currentText() == option
        self.window.activateWindow()

    def turn_to(self, title):
        for bar in self.shown(QTabBar):
            for index in range(bar.count()):
                if bar.tabText(index) == title:
                    return QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())
        raise AssertionError(f"No tab is called {title}")

    def open_ship(self, name):
        self.type("Search ships", name)
        self.press("Return")
        self.ships.search.clear()

    def spot(self, position, weapon=None, number=None):
        """Where on the deck plan: with no weapon or number, the first free place there."""
        deck = self.find("Deck plan")
        spots = [each for each in deck.spots if each.position == position]
        if number:
            spot = next(each for each in spots if each.number == number)
        else:
            spot = next(each for each in spots if (each.weapon and each.weapon.id) == weapon)
        return deck.projection().at(spot.centre).toPoint()

    def click_deck(self, *where, **number):
        QTest.mouseClick(self.find("Deck plan"), LEFT, pos=self.spot(*where, **number))

    def drag(self, start, end, let_go=True):
        deck = self.find("Deck plan")
        QTest.mousePress(deck, LEFT, pos=start)
        for point in ((start + end) / 2, end):
            QTest.mouseMove(deck, point)
        if let_go:
            QTest.mouseRelease(deck, LEFT, pos=end)

    def choose_from_popup(self, *starts):
        """An item, or a submenu and then one of its items. Returns the item's text."""
        (menu,) = self.shown(QMenu)
        for start in starts:
            action = next(each for each in menu.actions() if each.text().startswith(start))
            text, submenu = action.text(), action.menu()
            menu.setActiveAction(action)
            QTest.keyClick(menu, Qt.Key.Key_Return)
            menu = submenu
        self.window.activateWindow()
        return text.replace("\N{NO-BREAK SPACE}", " ")

    def menu_item(self, text):
        items = self.window.menuBar().findChildren(QAction)
        return next(each for each in items if each.text().replace("&", "") == text)
