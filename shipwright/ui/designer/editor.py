"""The column of choices: the ship's name over a few pages of fields."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy, QStackedWidget, QTabBar, QWidget

from shipwright.core.words import quoted
from shipwright.ui.contents import load
from shipwright.ui.designer.draft import DesignDraft
from shipwright.ui.designer.page import MARGIN, DesignPage
from shipwright.ui.widgets.form import show_text, text_field
from shipwright.ui.widgets.layout import column, panel, row, scrolling
from shipwright.ui.widgets.text import button, label, set_role, set_tooltip

PAGES = {  # each is imported when it is first turned to
    "Ship": "designer.hull_page:HullPage",
    "Weapons": "designer.weapons_page:WeaponsPage",
    "Crew": "designer.crew_page:CrewPage",
    "Looks": "designer.looks_page:LooksPage",
    "Notes": "designer.notes_page:NotesPage",
}
SHORT_NAME = 18  # letters that fit in the largest type


class Editor(QWidget):
    def __init__(self, draft: DesignDraft) -> None:
        super().__init__()
        self._draft = draft
        self._built: dict[int, tuple[DesignPage, QWidget]] = {}
        self._built_for: tuple[object, ...] = ()
        self.name = text_field("Name", self._rename)
        set_tooltip(self.name, "Click to change the name")
        self._status = label(role="small")
        self._status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._status.setIndent(5)
        self._save = button("Save", draft.document.save)
        self.ships_button = QPushButton("Ship list")  # for a narrow window
        set_role(self.ships_button, "quiet")
        self.ships_button.setCheckable(True)
        set_tooltip(self.ships_button, "Show the list of ships in place of the deck plan")
        self._bar = QTabBar(expanding=False)
        self._bar.setAccessibleName("Pages")
        self._bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for title in PAGES:
            self._bar.addTab(title)
        self._pages = QStackedWidget()
        status = row(self._status, self.ships_button)
        status.setStretch(0, 1)
        top = column(column(row(self.name, self._save), status, spacing=0), self._bar)
        top.setContentsMargins(MARGIN - 5, 10, MARGIN, 0)
        self.setLayout(column(panel(top, "header"), self._pages, spacing=0))

        self._bar.currentChanged.connect(self._turn_page)
        self.name.editingFinished.connect(lambda: self.name.setCursorPosition(0))
        draft.changed.connect(self._show_ship)
        draft.document.state_changed.connect(self._show_state)

    def _rename(self, name: str) -> None:
        self._draft.choose("name", "name", name=name)

    def _show_ship(self) -> None:
        ship = self._draft.ship
        show_text(self.name, ship.design.name, ship.hull_name)
        set_role(self.name, "title" if len(ship.name) <= SHORT_NAME else "subtitle")
        if self._built_for != self._draft.basis:
            self._built_for = self._draft.basis
            for index in [index for index in self._built if index]:  # the first suits them all
                _, area = self._built.pop(index)
                self._pages.removeWidget(area)
                area.deleteLater()
        self._show_page()

    def _turn_page(self) -> None:
        if field := self._pages.focusWidget():
            field.clearFocus()  # or Qt hands it to the next page's first field, unasked
        self._show_page()

    def _show_page(self) -> None:
        index = self._bar.currentIndex()
        if index not in self._built:
            new = load(list(PAGES.values())[index])(self._draft)
            self._built[index] = (new, scrolling(new))
            self._pages.addWidget(self._built[index][1])
        page, area = self._built[index]
        page.show_ship(self._draft.ship)
        self._pages.setCurrentWidget(area)

    def _show_state(self) -> None:
        document = self._draft.document
        if self._draft.workspace.refitting:
            status = "Refit not paid for yet" if document.dirty else "One of the party’s ships"
        elif document.dirty:
            status = "Unsaved changes"
        elif document.path is None:
            status = "Not saved yet"
        elif document.is_template:
            status = "Ready-made: saving makes your own copy"
        else:
            status = f"Saved as {quoted(document.path.name, 30)}"
        self._status.setText(status)
        set_tooltip(self._status, "" if document.is_template else str(document.path or ""))
        set_role(self._save, "primary" if document.dirty else "")
