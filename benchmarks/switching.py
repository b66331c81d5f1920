"""How soon the window shows a large campaign that it is switched to."""

import os
import sys
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import floors
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from shipwright.campaign.campaign import Campaign
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.ledger import LedgerEntry
from shipwright.design.ship import evaluate
from shipwright.rules.registry import load_catalog, rule_set_of
from shipwright.storage.campaigns import CampaignFolder
from shipwright.storage.designs import load_design, locate, save_design
from shipwright.storage.fleets import save_fleet
from shipwright.ui.folders import Folders
from shipwright.ui.window import MainWindow
from shipwright.ui.workspace import Workspace

SHIPS, LEDGER_ROWS = 50, 2000
DESIGNS = ("gull", "wolf", "otter", "tidewarden", "leviathan")


def make_campaign(folder: Path) -> None:
    """A fleet of damaged ships with a long ledger, and a design file for each ship."""
    folder.mkdir()
    catalog, ships = load_catalog(), []
    for number, name in enumerate(islice(cycle(DESIGNS), SHIPS)):
        built = evaluate(load_design(locate(name)), catalog, "redmoon")
        save_design(built.design, folder / f"{number}.ship")
        ships.append(FleetShip(built, rule_set_of(built), f"{name} {number}"))
    damaged = tuple(replace(ship, condition={"damage": {"0": 9}}) for ship in ships)
    row = LedgerEntry("Fight with Wolf", 100, ("A line of detail.",) * 4, story="A story. " * 40)
    fleet_file = folder / "Fleet.fleet"
    save_fleet(Fleet(catalog, "Fleet", damaged, (row,) * LEDGER_ROWS), fleet_file)
    CampaignFolder(folder).save(Campaign(folder, catalog, folder.name, fleet_file=fleet_file))


def main() -> bool:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["QT_LOGGING_RULES"] = "default.warning=false"
    app = QApplication([])
    with TemporaryDirectory() as home:
        folders = [Path(home, name) for name in ("one", "other")]
        for folder in folders:
            make_campaign(folder)
        window = MainWindow(Workspace(Folders(Path(home), Path(home, "state")), load_catalog()))
        window.resize(1280, 720)
        window.show()
        in_turn = cycle(folders)

        def switch() -> None:
            """Until the old tabs are gone, and the new page is painted with every ship listed."""
            window.switch_to(next(in_turn))
            window.workspace.library.fill()
            app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            for _ in range(3):
                app.processEvents()
            assert len(window.workspace.campaign.ships) == SHIPS

        cost = floors.measure(switch)
        window.shut_down()
    work = f"Switch to {SHIPS} ships and {LEDGER_ROWS:,} ledger rows"
    return floors.report(work, cost, floors.megaroll(), "megaroll", 2)


if __name__ == "__main__":
    sys.exit(not main())
