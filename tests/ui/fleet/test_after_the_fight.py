"""A prize, pay and a voyage with an encounter, through the widgets, and there after a restart."""

import pytest

from shipwright.rules.registry import start_battle
from shipwright.storage.designs import save_design
from shipwright.ui.tab import Command
from tests.support import case_design
from tests.ui.fleet.test_fleet_tab import Admiral

BRANDY = [{"name": "Brandy", "tons": 2.5, "value": 900}]
BOOKS = [
    ("redmoon", "wolf", "bare-keelboat", "Front AV left", 11),
    ("cimmerian", "kestrel", "bare-knarr", "Aggravated damage", 3),
]


def fight(gm, qtbot, is_wanted):
    """Resolve the set-up, with the first seed that ends as the story needs."""
    encounter = gm.window.front.setup.draft.encounter
    for seed in range(1, 60):
        trial = start_battle(encounter, seed)
        trial.play_out()
        if is_wanted(trial.fight):
            break
    workspace = gm.window.workspace
    last = workspace.battle and workspace.battle.id
    gm.window.front.setup.options.seed.setValue(seed)
    gm.click("Resolve")
    qtbot.waitUntil(lambda: workspace.battle.id != last and workspace.battle.fight.finished)
    assert is_wanted(workspace.battle.fight)


def takes_a_prize(fight):
    return fight.winner == 0 and fight.vessels[-1].fate == "taken"


@pytest.mark.parametrize(("book", "ours", "theirs", "damage", "amount"), BOOKS)
def test_plunder_pay_and_passage(start, qtbot, user, folders, book, ours, theirs, damage, amount):
    folders.documents.mkdir(parents=True)
    save_design(case_design(theirs, name="Runner", manifest=BRANDY), folders.documents / "r.ship")
    save_design(case_design(ours, name="Ours"), folders.documents / "o.ship")
    gm = Admiral(start())
    gm.window.workspace.choose_book(book)
    gm.open_ship("Ours")
    gm.click("Add her without paying")
    gm.turn_to("Ship")
    gm.enter(damage, amount)
    gm.click("Save")
    gm.click("Send to a fight")
    gm.open_ship("Runner")
    fight(gm, qtbot, takes_a_prize)

    user.answers = ["Bring it home"]
    assert not gm.window.close()
    gm.pick("Her fate", "Sell her")
    gm.type("Her price", 1000)
    gm.click("Bring it home")
    gm.type("Days to pass", 10)
    gm.click("Let 10 days pass")
    wages = gm.fleet.ships[0].wages_owed
    gm.tab.ledger.pay.pay.click()
    gm.type("Plunder", 300)
    gm.click("Share out")

    gm.turn_to("Voyage")
    gm.pick("Miles or days", "days")
    gm.type("How far", 5)
    gm.type("Encounter on day", 13)
    assert gm.fleet.ships[0].is_damaged
    gm.click("Sail")
    assert [each.name for each in gm.window.front.setup.draft.encounter.entrants] == ["Ours"]
    gm.open_ship("Runner")
    fight(gm, qtbot, lambda fight: fight.winner == 0)
    gm.click("Bring it home")
    if gm.sees("Her fate"):
        gm.pick("Her fate", "Release her")
        gm.pick("Cargo", "Leave aboard")
    gm.click("Bring it home")
    assert gm.sees("in 2 days, with 3 days to go")
    assert gm.sees("Day 13")
    gm.click("Continue sailing")
    gm.window.run(Command.SAVE)
    user.answers = ["Don’t save"] * 2  # the set-up
    assert (gm.messages, gm.window.close()) == ([], True)

    window = start()
    assert [ship.title for ship in window.workspace.campaign.ships] == ["Ours"]
    fleet = Admiral(window).fleet
    rows = [(row.day, row.text, row.marks) for row in fleet.ledger if "released" not in row.text]
    assert rows[:7] == [
        (1, "Ours joins the fleet", 0),
        (1, "Fight with Runner", 0),
        (1, "Runner's cargo is sold", 900),
        (1, "Runner is sold as a prize", 1000),
        (1, "10 days pass", 0),
        (11, "Wages", pytest.approx(-wages, abs=1)),
        (11, "Plunder shared out", -300),
    ]
    assert [(day, text.split()[-1]) for day, text, _ in rows[7:]] == [
        (11, "encounter"),
        (13, "Runner"),
        (13, "arrived"),
    ]
    assert (fleet.day, fleet.voyage) == (16, None)
