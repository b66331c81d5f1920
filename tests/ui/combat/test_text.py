"""A ship's name stays text and stays within the window, and every control has a name."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QHelpEvent, QTextDocument
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QLabel, QToolTip, QWidget

from shipwright.ui.combat.log.text import LogText
from tests.table.seats import duel
from tests.ui.player import Player, name_of

MARKUP = "R&D <b>Victory</b>"


@pytest.fixture
def named(window, sit_down):
    """At the Combat tab, with the Leviathan under another name on the first side."""

    def named(name):
        player = Player(window)
        player.open_ship("Leviathan")
        player.type("Name", name)
        table = sit_down(window)
        table.add(name, open_ship=True)
        return table

    return named


def plain(markup):
    document = QTextDocument()
    document.setHtml(markup)
    return document.toPlainText()


def each_screen(table):
    yield
    table.start_by_hand("Kestrel")
    for panel in ("GM", "Players", "Orders"):
        table.show_panel(panel)
        yield
    table.press("Resolve")
    table.wait()
    yield


def shown(table, kind=QWidget):
    QApplication.processEvents()
    return [each for each in table.tab.findChildren(kind) if each.isVisible()]


def test_markup_in_a_name_stays_text(named):
    table = named(MARKUP)
    for _ in each_screen(table):
        labels = [each for each in shown(table, QLabel) if "<b>" in each.text()]
        assert all(each.textFormat() == Qt.TextFormat.PlainText for each in labels)
    assert table.sees(MARKUP)
    assert f"{MARKUP} rolls initiative" in table.log
    table.press("Back")
    assert MARKUP in plain(table.field("Turn order").toolTip())
    at = QPoint(40, 10)
    QApplication.sendEvent(table.page.cards.card(0), QHelpEvent(QEvent.Type.ToolTip, at, at))
    assert plain(QToolTip.text()) == MARKUP
    table.show_panel("Players")
    assert table.buttons(MARKUP)[-1].text() == MARKUP.replace("&", "&&")


@pytest.mark.parametrize("name", ["Very long " * 11 + "and longer", "W" * 120])
def test_a_long_name_and_twenty_weapons_push_nothing_out_of_the_window(named, name):
    table = named(name)
    for _ in each_screen(table):
        areas = shown(table, QAbstractScrollArea)
        for area in areas:  # the log wraps, and on Windows Qt rounds a full line up by a pixel
            assert area.horizontalScrollBar().maximum() <= (1 if isinstance(area, LogText) else 0)
        needed = table.window.minimumSizeHint()
        assert (needed.width() <= 1280, needed.height() <= 680) == (True, True)


def test_tab_reaches_every_control_and_each_has_a_name(named):
    table = named("Leviathan")
    for _ in each_screen(table):
        stops = {
            each
            for each in shown(table)
            if each.focusPolicy() & Qt.FocusPolicy.TabFocus
            and each.isEnabled()
            and not each.focusProxy()
        }
        assert [each for each in stops if not name_of(each)] == []
        table.window.activateWindow()
        QApplication.processEvents()
        for _ in range(len(stops) + 3):
            table.qtbot.keyClick(QApplication.focusWidget() or table.window, Qt.Key.Key_Tab)
            stops.discard(QApplication.focusWidget())
        assert not stops


def test_hiding_the_marks_takes_them_off_a_fight_that_is_open(table, workspace):
    table.show(duel("cimmerian", "kestrel", "merchant"))
    assert ("†" in table.card(1), "†" in table.log) == (False, True)  # the log of every roll
    workspace.show_marks(False)
    assert ("†" in table.card(1), "†" in table.log, table.sees("†")) == (False, False, False)
