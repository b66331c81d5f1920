import pytest
from PySide6.QtGui import QFont, QFontMetrics, QPainterPath

from shipwright.ui.widgets.marks import raise_marks


def ink(font, text):
    outline = QPainterPath()
    outline.addText(0, 0, font, text)
    return outline.boundingRect()


@pytest.mark.parametrize("bold", [False, True])
def test_the_marks_are_raised_and_all_else_is_as_the_system_writes_it(qapp, bold):
    raise_marks()
    font = qapp.font()
    font.setPixelSize(40)
    font.setBold(bold)
    system = QFont(font)
    system.setFamilies(font.families()[1:])
    ours, theirs = QFontMetrics(font), QFontMetrics(system)
    for mark in "†∆‡":
        assert ink(font, mark).bottom() < ink(font, "3").top() / 3
    assert ours.horizontalAdvance("Gull 3 t") == theirs.horizontalAdvance("Gull 3 t")
    assert abs(ours.height() - theirs.height()) <= 1
