"""Draws a row of the list of ships: a ship, or the name of a shelf."""

from PySide6.QtCore import (
    QEvent,
    QSize,
    Qt,
)
from PySide6.QtGui import QHelpEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
    QWidget,
)

from shipwright.core.words import listed
from shipwright.ui.library import ENTRY_ROLE, ListedShip, Shelf
from shipwright.ui.theme import colours, scaled
from shipwright.ui.widgets.faults import fault_names
from shipwright.ui.widgets.text import tooltip
from shipwright.ui.widgets.two_lines import SMALL, Index, paint_two_lines, two_line_height


def detail(entry: ListedShip) -> str:
    """Describe a ship's hull, after anything that makes it illegal. Used only for visible rows."""
    faults = fault_names(entry.ship) if entry.ship else []
    return f"✗ {listed(faults)} · {entry.detail}" if faults else entry.detail


class ShipRow(QStyledItemDelegate):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._size = QSize(120, two_line_height(parent.font()))
        self._shelf_size = QSize(120, self._size.height() * 3 // 4)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._size if index.parent().isValid() else self._shelf_size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if entry := index.data(ENTRY_ROLE):
            alarm = not entry.ship or not entry.ship.legal
            paint_two_lines(painter, option, entry.name, entry.price, detail(entry), alarm=alarm)
            return
        painter.save()
        painter.setFont(scaled(option.font, SMALL, bold=True))
        painter.setPen(colours().muted)
        box = option.rect.adjusted(8, 0, 0, -4)
        painter.drawText(box, Qt.AlignmentFlag.AlignBottom, index.data().upper())
        painter.restore()

    def helpEvent(
        self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        entry = index.data(ENTRY_ROLE)
        if not entry or event.type() != QEvent.Type.ToolTip:
            return False
        where = f"\n{entry.path}" if entry.shelf in (Shelf.MINE, Shelf.MY_CREATURES) else ""
        price = f", {entry.price} {entry.ship.catalog.money.name}" if entry.price else ""
        notes = f"\n{entry.ship.design.notes}" if entry.shelf is Shelf.FOES else ""
        text = entry.error or f"{entry.name}\n{detail(entry)}{price}{notes}{where}"
        QToolTip.showText(event.globalPos(), tooltip(text), view)
        return True
