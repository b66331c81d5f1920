from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from shipwright.battle.display import Pose
from shipwright.battle.gm.ships import Place
from shipwright.table import pacing
from shipwright.ui.combat.board import canvas
from shipwright.ui.library import ENTRY_ROLE
from tests.table.seats import begun
from tests.ui.player import Player

LEFT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


class Table:
    """Plays the Combat tab as a person would: by what is visible, with the mouse and the keys."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.tab = window.show_tab("Combat")
        self.setup, self.page, self.session = self.tab.setup, self.tab.page, self.tab.session
        self.board, self.volley = self.page.board, self.page.orders.volley
        QApplication.processEvents()

    @property
    def fight(self):
        return self.session.fight

    @property
    def log(self):
        return self.page.log.text.toPlainText()

    def call(self, text):
        """Type at the dice prompt."""
        self.enter(self.page.dice.box, text)
        QApplication.processEvents()

    def measure(self, distance, arc="Port"):
        """With miniatures, give the range and any arc, and fire."""
        measuring = self.volley.measuring
        if measuring.arc.isVisible():
            self.pick(measuring.arc, arc)
        self.enter(measuring.range, str(distance))

    def buttons(self, text):
        return [
            each
            for each in self.tab.findChildren(QAbstractButton)
            if each.isVisible() and (each.accessibleName() or each.text()).startswith(text)
        ]

    def field(self, name):
        shown = (each for each in self.tab.findChildren(QWidget) if each.isVisible())
        return next(each for each in shown if each.accessibleName() == name)

    def sees(self, text):
        labels = (each.text() for each in self.tab.findChildren(QLabel) if each.isVisible())
        return any(text in each.replace("\N{NO-BREAK SPACE}", " ") for each in labels)

    def card(self, ship):
        return self.page.cards.card(ship).accessibleDescription()

    def keys(self, *shortcuts):
        Player(self.window).press(*shortcuts)
        QApplication.processEvents()

    def press(self, text):
        self.click(self.buttons(text)[0])

    def click(self, button):
        assert button.isVisible()
        assert button.isEnabled()
        button.click()
        QApplication.processEvents()

    def pick(self, picker, text):
        assert picker.isVisible()
        picker.setCurrentIndex(picker.findText(text, Qt.MatchFlag.MatchStartsWith))
        assert picker.currentIndex() >= 0, text
        picker.activated.emit(picker.currentIndex())
        QApplication.processEvents()

    def type(self, field, text):
        assert field.isVisible()
        field.selectAll()
        self.qtbot.keyClicks(field, text)

    def enter(self, field, text):
        self.type(field, text)
        self.qtbot.keyClick(field, Qt.Key.Key_Return)

    def add(self, name, *, open_ship=False):
        """A click in the list of ships."""
        view = self.setup.left_column.chooser.list
        index = view.model().index(0, 0)
        while not (
            (entry := index.data(ENTRY_ROLE))
            and entry.name == name
            and (
                open_ship != bool(entry.path) or entry is self.window.workspace.library.open_entry()
            )
        ):
            index = view.indexBelow(index)
            assert index.isValid(), name
        view.scrollTo(index)
        self.qtbot.mouseClick(view.viewport(), LEFT, pos=view.visualRect(index).center())

    def start(self, way, *names, seed=1, begin=True):
        for name in names:
            self.add(name)
        self.setup.options.seed.setValue(seed)
        self.press(way)
        if way != "Resolve" and begin:
            self.press("Roll initiative")
        self.wait()

    def start_by_hand(self, *names, seed=1):
        """On the board, with people running both sides and the first ship to act."""
        self.click(self.buttons("Computer")[1])
        self.start("Play on the board", *names, seed=seed)
        while self.fight.turn:
            self.press("End turn")

    def show(self, battle, **players):
        """Take up a fight that was staged without the window."""
        battle.players = replace(battle.players, **{k: frozenset(v) for k, v in players.items()})
        self.window.workspace.show_tab("Combat", battle)
        QApplication.processEvents()

    def begin(self, encounter, seed=1):
        """With people running every ship, and the first to act."""
        self.show(begun(encounter, seed), computer=())

    def place(self, ship, x, y, heading, level=0):
        self.session.give(Place(ship, Pose(x, y, heading, level)))
        self.board.fit()

    def apply(self, form, answers):
        """Fill in one of the GM's forms."""
        self.show_panel("GM")
        self.pick(self.field("What happens"), form)
        for question, answer in answers.items():
            give = self.pick if isinstance(answer, str) else self.type
            give(self.field(question), str(answer))
        self.press("Apply")

    def wait(self):
        """Until the computer has finished, or needs a roll."""
        self.qtbot.waitUntil(lambda: self.session.table.due().kind != "computer", timeout=60_000)

    def show_panel(self, title):
        tabs = self.page.side.tabs
        index = [tabs.tabText(index) for index in range(tabs.count())].index(title)
        self.qtbot.mouseClick(tabs, LEFT, pos=tabs.tabRect(index).center())

    def pixel(self, point, board=None):
        return (board or self.board).camera.at(point).toPoint()

    def pose(self, ship):
        return self.fight.rules.board.pose(self.fight.vessels[ship])

    def click_board(self, point):
        self.qtbot.mouseClick(self.board, LEFT, pos=self.pixel(point))

    def point_at(self, point, board=None, held=NONE):
        board = board or self.board
        at = QPointF(self.pixel(point, board))
        modifiers = Qt.KeyboardModifier.NoModifier
        move = QMouseEvent(QMouseEvent.Type.MouseMove, at, at, NONE, held, modifiers)
        QApplication.sendEvent(board, move)
        board.repaint()

    def drag(self, start, end, board=None):
        board = board or self.board
        last = self.pixel(end, board)
        self.qtbot.mousePress(board, LEFT, pos=self.pixel(start, board))
        self.point_at(end, board, LEFT)
        self.qtbot.mouseRelease(board, LEFT, pos=last)


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr(pacing, "WATCHED_SECONDS", 0)
    monkeypatch.setattr(canvas, "GLIDE_MILLISECONDS", 0)


@pytest.fixture
def sit_down(qtbot):
    """With every roll in the log, unless `brief`."""

    def sit_down(window, brief=False):
        table = Table(qtbot, window)
        table.page.log.in_full.setChecked(not brief)
        return table

    return sit_down


@pytest.fixture
def table(sit_down, window):
    return sit_down(window)
