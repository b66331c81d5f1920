"""Every setting in a list that can be searched, beside the one that is chosen."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QMenu, QPushButton, QSizePolicy, QWidget

from shipwright.core.figure import GM, HOUSE, legend, mark_of
from shipwright.design.catalog.house_rules import CATEGORIES
from shipwright.design.catalog.offer import Offer
from shipwright.design.catalog.sources import Key
from shipwright.design.custom_rules.part_draft import PartDraft, new_part_draft
from shipwright.design.rule_set import Topic
from shipwright.ui.house_rules.draft import HouseRulesDraft
from shipwright.ui.house_rules.inspector import Inspector
from shipwright.ui.house_rules.tree import SettingsTree
from shipwright.ui.widgets.layout import column, panel, row, scrolling
from shipwright.ui.widgets.text import button, label, wrapped

INSPECTOR_WIDTH = 380
NO_MATCH = "No setting matches. Try fewer words, or untick the boxes above."


class SettingsPage(QWidget):
    form_requested = Signal(PartDraft)

    def __init__(self, draft: HouseRulesDraft) -> None:
        super().__init__()
        self._draft = draft
        self.search = QLineEdit(placeholderText="Search, such as: ballista price")
        self.changed_only = QCheckBox("&Changed only")
        self.switches_only = QCheckBox("On/off &switches only")
        self.add = QPushButton("&Add your own part")
        self.add_menu = QMenu(self.add)
        self.tree = SettingsTree(draft)
        self.inspector = Inspector(draft)
        self.obsolete_keys = wrapped()
        self.drop_obsolete = button("Remove from my rules", draft.drop_obsolete_keys)
        self._notice = panel(row(self.obsolete_keys, self.drop_obsolete, margin=8), "warning-card")
        self._footer = label(role="small")
        self._lay_out()

        self.search.setClearButtonEnabled(True)
        self.search.setAccessibleName("Search the settings")
        self.add.setMenu(self.add_menu)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._edit_chosen)
        self.changed_only.toggled.connect(self._filter)
        self.switches_only.toggled.connect(self._filter)
        self.tree.chosen.connect(self._inspect)
        self.tree.itemActivated.connect(self._edit_chosen)
        self.inspector.editor.text.returnPressed.connect(self._leave_value)
        self.inspector.form_requested.connect(self.form_requested)
        draft.changed.connect(self._refresh)
        draft.document.replaced.connect(self._filter)
        draft.workspace.view_changed.connect(self._filter)
        self._refresh()
        self._filter()

    def show_part(self, part: Key) -> None:
        """Clear the filters, and choose a part in the list."""
        self.search.clear()
        self.changed_only.setChecked(False)
        self.switches_only.setChecked(False)
        self.tree.choose(part)
        self.tree.setFocus()

    def _lay_out(self) -> None:
        side = scrolling(self.inspector)
        side.setFixedWidth(INSPECTOR_WIDTH)
        side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.obsolete_keys.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        filters = row(self.search, self.changed_only, self.switches_only, self.add, spacing=14)
        listing = column(filters, self._notice, self.tree, self._footer, margin=12)
        body = row(listing, panel(column(side), "panel"), spacing=0)
        body.setStretch(0, 1)
        self.setLayout(body)

    def _refresh(self) -> None:
        catalog = self._draft.catalog
        self.obsolete_keys.setText(catalog.obsolete_keys_notice)
        self._notice.setVisible(bool(catalog.obsolete_keys))
        self.add_menu.clear()
        for category, noun in CATEGORIES.items():
            if category != "helms" or Offer.of(catalog).shows(Topic.HELMS):
                self.add_menu.addAction(f"New {noun}…", partial(self._start_form, category))
        self.tree.refresh()
        self._inspect()

    def _start_form(self, category: str) -> None:
        self.form_requested.emit(new_part_draft(Offer.of(self._draft.catalog), category))

    def _inspect(self) -> None:
        self.inspector.show_key(self.tree.key)

    def _filter(self) -> None:
        filters = self.changed_only.isChecked(), self.switches_only.isChecked()
        found = self.tree.apply_filter(self.search.text(), *filters)
        marks = "     ".join(legend(mark_of(HOUSE) + mark_of(GM)))
        self._footer.setText(marks if found else NO_MATCH)

    def _edit_chosen(self) -> None:
        if self.tree.key in self._draft.settings:
            self.inspector.editor.take_focus()

    def _leave_value(self) -> None:
        """Move the focus back to the list, unless the value was refused."""
        self.inspector.editor.finish_typing()
        if self.inspector.error.isHidden():
            self.tree.setFocus()
        else:
            self._edit_chosen()
