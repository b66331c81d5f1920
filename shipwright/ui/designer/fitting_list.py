"""A ship's fittings, and the menu of those that can be added."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from shipwright.design.catalog.parts import Fitting
from shipwright.design.choices.design import MOST_FITTINGS, Design
from shipwright.design.ship import Ship
from shipwright.ui.designer.draft import DesignDraft
from shipwright.ui.designer.option_menu import OptionMenu
from shipwright.ui.designer.options import describe_fitting, fitting_option, part_description
from shipwright.ui.designer.page import remove_button
from shipwright.ui.designer.previews import join_phrases, price_tag
from shipwright.ui.widgets.form import hint, number_field
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.text import set_tooltip, wrapped


class FittingList(QWidget):
    def __init__(self, draft: DesignDraft) -> None:
        super().__init__()
        self._draft, self._rows = draft, column(spacing=4)
        self.setLayout(self._rows)

    def show_ship(self, ship: Ship) -> None:
        fittings = ship.outfit.fittings if ship.outfit else ()
        rows = pooled(self._rows, len(fittings), partial(_FittingRow, self._draft))
        for line, (fitting, count) in zip(rows, fittings, strict=True):
            line.show_fitting(ship, fitting, count)
        self.setVisible(bool(fittings))

    def offer_more(self, under: QPushButton) -> None:
        """Open the menu of fittings below a button."""
        draft, choices = self._draft, []
        for fitting in draft.ship.offer.fittings:
            count = draft.ship.design.fitting_count(fitting.id)
            if not 0 < fitting.limit <= count:
                fit = partial(Design.with_fittings, fitting=fitting.id, count=count + 1)
                option = fitting_option(fitting, draft.ship, draft.try_edit(fit))
                choices.append((option, partial(draft.edit, "fitting", fit)))
        menu = OptionMenu(self.window())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.add_options(choices)
        if not choices:
            menu.addAction("There are no more fittings to add").setEnabled(False)
        menu.popup(under.mapToGlobal(under.rect().bottomLeft()))


class _FittingRow(QWidget):
    def __init__(self, draft: DesignDraft) -> None:
        super().__init__()
        self._draft, self._fitting = draft, ""
        self._name, self._effects = wrapped(), hint()
        self._count = number_field("", self._set_count, 1, MOST_FITTINGS, digits=3)
        self._remove = remove_button(partial(self._set_count, 0))
        line = row(column(self._name, self._effects, spacing=0), self._count, self._remove)
        line.setStretch(0, 1)
        self.setLayout(line)

    def show_fitting(self, ship: Ship, fitting: Fitting, count: int) -> None:
        self._fitting, name = fitting.id, fitting.name_under(ship.rules.id)
        self._name.setText(name)
        price = join_phrases(price_tag(ship, fitting.price))
        self._effects.setText(join_phrases(describe_fitting(ship, fitting), price))
        self._count.setAccessibleName(name)
        self._count.show_value(count)
        self._count.setVisible(fitting.limit != 1 or count > 1 or self._count.hasFocus())
        self._remove.setAccessibleName(f"Remove {name}")
        set_tooltip(self, part_description(fitting))

    def _set_count(self, count: int) -> None:
        fit = partial(Design.with_fittings, fitting=self._fitting, count=count)
        self._draft.edit("fitting", fit, ("fitting", self._fitting) if count else None)
