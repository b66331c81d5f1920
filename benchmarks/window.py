"""How soon the window is usable, and how soon it shows an edit."""

import os
import statistics
import sys
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import floors
from PySide6.QtWidgets import QAbstractButton, QApplication, QSpinBox, QTabBar

from shipwright.rules.registry import load_catalog
from shipwright.storage.designs import locate, ready_made
from shipwright.ui.folders import Folders
from shipwright.ui.window import MainWindow
from shipwright.ui.workspace import Workspace

SAVED_SHIPS = 1000
EDITS = 60
SCREEN = '{"screens": [{"name": "laptop", "width": 1280, "height": 720}]}'
QUIET = {"QT_LOGGING_RULES": "default.warning=false"}  # of what an offscreen window cannot do

# The real command, in scratch folders, which ends once the window has been painted. By then a
# ship is open and takes edits; the list of ships goes on filling between events.
START = """
from shipwright.cli import main
from shipwright.ui.folders import Folders

def folders(of_user=Folders.of_user):
    from PySide6.QtWidgets import QApplication
    QApplication.exec = lambda app: app.processEvents()
    return of_user()

Folders.of_user = folders
main([])
"""


def start(saved_ships: int) -> list[floors.Cost]:
    """Its cost, and the baseline's."""
    with TemporaryDirectory() as home:
        for n, path in enumerate(islice(cycle(ready_made().values()), saved_ships)):
            Path(home, f"{n}.ship").write_bytes(path.read_bytes())
        (screen := Path(home, "screen.json")).write_text(SCREEN)
        env = {
            "QT_QPA_PLATFORM": f"offscreen:configfile={screen}",
            "SHIPWRIGHT_HOME": home,
            **QUIET,
        }
        return floors.in_turn(
            lambda: floors.python("-c", START, env=env),
            lambda: floors.python("-c", floors.EMPTY_WINDOW, env=QUIET),
            runs=11,
        )


def edit(window: MainWindow, page: int, field: str) -> floors.Cost:
    """Step a field down and up again, each time until everything has been laid out and painted."""
    next(bar for bar in window.front.findChildren(QTabBar)).setCurrentIndex(page)
    box = next(box for box in window.findChildren(QSpinBox) if box.accessibleName() == field)
    steps, prices = cycle((-1, 1)), []

    def step() -> None:
        box.stepBy(next(steps))
        repaint()
        prices.append(window.workspace.ship.price)

    cost = floors.measure(step, EDITS)
    assert statistics.pstdev(prices), "The edit changed nothing."
    return cost


def recolour(window: MainWindow) -> floors.Cost:
    """Change her sails' colour, which draws her afresh."""
    next(bar for bar in window.front.findChildren(QTabBar)).setCurrentIndex(3)
    buttons = {each.accessibleName(): each for each in window.findChildren(QAbstractButton)}
    colours = cycle((buttons["Sails: Red"], buttons["Sails: Blue"]))
    return floors.measure(lambda: (next(colours).click(), repaint()), EDITS)


def repaint() -> None:
    for _ in range(3):  # a new layout asks for its repaint in a later pass
        QApplication.processEvents()


def edits() -> dict[str, floors.Cost]:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.update(QUIET)
    app = QApplication([])
    with TemporaryDirectory() as home:
        workspace = Workspace(Folders(Path(home, "documents"), Path(home, "state")), load_catalog())
        window = MainWindow(workspace)
        window.resize(1280, 720)
        window.show()
        window.open_path(locate("leviathan"))
        workspace.library.fill()
        app.processEvents()
        costs = {
            "armor": edit(window, 0, "Armor"),
            "weapons": edit(window, 1, "Light Catapult, port"),
            "colours": recolour(window),
        }
        window.shut_down()
    return costs


def main() -> bool:
    met = []
    for saved in (0, SAVED_SHIPS):
        work = f"Start with {saved:,} saved ships"
        met.append(floors.report(work, *start(saved), "window", 3))
    megaroll = floors.megaroll()
    for what, cost in edits().items():
        met.append(floors.report(f"Edit Leviathan’s {what}", cost, megaroll, "megaroll", 0.05))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
