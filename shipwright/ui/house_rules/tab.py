"""The House rules tab: the file in force, the tree of settings, and the chosen one."""

from collections.abc import Callable
from functools import partial
from types import MappingProxyType

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSizePolicy, QWidget

from shipwright.core.figure import GM, HOUSE, legend, mark_of
from shipwright.design.house_rules import UNNAMED, HouseRules
from shipwright.design.ids import LONGEST_NAME
from shipwright.design.sources import Key
from shipwright.ui import prompts
from shipwright.ui.house_rules.draft import HOUSE_RULES, PLAIN, Draft
from shipwright.ui.house_rules.inspector import Inspector
from shipwright.ui.house_rules.tree import SettingsTree
from shipwright.ui.tab import Command, Commands, Tab
from shipwright.ui.widgets.inputs import leave_undo_to_the_menu
from shipwright.ui.widgets.layout import column, panel, row, scrolling
from shipwright.ui.widgets.text import button, label
from shipwright.ui.workspace import Workspace

INSPECTOR_WIDTH = 380
NAME_WIDTH = 260


class HouseRulesTab(Tab):
    command_texts = MappingProxyType(
        {Command.NEW: "&New house rules", Command.FIND: "&Find a setting"}
    )

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.draft = Draft(workspace, self)
        self.document = self.draft.document
        self.set_document(self.document)
        self.name = QLineEdit(maxLength=LONGEST_NAME, placeholderText=PLAIN)
        self.search = QLineEdit(
            placeholderText="Search, such as: cog price", clearButtonEnabled=True
        )
        self.changed_only = QCheckBox("&Changed only")
        self.switches_only = QCheckBox("&Switches only")
        self.tree = SettingsTree(self.draft)
        self.inspector = Inspector(self.draft)
        self._file = label(role="muted")
        self._footer = label(role="small")
        self._plain = button("Use the plain catalog", self.use_plain_catalog)
        side = scrolling(self.inspector)
        side.setFixedWidth(INSPECTOR_WIDTH)
        side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        filters = row(self.search, self.changed_only, self.switches_only, spacing=14)
        listing = column(filters, self.tree, self._footer, margin=12)
        body = row(listing, panel(column(side), "panel"), spacing=0)
        body.setStretch(0, 1)
        self.setLayout(column(self._file_bar(), body, spacing=0))

        self.name.setAccessibleName("Name of these house rules")
        self.search.setAccessibleName("Search the settings")
        leave_undo_to_the_menu(self.name)
        self.name.editingFinished.connect(self._finish_typing)
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(self._edit_chosen)
        self.changed_only.toggled.connect(self._narrow)
        self.switches_only.toggled.connect(self._narrow)
        self.tree.chosen.connect(self._inspect)
        self.tree.itemActivated.connect(self._edit_chosen)
        self.inspector.editor.text.returnPressed.connect(self._leave_value)
        self.inspector.copied.connect(self._show_copy)
        self.draft.changed.connect(self._refresh)
        self.document.replaced.connect(self._narrow)
        self.document.state_changed.connect(self._name_file)
        self._refresh()
        self._narrow()
        self._name_file()
        self.first_focus = self.search

    def commands(self) -> Commands:
        own: Commands = {Command.NEW: self.new, Command.FIND: self.search.setFocus}
        commands = super().commands() | own
        return {command: partial(self._after_typing, run) for command, run in commands.items()}

    def receive(self, item: object) -> None:
        if isinstance(item, HouseRules) and self.document.may_discard():
            self.document.replace(item, unsaved=bool(item))

    def may_close(self) -> bool:
        self._finish_typing()
        return super().may_close()

    def new(self) -> None:
        if self.document.may_discard():
            self.document.replace(HouseRules(UNNAMED))
            self.name.setFocus()
            self.name.selectAll()

    def choose_file(self) -> None:
        path = self.document.path
        folder = path.parent if path else self.workspace.folders.documents
        if chosen := prompts.path_to_open(self, folder, "House rules", [HOUSE_RULES.suffix]):
            self.open_file(chosen)

    def use_plain_catalog(self) -> None:
        if self.document.may_discard():
            self.document.replace(HouseRules())

    def _file_bar(self) -> QWidget:
        self.name.setFixedWidth(NAME_WIDTH)
        self._file.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        actions = {
            "New": self.new,
            "Open…": self.choose_file,
            "Save": self.document.save,
            "Save as…": self.document.save_as,
        }
        buttons = [button(text, partial(self._after_typing, run)) for text, run in actions.items()]
        bar = row(
            label("In force", "strong"), self.name, self._file, *buttons, self._plain, margin=12
        )
        bar.setStretchFactor(self._file, 1)
        return panel(bar, "header")

    def _after_typing(self, run: Callable[[], object]) -> None:
        """A shortcut moves no focus, so what is being typed has not been entered yet."""
        self._finish_typing()
        run()

    def _finish_typing(self) -> None:
        self.inspector.editor.finish_typing()
        if self.name.isModified():
            self.name.setModified(False)
            self.draft.rename(self.name.text())
            self.name.setText(self.draft.house.title)

    def _refresh(self) -> None:
        self.name.setText(self.draft.house.title)
        self.tree.refresh()
        self._inspect()

    def _inspect(self) -> None:
        self.inspector.show_key(self.tree.key)

    def _narrow(self) -> None:
        filters = self.changed_only.isChecked(), self.switches_only.isChecked()
        found = self.tree.narrow(self.search.text(), *filters)
        nothing = "No setting matches. Try fewer words, or untick the boxes above."
        self._footer.setText(
            "     ".join(legend(mark_of(HOUSE) + mark_of(GM))) if found else nothing
        )

    def _name_file(self) -> None:
        document = self.document
        text = document.path.name if document.path else "No file yet" if document.value else ""
        self._file.setText(f"{text} · unsaved changes" if document.dirty and text else text)
        self._plain.setEnabled(bool(document.value or document.path))

    def _edit_chosen(self) -> None:
        if self.tree.key in self.draft.settings:
            self.inspector.editor.take_focus()

    def _leave_value(self) -> None:
        """Back to the list, ready for the next setting, unless the value was refused."""
        self._finish_typing()
        if self.inspector.error.isHidden():
            self.tree.setFocus()
        else:
            self._edit_chosen()

    def _show_copy(self, part: Key) -> None:
        """A copy has no price, so that is the first thing to fill in."""
        self.search.clear()
        self.changed_only.setChecked(False)
        self.switches_only.setChecked(False)
        self.tree.choose((*part, "price"))
        self.tree.scrollToItem(self.tree.rows[part], self.tree.ScrollHint.PositionAtTop)
        self._edit_chosen()
