"""The main window: a frame around the tabs."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QMargins, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from shipwright.ui import contents, recovery, theme
from shipwright.ui.document import Document
from shipwright.ui.folders import APP_NAME
from shipwright.ui.header import Header
from shipwright.ui.house_rules.in_force import restore_house_rules
from shipwright.ui.menus import Menus
from shipwright.ui.offers import offer_to_save_all, offer_work_back
from shipwright.ui.tab import Command, Tab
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
    def __init__(self, workspace: Workspace) -> None:
        raise_marks()
        super().__init__()
        self.workspace = workspace
        self.menus = Menus(workspace, self)
        self.messages = MessageStrip()
        self._entries = {entry.title: entry for entry in contents.TABS}
        self._tabs: dict[str, Tab] = {}
        self._page_layout = column()  # in a stack, hidden tabs would set the least size too
        self._pages = panel(self._page_layout)
        self._header = Header(workspace, self._entries)
        self._bar = self._header.bar
        whole = column(self._header, self.messages, spacing=0)
        whole.addWidget(self._pages, stretch=1)
        self.setCentralWidget(panel(whole))
        self.setWindowIcon(theme.icon("shipwright"))
        self.setAcceptDrops(True)
        self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize().shrunkBy(FRAME)))
        if isinstance(geometry := workspace.settings.value(GEOMETRY), QByteArray):
            self.restoreGeometry(geometry)

        self._bar.currentChanged.connect(self._bring_forward)
        self.menus.commanded.connect(self.run)
        workspace.told.connect(self._show_message)
        workspace.withdrawn.connect(self._withdraw)
        workspace.file_requested.connect(self.open_path)
        workspace.tab_requested.connect(self.show_tab)
        workspace.tab_needed.connect(self.tab)
        restore_house_rules(workspace)
        self._bring_forward(0)
        # Last, because a style sheet is applied afresh each time that a widget gets a parent.
        theme.apply_theme(theme.chosen_theme(workspace.settings))

    @property
    def front(self) -> Tab:
        return self.tab(contents.TABS[self._bar.currentIndex()].title)

    def tab(self, title: str) -> Tab:
        """Built when it is first needed."""
        if title not in self._tabs:
            tab: Tab = contents.load(self._entries[title].target)(self.workspace)
            self._tabs[title] = tab
            tab.hide()
            self._page_layout.addWidget(tab)
            tab.commands_changed.connect(self._follow_front_tab)
        return self._tabs[title]

    def show_tab(self, title: str, item: object = None) -> Tab:
        self._bar.setCurrentIndex(list(self._entries).index(title))
        if item is not None:
            self.tab(title).receive(item)
        return self.tab(title)

    def run(self, command: Command) -> None:
        if command not in self.front.commands() and command in FALLBACKS:
            self.show_tab(FALLBACKS[command], command)
        if action := self.front.commands().get(command):
            with self.workspace.reporting():
                action()

    def open_path(self, path: Path) -> None:
        suffix = recovery.kind_suffix(path)
        with self.workspace.reporting():
            if opener := contents.OPENERS.get(suffix):
                contents.load(opener)(self.workspace, self, path)
            else:
                self.show_tab(contents.tab_for(suffix).title).open_file(path)

    def welcome(self, path: Path) -> None:
        """Open a file from the desktop: later, so that a prompt cannot hold up whoever sent it."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        QTimer.singleShot(0, self, partial(self._open_when_free, path))

    def offer_abandoned_work(self) -> None:
        offer_work_back(self.workspace, self)

    def autosave(self) -> None:
        for document in self.findChildren(Document):
            document.autosave()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not offer_to_save_all(self.workspace, self):
            event.ignore()
            return
        for title, tab in list(self._tabs.items()):
            if tab.dirty or any(document.dirty for document in tab.documents):
                self.show_tab(title)
            if not tab.may_close():
                event.ignore()
                return
        self.shut_down()

    def shut_down(self) -> None:
        """Let go of everything, without a question."""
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
                self.welcome(Path(url.toLocalFile()))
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
        tab = self.front
        self.menus.follow(tab, FALLBACKS)
        caption = tab.caption.replace("[*]", "[*][*]")  # Qt's mark for unsaved changes
        self.setWindowTitle(f"{caption}[*] – {APP_NAME}" if caption else f"{APP_NAME}[*]")
        self.setWindowModified(tab.dirty)

    def _withdraw(self, topic: object, keep: Message | None = None) -> None:
        for message in self.messages.messages():
            if topic is not None and message.topic == topic and message != keep:
                self.messages.remove(message)

    def _show_message(self, message: Message) -> None:
        self._withdraw(message.topic, keep=message)
        if message.is_problem or message.buttons:
            self.messages.add(message)
        else:
            self._header.remark(message.text)
