"""A whole evening, through the widgets of every tab that it takes."""

from shipwright.battle.records import condition_of
from shipwright.campaign.condition import summary
from shipwright.ui.tab import Command
from tests.ui.house_rules.editor import Editor
from tests.ui.player import Player


def brew_a_hull_and_a_weapon(gm):
    gm.copy("hulls.warship", "Ironclad", price="30,000")
    gm.set("hulls.ironclad.redmoon.av", "2,000")  # so that she cannot lose
    gm.copy("weapons.ballista", "Cannon", price="900")
    gm.window.run(Command.SAVE)


def build_a_ship_of_them(player):
    player.turn_to("Design")
    player.click("New ship")
    player.type("Name", "Thunderer")
    player.pick("Hull", "Ironclad")
    player.click_deck("fore")
    player.choose_from_popup("Cannon")
    player.turn_to("Weapons")
    player.type("Cannon, Bolt", 40)
    assert player.price == "30,930 Marks"
    player.click("Save")


def buy_her(player):
    player.turn_to("Fleet")
    player.type("Name of the fleet", "Home Fleet")
    player.turn_to("Ledger")
    player.type("Amount", 50_000)
    player.click("Money in")
    player.turn_to("Add ships")
    player.click("Buy her for 30,930∆ Marks")


def fight_the_wolf(player, qtbot):
    player.click("Send to a fight")
    player.open_ship("Wolf")
    player.window.front.setup.options.seed.setValue(1)
    player.click("Resolve")
    workspace = player.window.workspace
    qtbot.waitUntil(
        lambda: bool(workspace.battle and workspace.battle.fight.finished), timeout=20_000
    )
    assert workspace.battle.fight.winner == 0
    return workspace.battle.fight.vessels[0]


def test_homebrew_is_built_fought_brought_home_repaired_and_there_after_a_restart(start, qtbot):
    player = Player(start())
    brew_a_hull_and_a_weapon(Editor(player.window, qtbot))
    build_a_ship_of_them(player)
    buy_her(player)
    veteran = fight_the_wolf(player, qtbot)
    damage, shots = sum(veteran.damage.values()), veteran.spent["cannon/bolt"]
    assert damage > 0 < shots <= 20

    player.click("Bring it home")
    if player.sees("Her fate"):
        player.pick("Her fate", "Release her")
    player.click("Bring it home")
    draft = player.window.front.draft
    assert draft.ship.condition == condition_of(veteran)
    player.turn_to("Shipyard")
    player.type("Cannon: Bolt", 0)
    player.click(f"Pay {10 * damage:,} Marks")
    player.click("Save")
    assert (player.messages, player.window.close()) == ([], True)

    player = Player(start())
    player.turn_to("Design")
    assert player.design.hull == "ironclad"
    assert player.price == "30,930 Marks"
    player.turn_to("Fleet")
    fleet = player.window.front.draft.fleet
    assert (fleet.title, fleet.treasury) == ("Home Fleet", 50_000 - 30_930 - 10 * damage)
    assert (fleet.ships[0].title, summary(fleet.ships[0])) == ("Thunderer", "undamaged")
    assert player.sees(f"Bolt (Cannon): {40 - shots} of 40")
    assert [entry.text for entry in fleet.ledger if "released" not in entry.text] == [
        "Money in",
        "Thunderer is bought",
        "Fight with Wolf",
        "Thunderer: repairs and supplies",
    ]
    assert (player.messages, player.sees("Made under other rules")) == ([], False)
