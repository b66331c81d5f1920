"""Rows, columns and panels in one call each."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import TypeVar, cast

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

L = TypeVar("L", bound=QBoxLayout)
W = TypeVar("W", bound=QWidget)

Item = QWidget | QLayout | None  # None is a stretch


def row(*items: Item, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    """Lay items out from left to right. None is a stretch."""
    return _filled(QHBoxLayout(), items, spacing, margin)


def column(*items: Item, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    """Lay items out from top to bottom. None is a stretch."""
    return _filled(QVBoxLayout(), items, spacing, margin)


def panel(layout: QLayout, role: str = "") -> QFrame:
    """Wrap a layout in a widget. Roles: panel, card, header."""
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def scrolling(content: QWidget) -> QScrollArea:
    """Wrap a widget in a scroll area."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def _filled(layout: L, items: tuple[Item, ...], spacing: int, margin: int) -> L:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def pooled(layout: QBoxLayout, count: int, make: Callable[[], W]) -> list[W]:
    """Show `count` widgets in a layout, reusing the ones it has: far quicker than rebuilding."""
    while layout.count() < count:
        layout.addWidget(make())
    items = (layout.itemAt(index) for index in range(layout.count()))
    widgets = [cast(W, item.widget()) for item in items if item]
    for index, widget in enumerate(widgets):
        widget.setVisible(index < count)
    return widgets[:count]


def order_tab_stops(root: QWidget) -> None:
    """Make Tab go in reading order: widgets made late join the end of Qt's own."""
    stops = [
        widget
        for widget in _descendants(root)
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
    ]
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)


def _descendants(parent: QWidget) -> Iterator[QWidget]:
    """Yield the visible widgets inside, in reading order, which is not Qt's order."""
    if isinstance(parent, QSplitter):
        placed = [parent.widget(index) for index in range(parent.count())]
    else:
        placed = list(_laid_out(parent.layout()))
    for child in dict.fromkeys([*placed, *parent.children()]):
        if isinstance(child, QWidget) and not child.isWindow() and _is_in_play(child):
            yield child
            yield from _descendants(child)


def _is_in_play(widget: QWidget) -> bool:
    """Tell whether a widget is visible, or has just been hidden while it had the focus."""
    focus = QApplication.focusWidget()
    return not widget.isHidden() or bool(focus and (widget is focus or widget.isAncestorOf(focus)))


def _laid_out(layout: QLayout | None) -> Iterator[QWidget | None]:
    for item in filter(None, map(layout.itemAt, range(layout.count())) if layout else ()):
        yield item.widget()
        yield from _laid_out(item.layout())
