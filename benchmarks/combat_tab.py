"""How soon the Combat tab shows an order in a fight of 40 ships, early and late."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import floors
from PySide6.QtWidgets import QApplication

from shipwright.battle.captain import next_order
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.history import Battle
from shipwright.battle.players import Players
from shipwright.battle.state.scene import OPEN_SEA
from shipwright.design.catalog.house_rules import HouseRules
from shipwright.rules.registry import load_catalog, start_battle
from shipwright.storage.battles import battle_text
from shipwright.storage.designs import load_design, locate
from shipwright.ui.combat.board import canvas
from shipwright.ui.combat.tab import CombatTab
from shipwright.ui.folders import Folders
from shipwright.ui.window import MainWindow
from shipwright.ui.workspace import Workspace

SHIPS, ORDERS, LATE_ROUND = 40, 60, 30
# For each book a ship, and house rules that keep every copy of her afloat.
FLEETS = {
    "redmoon": ("gull", {"sailing-ship": {"redmoon": {"av": 900_000}}}),
    "cimmerian": (
        "kestrel",
        {"blackiron": {"total_crew": 900, "cimmerian": {"threshold": 4, "extra_armour": 9000}}},
    ),
}


def fight(rules: str, to_round: int) -> Battle:
    """Played by the computer to the start of that round, and left for people to go on with."""
    ship, hulls = FLEETS[rules]
    design, house = load_design(locate(ship)), HouseRules.from_table({"hulls": hulls})
    design = design.changed(ammo=[each.model_copy(update={"shots": 400}) for each in design.ammo])
    entrants = tuple(Entrant(design, 2 * n // SHIPS) for n in range(SHIPS))
    battle = start_battle(Encounter(rules, entrants, OPEN_SEA, house=house), seed=1)
    while battle.fight.round < to_round:
        battle.give(next_order(battle.fight))
    battle_text(battle)  # as autosaves would have, which keep the text of each step
    battle.players = Players()
    return battle


def order_costs(window: MainWindow, battle: Battle) -> list[floors.Cost]:
    """Of a run of orders, cheapest first, each until everything has been laid out and painted."""
    orders = []
    for _ in range(ORDERS + 1):  # chosen beforehand, since a person's thinking is not the cost
        orders.append(next_order(battle.fight))
        battle.give(orders[-1])
    steps = battle.steps[: -len(orders)]
    window.workspace.show_tab("Combat", Battle(battle.seed, steps, players=battle.players))
    tab = window.front
    assert isinstance(tab, CombatTab)

    def give() -> None:
        tab.session.give(orders.pop(0))
        for _ in range(3):  # a new layout asks for its repaint in a later pass
            QApplication.processEvents()

    costs = [floors.timed(give) for _ in range(len(orders))][1:]  # the first warms the caches
    assert tab.session.fight == battle.fight, "The window played another fight."
    tab.session.document.played_by_hand = False  # so that nobody is asked to save it
    return sorted(costs, key=lambda cost: cost.cpu)


def main() -> bool:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["QT_LOGGING_RULES"] = "default.warning=false"
    canvas.GLIDE_MILLISECONDS = 0  # one paint for each order, with no frames of animation after it
    app, met = QApplication([]), []
    with TemporaryDirectory() as home:
        workspace = Workspace(Folders(Path(home, "documents"), Path(home, "state")), load_catalog())
        window = MainWindow(workspace)
        window.resize(1280, 720)
        window.show()
        workspace.library.fill()
        app.processEvents()
        megaroll = floors.megaroll()
        for rules in FLEETS:
            for to_round in (1, LATE_ROUND):
                battle = fight(rules, to_round)
                ships = len(battle.fight.in_play)
                work = f"An order in round {to_round} of {ships} ships, {rules.title()}"
                costs = order_costs(window, battle)
                met.append(floors.report(work, costs[ORDERS // 2], megaroll, "megaroll", 0.1))
                slow = costs[ORDERS * 9 // 10]
                met.append(
                    floors.report("  the slowest but a tenth", slow, megaroll, "megaroll", 0.1)
                )
        window.shut_down()
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
