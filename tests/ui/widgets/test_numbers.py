import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip

from shipwright.ui.widgets.inputs import DecimalBox, NumberBox


def typed_into(box, text, qtbot):
    qtbot.addWidget(box)
    box.selectAll()
    QTest.keyClicks(box, text)
    return box


def seven(**options):
    box = NumberBox("Cargo", **options)
    box.show_value(7)
    return box


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        *((text, 16_000) for text in ("16000", "16,000", "16.000", "16 000", "16'000")),
        ("16,000.00", 16_000),
        ("1.000.000", 1_000_000),
        ("12.0", 12),
        ("+3", 3),
        ("-12", -12),
        ("40 ft", 40),
    ],
)
def test_a_whole_number_is_read_as_it_was_meant(qtbot, text, meant):
    box = typed_into(seven(low=-20, suffix=" ft"), text, qtbot)
    assert box.settle()
    assert box.value() == meant


@pytest.mark.parametrize(
    "text", ["2.5", "0,5", "12.50", "7.5", "-12", "0.500", "1,00,0", "2d6", "1e3", "1 2", "9" * 12]
)
def test_anything_else_is_refused_and_the_earlier_number_stays(qtbot, text):
    box = typed_into(seven(), text, qtbot)
    assert not box.settle()
    assert (box.value(), box.text()) == (7, "7")
    assert box.settle()


def test_a_refusal_says_why_and_enter_does_nothing_more(qtbot):
    box, finished = typed_into(seven(), "2.5", qtbot), []
    box.editingFinished.connect(lambda: finished.append(box.value()))
    box.show()
    QTest.keyClick(box, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: "enter a whole number. It stays at 7." in QToolTip.text())
    assert (box.value(), finished) == (7, [])


def test_a_number_rubbed_out_is_none(qtbot):
    box = typed_into(seven(), "", qtbot)
    QTest.keyClick(box, Qt.Key.Key_Delete)
    assert (box.settle(), box.value()) == (True, 0)


@pytest.mark.parametrize(
    ("text", "meant"),
    [("2.5", 2.5), ("0,5", 0.5), (".25", 0.25), ("1,500", 1500), ("1.500,25", 1500.25)],
)
def test_a_decimal_field_takes_either_point(qtbot, text, meant):
    box = typed_into(DecimalBox("Tons"), text, qtbot)
    assert (box.settle(), box.amount) == (True, meant)


@pytest.mark.parametrize("text", ["2.125", "0.125", "1.2.3"])
def test_a_decimal_field_does_not_guess(qtbot, text):
    box = typed_into(DecimalBox("Tons"), text, qtbot)
    assert (box.settle(), box.amount) == (False, 0)
