"""The set-up's left column: the list of ships and, with the scene, its forms."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget, QWidget

from shipwright.ui.combat.setup.details import Details
from shipwright.ui.combat.setup.draft import EncounterDraft
from shipwright.ui.combat.setup.scene_form import SceneForm
from shipwright.ui.widgets.layout import column, panel, scrolling
from shipwright.ui.widgets.ship_chooser import ShipChooser
from shipwright.ui.widgets.text import button, set_role

WIDTH = 244


class LeftColumn(QTabWidget):
    def __init__(self, draft: EncounterDraft) -> None:
        super().__init__(documentMode=True)
        self._draft = draft
        self.chooser = ShipChooser(draft.workspace, with_foes=True)
        self.new_creature = button("New creature…", draft.open_creature)
        self.scene, self.details = SceneForm(draft), Details(draft)
        self._ships = panel(column(self.chooser, self.new_creature, margin=10), "panel")
        self.new_creature.hide()
        self._details = _scrolling(self.details)
        self.addTab(self._ships, "Ships")
        self.addTab(_scrolling(self.scene), "Scene")
        self.addTab(self._details, "Details")
        self.setFixedWidth(WIDTH)
        # The usual proxy is its tab bar, which would stop Tab while it is hidden.
        self.setFocusProxy(None)  # type: ignore[arg-type]
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # Otherwise, on some desktops, one click adds two ships.
        self.setStyleSheet("QAbstractItemView { activate-on-singleclick: 0 }")
        set_role(self, "panel")

        self.chooser.foes.toggled.connect(self.new_creature.setVisible)
        self.chooser.clicked.connect(draft.add)
        self.chooser.activated.connect(draft.add)
        draft.picked.connect(lambda: self.setCurrentWidget(self._details))
        draft.wants_ships.connect(self.show_ships)
        draft.document.replaced.connect(self.show_ships)

    def refresh(self) -> None:
        self.tabBar().setVisible(self._draft.shows_scene)
        if self._draft.shows_scene:
            self.scene.refresh()
            self.details.refresh()
        else:
            self.show_ships()

    def show_ships(self) -> None:
        self.setCurrentWidget(self._ships)

    def start_search(self) -> None:
        self.show_ships()
        self.chooser.start_search()


def _scrolling(form: QWidget) -> QWidget:
    return scrolling(panel(column(form), "panel"))
