"""A ship's colours, the pattern of its sails, and its flag or picture."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import get_args

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QColorDialog

from shipwright.design.choices.looks import Flag, Looks
from shipwright.design.ship import Ship
from shipwright.sheet.art.drawing import COLOURS, colours_of
from shipwright.sheet.art.flags import flag_shapes
from shipwright.sheet.art.sails import PATTERNS, sail
from shipwright.sheet.art.shapes import Paint, Shape
from shipwright.storage.pictures import SUFFIXES, read_picture
from shipwright.ui import prompts
from shipwright.ui.designer.draft import DesignDraft
from shipwright.ui.designer.page import MARGIN, DesignPage
from shipwright.ui.designer.swatches import Swatches
from shipwright.ui.theme import colours
from shipwright.ui.widgets.form import FormLayout, hint
from shipwright.ui.widgets.layout import panel, row
from shipwright.ui.widgets.ship_art import paint_shapes
from shipwright.ui.widgets.text import button

PALETTE = {
    COLOURS[Paint.SAIL]: "Canvas",
    "#e0b13e": "Gold",
    "#c96a2b": "Orange",
    "#b0352f": "Red",
    "#6a3d8f": "Purple",
    "#2f6690": "Blue",
    "#27777f": "Teal",
    "#3d7a5a": "Green",
    "#2a2d33": "Black",
}


class LooksPage(DesignPage):
    def __init__(self, draft: DesignDraft) -> None:
        super().__init__(draft)
        form, self._colours = FormLayout(MARGIN), colours_of(draft.ship)
        self._rows: dict[str, Swatches] = {}
        for key, title in (("sails", "Sails"), ("trim", "Paint")):
            other = button("Another colour…", partial(self._choose_colour, key), "quiet")
            other.setAccessibleName(f"{title}: another colour")
            self._rows[key] = Swatches(
                title, PALETTE, QSize(23, 23), len(PALETTE), _draw_colour, partial(self._set, key)
            )
            form.add_heading(title, other)
            form.add_wide(self._rows[key])
        for key, values, draw in (
            ("pattern", PATTERNS, self._draw_sail),
            ("flag", get_args(Flag), self._draw_flag),
        ):
            names = {value: value.title() or "None" for value in values}
            self._rows[key] = Swatches(
                key.title(), names, QSize(60, 40), 4, draw, partial(self._set, key)
            )
            form.add_heading(key)
            form.add_wide(self._rows[key])
        self._remove_picture = button(
            "Remove the picture", partial(self._set, "picture", ""), "quiet"
        )
        self._reset = button("Reset the looks", self._reset_looks, "quiet")
        form.add_wide(panel(row(button("Use a picture…", self._pick), self._remove_picture, None)))
        form.add_wide(
            hint("The picture is used as the flag. A small copy is saved with the design.")
        )
        form.add_wide(panel(row(None, self._reset)))
        self.setLayout(form)

    def show_ship(self, ship: Ship) -> None:
        before, self._colours = self._colours, colours_of(ship)
        if before.paints != self._colours.paints:  # which these two rows are drawn in
            self._rows["pattern"].update()
            self._rows["flag"].update()
        for key, swatches in self._rows.items():
            hidden = key == "flag" and self._colours.picture
            swatches.show_value(None if hidden else getattr(self._colours, key))
        self._remove_picture.setVisible(bool(self._colours.picture))
        self._reset.setVisible(ship.design.looks != Looks())

    def _set(self, key: str, value: str) -> None:
        choices = {"picture": "", key: value} if key == "flag" else {key: value}
        self.draft.edit(key, lambda design: design.with_looks(**choices))

    def _reset_looks(self) -> None:
        self.draft.choose("looks", looks=Looks())

    def _choose_colour(self, key: str) -> None:
        dialog = QColorDialog(QColor(getattr(self._colours, key)), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(lambda colour: self._set(key, colour.name()))
        dialog.open()

    def _pick(self) -> None:
        if path := prompts.path_to_open(self, Path.home(), "Pictures", SUFFIXES):
            with self.draft.workspace.reporting():
                self._set("picture", read_picture(path))

    def _draw_sail(self, painter: QPainter, box: QRectF, pattern: str) -> None:
        painter.translate(box.center().x(), box.bottom() - box.height() / 4)
        painter.scale(box.width() / 2.2, box.width() / 1.7)
        self._draw(painter, sail(pattern), 0.02)

    def _draw_flag(self, painter: QPainter, box: QRectF, flag: str) -> None:
        if not flag:
            painter.drawRect(box)
            painter.setPen(colours().muted)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, "None")
            return
        painter.translate(box.topLeft())
        painter.scale(box.width() / 3, box.height() / 2)
        self._draw(painter, flag_shapes(flag, self._colours.emblem_paint), 0.03)

    def _draw(self, painter: QPainter, shapes: Iterable[Shape], edge: float) -> None:
        paint_shapes(painter, shapes, self._colours.paints, edge)


def _draw_colour(painter: QPainter, box: QRectF, colour: str) -> None:
    painter.setPen(colours().muted)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, 4, 4)
