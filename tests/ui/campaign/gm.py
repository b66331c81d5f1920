"""A GM who runs campaigns through the window."""

from PySide6.QtWidgets import QApplication, QLabel

from shipwright.ui.library import ENTRY_ROLE, Shelf
from tests.campaign.support import fleet_of
from tests.ui.player import Player


class Gm(Player):
    @property
    def workspace(self):
        return self.window.workspace

    @property
    def campaign(self):
        return self.workspace.campaign

    @property
    def setup(self):
        return self.window.tab("Combat").setup

    @property
    def names_in_the_set_up(self):
        return [vessel.name for vessel in self.setup.draft.deployment.start.vessels]

    def start_campaign(self, name, book):
        self.menu_item("New campaign…").trigger()
        dialog = QApplication.activeModalWidget()
        dialog.name.setText(name)
        dialog.book.setCurrentIndex(dialog.book.findText(book))
        self.click("Create")
        self.settle()

    def switch_to(self, name):
        self.menu_item("Switch campaign").menu().aboutToShow.emit()
        self.menu_item(name).trigger()
        self.settle()

    def settle(self):
        self.workspace.library.fill()
        self.window.activateWindow()
        QApplication.processEvents()

    def own(self, *ships, treasury=5000):
        self.workspace.edit_fleet("start", lambda _: fleet_of(*ships, treasury=treasury))

    def choose(self, name, shelf=Shelf.FLEET):
        """Click a ship in the list of the tab in front."""
        view = self.ships.list
        index = view.model().index(0, 0)
        while not (
            (entry := index.data(ENTRY_ROLE)) and (entry.name, entry.shelf) == (name, shelf)
        ):
            index = view.indexBelow(index)
            assert index.isValid(), name
        view.clicked.emit(index)

    def refit(self, name, **choices):
        self.turn_to("Design")
        self.choose(name)
        self.window.front.draft.choose("refit", **choices)
        self.click("Pay and refit")

    def send(self):
        self.turn_to("Fleet")
        self.click("Send all")

    def fight(self):
        """Play the set-up out, with the first seed that the party's ship comes through."""
        for seed in range(1, 40):
            self.setup.options.seed.setValue(seed)
            battle = self.setup.new_battle()
            battle.play_out()
            if battle.fight.vessels[0].out in (None, "escaped"):
                self.workspace.show_tab("Combat", battle)
                return battle
        raise AssertionError("The party's ship is always lost")

    def bring_home(self):
        self.click("Bring it home")
        for card in self.window.front.homecoming.cards:
            card.fate.setCurrentIndex(card.fate.findText("Release her"))
            card.fate.activated.emit(card.fate.currentIndex())
        self.click("Bring it home")

    def words_on_every_tab(self):
        words = []
        for title in ("Design", "Combat", "Fleet", "Custom rules", "Campaign"):
            self.window.show_tab(title)
            words += [self.window.windowTitle(), *(each.text() for each in self.shown(QLabel))]
        words += [entry.name for entry in self.workspace.library.entries()]
        words += [*self.workspace.catalog.hulls, *self.workspace.catalog.weapons]
        words += [str(path.name) for path in self.workspace.recent.paths()]
        return " ".join([*words, self.campaign.notes, *self.messages])
