"""The main window: a frame around the tabs."""

import os
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QMargins, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenuBar, QWidget

from shipwright.rules.registry import load_catalog
from shipwright.storage import campaigns
from shipwright.ui import contents, recovery, theme
from shipwright.ui.book_choice import ask_for_book
from shipwright.ui.document import Document
from shipwright.ui.folders import APP_NAME
from shipwright.ui.header import Header
from shipwright.ui.menus import Menus
from shipwright.ui.tab import Command, Tab
from shipwright.ui.unsaved_work import offer_recovery, offer_to_save_all
from shipwright.ui.widgets.layout import column, panel
from shipwright.ui.widgets.marks import raise_marks
from shipwright.ui.widgets.messages import MessageStrip
from shipwright.ui.workspace import DESIGN_TAB, Message, Workspace

GEOMETRY = "window/geometry"
RETRY_MILLISECONDS = 200
FIRST_SIZE = QSize(1280, 720)
FRAME = QMargins(0, 32, 0, 0)  # for the title bar, whose height is not known until it is shown
# Where a command goes when the tab in front has no use for it. That tab `receive`s it first.
FALLBACKS = {Command.NEW: DESIGN_TAB, Command.FIND: DESIGN_TAB, Command.PRINT: contents.SHEETS_TAB}


class MainWindow(QMainWindow):
    closed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        raise_marks()
        super().__init__()
        self._entries = {entry.title: entry for entry in contents.TABS}
        self.setWindowIcon(theme.icon("shipwright"))
        self.setAcceptDrops(True)
        self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize().shrunkBy(FRAME)))
        if isinstance(geometry := workspace.settings.value(GEOMETRY), QByteArray):
            self.restoreGeometry(geometry)
        self._fill(workspace)
        # Last, because a style sheet is applied afresh each time that a widget gets a parent.
        theme.apply_theme(theme.chosen_theme(workspace.settings))

    def _fill(self, workspace: Workspace) -> None:
        """Make the menus and tabs for one campaign."""
        self.workspace = workspace
        self.menus = Menus(workspace, self)
        self._tabs: dict[str, Tab] = {}
        self._page_layout = column()  # in a stack, hidden tabs would set the least size too
        self._pages = panel(self._page_layout)
        self._header = Header(workspace, self._entries)
        self._bar = self._header.bar
        whole = column(self._header, spacing=0)
        whole.addWidget(self._pages, stretch=1)
        self._whole = panel(whole)
        self.setCentralWidget(self._whole)
        self.messages = MessageStrip(self._whole)

        self._bar.currentChanged.connect(self._bring_forward)
        self.menus.commanded.connect(self.run)
        workspace.told.connect(self._show_message)
        workspace.withdrawn.connect(self._withdraw)
        workspace.file_requested.connect(self.open_path)
        workspace.tab_requested.connect(self.show_tab)
        workspace.tab_needed.connect(self.tab)
        self.tab(DESIGN_TAB)  # other tabs and dialogs use its ship
        if workspace.campaign.has_history:
            self.show_tab(contents.CAMPAIGN_TAB)
        else:
            self._bring_forward(0)
        workspace.campaign_changed.connect(self._follow_front_tab)
        workspace.warn_of_unread_files()

    def switch_to(self, folder: Path) -> None:
        """Open another campaign. Every tab, dialog and message of this one goes."""
        folder = Path(os.path.normpath(folder.absolute()))
        if folder == self.workspace.campaign.folder or not self._may_close():
            return
        old = self.workspace
        self._close_campaign()
        old.blockSignals(True)
        direct = Qt.FindChildOption.FindDirectChildrenOnly
        dialogs = [each for each in self.findChildren(QWidget, options=direct) if each.isWindow()]
        self.takeCentralWidget()
        for widget in (*dialogs, self._whole):
            widget.hide()
            widget.setParent(None)  # so that its documents are no longer this window's
            widget.deleteLater()
        self.menus.deleteLater()
        self.setMenuBar(QMenuBar())
        self._fill(Workspace(old.home, load_catalog(), folder))
        ask_for_book(self.workspace)
        self.offer_recovery()

    @property
    def front(self) -> Tab:
        """The tab that is showing."""
        return self.tab(contents.TABS[self._bar.currentIndex()].title)

    def tab(self, title: str) -> Tab:
        """Return a tab, and build it if this is its first use."""
        if title not in self._tabs:
            tab: Tab = contents.load(self._entries[title].target)(self.workspace)
            self._tabs[title] = tab
            tab.hide()
            self._page_layout.addWidget(tab)
            tab.commands_changed.connect(self._follow_front_tab)
        return self._tabs[title]

    def show_tab(self, title: str, item: object = None) -> Tab:
        """Bring a tab to the front, and pass any item to its `receive`."""
        index = list(self._entries).index(title)
        self._header.offer_tab(index)
        self._bar.setCurrentIndex(index)
        if item is not None:
            self.tab(title).receive(item)
        return self.tab(title)

    def run(self, command: Command) -> None:
        """Run a menu command in the tab in front, or else in its fallback tab."""
        if command not in self.front.commands() and command in FALLBACKS:
            self.show_tab(FALLBACKS[command], command)
        if action := self.front.commands().get(command):
            with self.workspace.reporting():
                action()

    def open_path(self, path: Path) -> None:
        """Open any Shipwright file, or switch to a campaign's folder."""
        suffix = recovery.kind_suffix(path)
        with self.workspace.reporting():
            if os.path.isdir(path):  # noqa: PTH112 - unlike `Path.is_dir`, it never raises
                self.switch_to(path)
            elif suffix == campaigns.SUFFIX and os.path.lexists(path):
                self.switch_to(path.parent)
            elif opener := contents.OPENERS.get(suffix):
                contents.load(opener)(self.workspace, self, path)
            else:
                self.show_tab(contents.tab_for(suffix).title).open_file(path)

    def open_from_desktop(self, path: Path) -> None:
        """Raise the window, and open a file later, so that a prompt cannot block the sender."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        QTimer.singleShot(0, self, partial(self._open_when_free, path))

    def offer_recovery(self) -> None:
        offer_recovery(self.workspace, self)

    def autosave(self) -> None:
        """Write every document's autosave now."""
        for document in self.findChildren(Document):
            document.autosave()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._may_close():
            self.shut_down()
        else:
            event.ignore()

    def shut_down(self) -> None:
        """Close the campaign and release its locks, without asking about unsaved work."""
        self._close_campaign()
        self.closed.emit()

    def _may_close(self) -> bool:
        """Ask about all the unsaved work. False if the user would rather keep it open."""
        if not offer_to_save_all(self.workspace, self):
            return False
        for title in self._entries:  # an answer for one tab may build a later one, and change it
            if not (tab := self._tabs.get(title)):
                continue
            if tab.dirty or any(document.dirty for document in tab.documents):
                self.show_tab(title)
            if not tab.may_close():
                return False
        return True

    def _close_campaign(self) -> None:
        for tab in self._tabs.values():
            tab.stop()
            tab.blockSignals(True)  # a dying undo stack still reports changes
        for document in self.findChildren(Document):
            document.close()
        self.workspace.settings.setValue(GEOMETRY, self.saveGeometry())
        self.workspace.close()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.open_from_desktop(Path(url.toLocalFile()))
        event.acceptProposedAction()

    def _open_when_free(self, path: Path) -> None:
        if QApplication.activeModalWidget():  # its question is about what is open now
            QTimer.singleShot(RETRY_MILLISECONDS, self, partial(self._open_when_free, path))
        else:
            self.open_path(path)

    def _bring_forward(self, _index: int) -> None:
        tab, by_arrow_keys = self.front, self._bar.hasFocus()
        if not by_arrow_keys:
            self._pages.setFocus()  # off the old tab, or Qt would pass it to just any field
        for other in self._tabs.values():
            if other is not tab:
                other.hide()
        tab.show()
        if self.focusWidget() is self._pages:
            (tab.first_focus or tab).setFocus()
        self._follow_front_tab()

    def _follow_front_tab(self) -> None:
        if not (tab := self._tabs.get(contents.TABS[self._bar.currentIndex()].title)):
            return  # it is still being built
        self.menus.follow(tab, FALLBACKS)
        names = filter(None, (tab.caption, self.workspace.campaign.name.strip(), APP_NAME))
        first, *rest = (name.replace("[*]", "[*][*]") for name in names)
        self.setWindowTitle(" – ".join([f"{first}[*]", *rest]))  # Qt's mark for unsaved changes
        self.setWindowModified(tab.dirty)

    def _withdraw(self, topic: object, keep: Message | None = None) -> None:
        for message in self.messages.messages():
            if topic is not None and message.topic == topic and message != keep:
                self.messages.remove(message)

    def _show_message(self, message: Message) -> None:
        self._withdraw(message.topic, keep=message)
        if message.is_problem or message.buttons or message.stays:
            self.messages.add(message)
        else:
            self._header.remark(message.text)
