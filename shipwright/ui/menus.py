"""The menu bar."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QWidget

from shipwright.campaign.campaign import UNNAMED
from shipwright.core.words import shortened
from shipwright.storage import campaigns
from shipwright.ui import contents, prompts, theme
from shipwright.ui.book_choice import book_choices
from shipwright.ui.keys import IS_MAC
from shipwright.ui.tab import Command, Tab
from shipwright.ui.widgets.text import menu_text
from shipwright.ui.workspace import Workspace

Key = QKeySequence.StandardKey
Role = QAction.MenuRole
LONGEST_ITEM = 60
# Qt knows these by their texts, on a Mac.
CLIPBOARD = (
    ("Cut", Key.Cut, "cut"),
    ("Copy", Key.Copy, "copy"),
    ("Paste", Key.Paste, "paste"),
    ("Select All", Key.SelectAll, "selectAll"),
)


class Menus(QObject):
    commanded = Signal(Command)

    def __init__(self, workspace: Workspace, window: QMainWindow) -> None:
        super().__init__(window)
        self.actions: dict[Command, QAction] = {}
        self._texts: dict[Command, str] = {}
        self._workspace, self._window = workspace, window
        names = ("File", "Edit", "View", "Tools", "Window", "Help")
        menus = {name: window.menuBar().addMenu(f"&{name}") for name in names}
        self._fill_file(menus["File"])
        self._fill_edit(menus["Edit"])
        self._fill_view(menus["View"])
        if IS_MAC:  # elsewhere the menu is empty, and so hidden
            self._fill_window(menus["Window"])
        for entry in contents.MENU_ENTRIES:
            action = self._add(
                menus[entry.menu], entry.text, partial(self._run, entry), entry.shortcut
            )
            if entry is contents.ABOUT:
                action.setMenuRole(Role.AboutRole)
        menus["File"].addSeparator()
        self._add(menus["File"], "&Quit", window.close, "Ctrl+Q").setMenuRole(Role.QuitRole)
        for menu in menus.values():
            menu.menuAction().setVisible(not menu.isEmpty())

    def follow(self, tab: Tab, elsewhere: Collection[Command]) -> None:
        """Enable and name the commands for the tab in front. `elsewhere` are always enabled."""
        possible, texts = tab.commands(), self._texts | dict(tab.command_texts)
        if stack := tab.undo_stack:
            texts[Command.UNDO] += f" {stack.undoText()}"
            texts[Command.REDO] += f" {stack.redoText()}"
        for command, action in self.actions.items():
            action.setEnabled(command in possible or command in elsewhere)
            action.setText(texts[command].strip())

    def _add(self, menu: QMenu, text: str, run: Callable[[], object], *keys: Key | str) -> QAction:
        action = menu.addAction(text)
        action.setMenuRole(Role.NoRole)  # or a Mac takes "Copy ship as text" for its Copy
        bindings = (
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            for key in keys
        )
        action.setShortcuts(list({k.toString(): k for each in bindings for k in each}.values()))
        action.triggered.connect(lambda: run())
        return action

    def _command(self, menu: QMenu, text: str, command: Command, *keys: Key | str) -> None:
        self._texts[command] = text
        self.actions[command] = self._add(menu, text, partial(self.commanded.emit, command), *keys)

    def _fill_file(self, menu: QMenu) -> None:
        self._command(menu, "&New ship", Command.NEW, Key.New)
        self._add(menu, "&Open…", self._open, Key.Open)
        self._recent = menu.addMenu("Open &recent")
        self._recent.aboutToShow.connect(self._fill_recent)
        self._command(menu, "&Duplicate", Command.DUPLICATE, "Ctrl+D")
        menu.addSeparator()
        self._command(menu, "&Save", Command.SAVE, Key.Save)
        self._command(menu, "Save &as…", Command.SAVE_AS, "Ctrl+Shift+S")
        menu.addSeparator()
        for entry in (contents.NEW_CAMPAIGN, contents.OPEN_CAMPAIGN):
            self._add(menu, entry.text, partial(self._run, entry))
        self._campaigns = menu.addMenu("S&witch campaign")
        self._campaigns.aboutToShow.connect(self._fill_campaigns)
        menu.addSeparator()
        self._command(menu, "&Print…", Command.PRINT, Key.Print)

    def _fill_edit(self, menu: QMenu) -> None:
        self._command(menu, "&Undo", Command.UNDO, Key.Undo)
        self._command(menu, "&Redo", Command.REDO, Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
        menu.addSeparator()
        if IS_MAC:  # a Mac's file dialogs take their keys from these
            for text, key, method in CLIPBOARD:
                self._add(menu, text, partial(_tell_focus, method), key).setMenuRole(
                    Role.TextHeuristicRole
                )
            menu.addSeparator()
        self._command(menu, "&Find a ship", Command.FIND, Key.Find)
        menu.addSeparator()

    def _fill_view(self, menu: QMenu) -> None:
        for number, tab in enumerate(contents.TABS, 1):
            show = partial(self._workspace.show_tab, tab.title)
            self._add(menu, tab.title, show, f"Ctrl+{number}")
        menu.addSeparator()
        self._fill_books(menu.addMenu("&Rulebook"))
        marks = self._add(menu, "&Mark numbers that no book prints (†)", self._toggle_marks)
        marks.setCheckable(True)
        marks.setChecked(self._workspace.marks_shown)
        themes, group = menu.addMenu("&Theme"), QActionGroup(self)
        for choice in theme.Theme:
            action = self._add(themes, f"&{choice.title()}", partial(self._choose_theme, choice))
            action.setCheckable(True)
            action.setChecked(choice is theme.chosen_theme(self._workspace.settings))
            group.addAction(action)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)

    def _fill_window(self, menu: QMenu) -> None:
        def front() -> QWidget:
            return QApplication.activeWindow() or self._window

        self._add(menu, "Minimize", lambda: front().showMinimized(), "Ctrl+M")
        self._add(menu, "Close window", lambda: front().close(), "Ctrl+W")

    def _fill_books(self, menu: QMenu) -> None:
        workspace, group = self._workspace, QActionGroup(self)
        actions = {
            book: self._add(menu, menu_text(name), partial(workspace.choose_book, book))
            for book, name in book_choices(workspace).items()
        }
        for book, action in actions.items():
            action.setCheckable(True)
            action.setChecked(book == workspace.book)
            group.addAction(action)
        workspace.view_changed.connect(lambda: actions[workspace.book].setChecked(True))

    def _toggle_marks(self) -> None:
        self._workspace.show_marks(not self._workspace.marks_shown)

    def _fill_recent(self) -> None:
        self._recent.clear()
        recent = self._workspace.recent
        for path in recent.paths():
            text = menu_text(f"{path.name}  ({path.parent.name})")
            self._add(self._recent, text, partial(self._workspace.open_path, path))
        self._recent.addSeparator()
        self._add(self._recent, "Clear this list", recent.clear).setEnabled(bool(recent.paths()))

    def _fill_campaigns(self) -> None:
        self._campaigns.clear()
        workspace = self._workspace
        for folder in workspace.campaigns.folders():
            is_open = folder == workspace.campaign.folder
            name = (
                workspace.campaign.name if is_open else workspace.campaigns.keys(folder).get("name")
            )
            text = menu_text(shortened(name or UNNAMED, LONGEST_ITEM))
            action = self._add(self._campaigns, text, partial(workspace.open_path, folder))
            action.setCheckable(True)
            action.setChecked(is_open)

    def _open(self) -> None:
        recent = self._workspace.recent.paths()
        folder = recent[0].parent if recent else self._workspace.folders.documents
        suffixes = [*(each for tab in contents.TABS for each in tab.suffixes), *contents.OPENERS]
        suffixes.append(campaigns.SUFFIX)
        if path := prompts.path_to_open(self._window, folder, "Shipwright files", suffixes):
            self._workspace.open_path(path)

    def _run(self, entry: contents.MenuEntry) -> None:
        with self._workspace.reporting():
            contents.load(entry.target)(self._workspace, self._window)

    def _choose_theme(self, choice: theme.Theme) -> None:
        self._workspace.settings.setValue(theme.SETTING, choice.value)
        self._apply_theme()

    def _apply_theme(self) -> None:
        theme.apply_theme(theme.chosen_theme(self._workspace.settings))


def _tell_focus(method: str) -> None:
    if edit := getattr(QApplication.focusWidget(), method, None):
        edit()
