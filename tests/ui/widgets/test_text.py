import pytest
from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QLabel

from shipwright.ui.widgets.text import label, left_to_right

SARAH = "שרה לוי"


def left_edges(text, *parts):
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return [line.cursorToX(text.index(part) + 1)[0] for part in parts]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (f"{SARAH}, aboard Gull, hits.", (SARAH, "aboard", "hits")),
        (f"{SARAH}: 12d10, difficulty 6", (SARAH, "12", "difficulty")),
        (f"Wolf fires at {SARAH}: 10 hits", ("Wolf", SARAH, "10", "hits")),
    ],
)
def test_english_keeps_its_order_around_a_hebrew_name(qapp, text, parts):
    shown = label(text)
    edges = left_edges(QLabel.text(shown), *parts)
    assert edges == sorted(edges)
    assert shown.text() == text


@pytest.mark.parametrize("text", ["Gull hits.", "שלום, יש 3 ספינות."])
def test_text_in_one_direction_is_left_alone(text):
    assert left_to_right(text) == text
