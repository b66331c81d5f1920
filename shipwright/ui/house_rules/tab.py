"""The Custom rules tab: the file in force, above its settings or the form for one part."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import MappingProxyType

from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QSizePolicy, QWidget

from shipwright.core.words import listed, quoted
from shipwright.design.catalog.house_rules import UNNAMED, HouseRules
from shipwright.design.catalog.sources import Key
from shipwright.design.choices.design import Design
from shipwright.design.custom_rules.part_draft import PartDraft
from shipwright.design.ids import LONGEST_NAME
from shipwright.storage.house_rules import ready_made_titles
from shipwright.ui import prompts
from shipwright.ui.house_rules.draft import HOUSE_RULES, PLAIN, HouseRulesDraft
from shipwright.ui.house_rules.part_form import PartForm
from shipwright.ui.house_rules.settings_page import SettingsPage
from shipwright.ui.tab import Command, Commands, Tab
from shipwright.ui.widgets.inputs import leave_undo_to_the_menu
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import button, label, menu_text
from shipwright.ui.workspace import Workspace

NAME_WIDTH = 220


class HouseRulesTab(Tab):
    command_texts = MappingProxyType(
        {Command.NEW: "&New custom rules", Command.FIND: "&Find a setting"}
    )

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.draft = HouseRulesDraft(workspace, self)
        self.document = self.draft.document
        self.name = QLineEdit(maxLength=LONGEST_NAME, placeholderText=PLAIN)
        self.page = SettingsPage(self.draft)
        self.form: PartForm | None = None
        self._file = label(role="muted")
        self._plain = button("Use no custom rules", self.use_plain_catalog)
        self.ready_made = QMenu(self)
        self._ready_made = QPushButton("Ready-made")
        self._rules = panel(column(self._file_bar(), self.page, spacing=0))
        self._pages = column(self._rules)
        self.setLayout(self._pages)
        self.set_document(self.document)

        self.name.setAccessibleName("Name of these custom rules")
        leave_undo_to_the_menu(self.name)
        self.name.editingFinished.connect(self._finish_typing)
        self.page.form_requested.connect(self._open_form)
        self.draft.changed.connect(self._show_name)
        self.document.state_changed.connect(self._name_file)
        workspace.view_changed.connect(self._offer_ready_made)
        self._offer_ready_made()
        self._show_name()
        self._name_file()
        self.first_focus = self.page.search

    def commands(self) -> Commands:
        commands = super().commands()
        if self.form:  # to save is to keep the part; nothing else may happen behind the form
            saves = (Command.SAVE, Command.SAVE_AS)
            return {each: partial(self._after_keeping, commands[each]) for each in saves}
        commands |= {Command.NEW: self.new, Command.FIND: self.page.search.setFocus}
        return {command: partial(self._after_typing, run) for command, run in commands.items()}

    def receive(self, item: object) -> None:
        """Put custom rules in force, or add the parts that a design embeds."""
        if self.form and isinstance(item, HouseRules | Design) and not self.form.leave():
            return
        if isinstance(item, HouseRules) and self.document.may_discard():
            self.document.replace(item, unsaved=bool(item))
        elif isinstance(item, Design):
            with self.workspace.reporting():
                self._adopt(item)

    def open_file(self, path: Path) -> None:
        if self.form is None or self.form.leave():
            super().open_file(path)

    def may_close(self) -> bool:
        self._finish_typing()
        return (self.form is None or self.form.leave()) and super().may_close()

    def new(self) -> None:
        if self.document.may_discard():
            self.document.replace(HouseRules(UNNAMED))
            self.name.setFocus()
            self.name.selectAll()

    def choose_file(self) -> None:
        path = self.document.path
        folder = path.parent if path else self.workspace.folders.documents
        if chosen := prompts.path_to_open(self, folder, "Custom rules", [HOUSE_RULES.suffix]):
            self.open_file(chosen)

    def use_plain_catalog(self) -> None:
        """Stop using custom rules."""
        if self.document.may_discard():
            self.document.replace(HouseRules())

    def _file_bar(self) -> QWidget:
        self.name.setFixedWidth(NAME_WIDTH)
        self._file.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._ready_made.setMenu(self.ready_made)
        for path, title in ready_made_titles().items():
            self.ready_made.addAction(menu_text(title), partial(self.open_file, path))
        actions = {
            "New": self.new,
            "Open…": self.choose_file,
            "Save": self.document.save,
            "Save as…": self.document.save_as,
        }
        buttons = [button(text, partial(self._after_typing, run)) for text, run in actions.items()]
        bar = row(
            label("In use", "strong"),
            self.name,
            self._file,
            *buttons,
            self._ready_made,
            self._plain,
            margin=12,
        )
        bar.setStretchFactor(self._file, 1)
        return panel(bar, "header")

    def _offer_ready_made(self) -> None:
        """Show the ready-made rules only when both books are played: they mix the two."""
        self._ready_made.setVisible(not self.ready_made.isEmpty() and not self.workspace.book)

    def _after_typing(self, run: Callable[[], object]) -> None:
        """Enter what is being typed, and then run a command. A shortcut moves no focus."""
        self._finish_typing()
        run()

    def _after_keeping(self, run: Callable[[], object]) -> None:
        if self.form is None or self.form.keep():
            run()

    def _finish_typing(self) -> None:
        self.page.inspector.editor.finish_typing()
        if self.name.isModified():
            self.name.setModified(False)
            self.draft.rename(self.name.text())
            self._show_name()

    def _show_name(self) -> None:
        self.name.setText(self.draft.house.title)

    def _name_file(self) -> None:
        document = self.document
        text = "No file yet" if document.value else ""
        if document.path:
            text = document.path.name
        self._file.setText(f"{text} · unsaved changes" if document.dirty and text else text)
        self._plain.setEnabled(bool(document.value or document.path))

    def _adopt(self, design: Design) -> None:
        if keys := self.draft.adopt(design):
            parts = filter(None, map(self.draft.catalog.part_at, keys))
            self.page.show_part(keys[0])
            self.workspace.tell(
                f"Added {listed(quoted(part.name) for part in parts)} to your custom rules.",
                ("Save the rules", self.document.save),
            )

    def _open_form(self, part_draft: PartDraft) -> None:
        self._finish_typing()
        with self.workspace.reporting():
            self.form = PartForm(self.draft, part_draft)
            self.form.closed.connect(self._close_form)
            self._rules.hide()
            self._pages.addWidget(self.form)
            self.form.show()
            self.form.take_focus()
            self.commands_changed.emit()

    def _close_form(self, part: Key | None) -> None:
        form, self.form = self.form, None
        if form:
            form.hide()
            form.deleteLater()
        self._rules.show()
        self.page.add.setFocus()
        if part:
            self.page.show_part(tuple(part))
        self.commands_changed.emit()
