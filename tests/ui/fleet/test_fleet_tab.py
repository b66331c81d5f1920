import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QScrollArea, QSpinBox

from shipwright.campaign.condition import summary
from shipwright.storage.fleets import load_fleet, save_fleet
from shipwright.ui.fleet.portrait import Portrait
from shipwright.ui.tab import Command
from tests.campaign.support import battle_of, decided, fleet_of, fleet_ship
from tests.support import FORMATS, house_catalog
from tests.ui.player import Player, name_of

NAME = "R&D <b>Victory</b>"
HOLED = {"damage": {0: 31, 1: 40, 2: 16}}  # the Wolf at 9/0/24
PAGES = ("Ship", "Shipyard", "Trade", "Voyage", "Ledger")


class Admiral(Player):
    def __init__(self, window):
        self.tab = window.show_tab("Fleet")
        super().__init__(window)

    @property
    def fleet(self):
        return self.tab.draft.fleet

    @property
    def states(self):
        return [summary(ship) for ship in self.fleet.ships]

    def take_over(self, *ships, treasury=1000, page="Ship"):
        self.tab.document.replace(fleet_of(*ships, treasury=treasury))
        self.turn_to(page)

    def choose_row(self, table, start):
        rows = self.find(table)
        rows.setCurrentItem(rows.findItems(start, Qt.MatchFlag.MatchStartsWith)[0])

    def enter(self, name, text):
        self.type(name, text)
        self.press("Return")


@pytest.fixture
def admiral(window):
    return Admiral(window)


def test_an_empty_fleet_says_what_to_do_and_buying_a_ship_can_be_undone(admiral):
    assert admiral.sees("Choose a design to build her from.")
    admiral.turn_to("Ledger")
    admiral.type("Amount", "20.000")
    admiral.click("Money in")
    admiral.turn_to("Add ships")
    admiral.type("Her name", NAME)
    admiral.click("Buy her for 14,665† Marks")
    admiral.click("Add her without paying")
    assert [ship.title for ship in admiral.fleet.ships] == [NAME, "Gull"]
    assert admiral.sees("5,335 Marks")
    admiral.turn_to("Ship")
    for _ in range(3):
        admiral.window.run(Command.UNDO)
    assert (admiral.tab.dirty, admiral.tab.adding.isVisible()) == (False, True)


def test_the_gm_sets_damage_and_the_crews_mood(admiral):
    admiral.take_over(fleet_ship("kestrel"))
    admiral.enter("Normal damage", 12)
    admiral.click("Fore Heavy Ballista: destroyed")
    admiral.pick("Loyalty", "High")
    (kestrel,) = admiral.fleet.ships
    assert kestrel.condition == {"normal": 12, "destroyed": [0]}
    assert (kestrel.built.design.loyalty, admiral.sees("Maneuver 6")) == ("High", True)
    admiral.click("Mark as lost")
    assert (admiral.fleet.value, admiral.tab.ships.send.isEnabled()) == (0, False)
    admiral.click("Remove her")
    assert admiral.fleet.ships == ()


def test_part_of_a_bill_is_paid_and_then_the_rest(admiral):
    admiral.take_over(fleet_ship("wolf", HOLED), page="Shipyard")
    assert admiral.sees("Pay 910 Marks")
    admiral.type("Stabilise the middle", 0)
    assert admiral.sees("Pay 470 Marks")  # the middle cannot be mended either
    admiral.click("None")
    admiral.type("Mend the middle", 5)
    admiral.click("Pay 90 Marks")
    assert (admiral.states, admiral.fleet.treasury) == (["AV 9/5/24, rigging 24"], 910)
    admiral.click("Pay 820 Marks")
    assert (admiral.states, admiral.fleet.treasury) == (["undamaged"], 90)
    admiral.turn_to("Ledger")
    assert "Mend the middle: 35 AV × 10 = 350" in admiral.tab.ledger.details.toPlainText()


def test_the_whole_fleet_is_paid_for_in_one_step(admiral):
    admiral.take_over(
        fleet_ship("gull"), *[fleet_ship("wolf", HOLED) for _ in "ab"], page="Shipyard"
    )
    admiral.click("Pay for all ships: 1,820 Marks")
    assert (admiral.states, admiral.sees("−820 Marks")) == (["undamaged"] * 3, True)
    admiral.window.run(Command.UNDO)
    assert not admiral.tab.dirty


def call(dice, text):
    """Type at a page's dice prompt."""
    assert dice.prompt.isVisible()
    dice.prompt.box.setText(text)
    dice.prompt.box.returnPressed.emit()


def test_the_crew_mends_with_the_tables_dice(admiral):
    admiral.take_over(fleet_ship("gull", {"damage": {1: 27}}), page="Shipyard")
    admiral.click("Use real dice")
    admiral.click("Roll: Mend the middle")
    call(admiral.tab.repairs.crew.dice, "99")
    assert (admiral.sees("A d20 shows 1 to 20"), admiral.tab.dirty) == (True, False)
    call(admiral.tab.repairs.crew.dice, "d12")
    call(admiral.tab.repairs.crew.dice, "d5")
    assert admiral.states == ["AV 67/63/66, rigging 60"]
    assert "= 23. 23 restored" in admiral.tab.repairs.crew.dice.log.toPlainText()
    admiral.click("Use real dice")
    admiral.click("Roll until done: Mend the middle")
    assert admiral.states == ["undamaged"]


def test_a_refit_goes_by_way_of_the_designer(admiral):
    admiral.take_over(fleet_ship("wolf", name="Fang"), treasury=2000, page="Shipyard")
    admiral.click("Refit her…")
    admiral.click("Change her in the designer")
    admiral.type("Armor", 1)
    admiral.turn_to("Fleet")
    admiral.click("Refit her for 1,500 Marks")
    (fang,) = admiral.fleet.ships
    assert (fang.title, fang.built.design.armor, admiral.fleet.treasury) == ("Fang", 1, 500)
    assert not admiral.tab.refit.pay.isVisible()


def test_a_refit_to_a_ready_made_design_keeps_the_characters(admiral):
    admiral.take_over(fleet_ship("bare-longship", characters=[{"name": "Inês"}]), page="Shipyard")
    admiral.click("Refit her…")
    page = admiral.tab.refit
    page.chooser.select(next(each.path for each in page.chooser.entries() if each.name == "Wolf"))
    page.pay.click()
    design = admiral.fleet.ships[0].built.design
    assert design.weapons
    assert [each.name for each in design.company] == ["Inês"]


def test_a_voyage_goes_at_the_pace_of_those_who_sail_and_is_one_step_to_undo(admiral):
    wreck = fleet_ship("wolf", {"damage": {0: 40, 1: 40, 2: 40}}, "Hulk")
    admiral.take_over(fleet_ship("gull"), fleet_ship("wolf"), wreck, page="Voyage")
    admiral.type("How far", 48)
    assert admiral.sees("48 miles in 3 days, arriving on day 4")
    assert admiral.sees("She must be repaired first.")
    admiral.tab.voyage.cards[0].tick.click()
    assert admiral.sees("48 miles in 2 days")
    admiral.click("Use real dice")
    admiral.click("Sail")
    for roll in ("d1", "d20", "d20"):
        assert not admiral.tab.dirty
        call(admiral.tab.voyage.dice, roll)
    assert admiral.fleet.day == 4
    assert "Day 1: 12 miles. Wolf is off course" in admiral.tab.voyage.dice.log.toPlainText()
    admiral.window.run(Command.UNDO)
    assert (admiral.tab.dirty, admiral.tab.voyage.dice.log.toPlainText()) == (False, "")


def test_a_blood_helm_waits_until_the_gm_says_what_is_aboard(admiral):
    admiral.take_over(fleet_ship("bare-cog", name="Leech", helm="minor-blood"), page="Voyage")
    admiral.type("How far", 16)
    assert not admiral.tab.voyage.sail.isEnabled()
    admiral.enter("Leech: points of blood aboard", 30)
    admiral.click("Sail")
    assert 30 - 16 <= admiral.fleet.ships[0].fuel <= 30 - 8


def test_cargo_is_bought_moved_and_sold_and_then_the_ship(admiral):
    admiral.take_over(fleet_ship("gull"), fleet_ship("bare-keelboat", name="Otter"), page="Trade")
    admiral.type("Cargo to buy", NAME)
    admiral.type("Tons to buy", "2,5")
    admiral.type("Cost", 900)
    admiral.click("Buy")
    admiral.choose_row("Aboard her", NAME)
    admiral.type("Amount", 1)
    admiral.click("Move")
    admiral.choose_row("Aboard her", NAME)
    admiral.click("Sell")
    assert [ship.built.design.manifest_value for ship in admiral.fleet.ships] == [0, 360]
    assert admiral.fleet.treasury == 1000 - 900 + 540
    admiral.choose_row("Aboard her", "The ship, with her cargo")
    admiral.type("Sell for", 7000)
    admiral.click("Sell her")
    assert ([ship.title for ship in admiral.fleet.ships], admiral.fleet.treasury) == (
        ["Otter"],
        7640,
    )


def test_a_move_says_beforehand_how_much_fits_and_what_it_leaves(admiral):
    admiral.take_over(fleet_ship("gull"), fleet_ship("wolf", {"crew_lost": 8}), page="Trade")
    admiral.choose_row("Aboard her", "Crew")
    assert admiral.sees("Only 8 can go: Wolf has room for no more. Afterwards, Gull is short")
    admiral.click("Move")
    assert [ship.vessel.crew for ship in admiral.fleet.ships] == [12, 50]
    admiral.choose_row("Aboard her", "Crew")
    assert admiral.sees("Wolf has a full crew.")
    assert not admiral.find("Move").isEnabled()


def test_unpaid_months_bring_a_proposal_which_the_gm_decides(admiral):
    admiral.take_over(fleet_ship("gull"), page="Ledger")
    admiral.type("Days to pass", 61)
    admiral.click("Let 61 days pass")
    assert admiral.sees("Wages due")
    assert admiral.sees("Gull’s crew has 2 grievances, enough to lower their loyalty from Medium")
    admiral.click("Lower it to Low")
    admiral.click("Pay 366 Marks in wages")
    assert (admiral.fleet.ships[0].outfit.loyalty, admiral.sees("Wages due")) == ("Low", False)


def test_a_row_is_corrected_and_the_ledger_exported(admiral, folders):
    admiral.take_over(fleet_ship("gull"), page="Ledger")
    admiral.type("Amount", "12.50")
    admiral.click("Money in")
    assert admiral.fleet.treasury == 1000
    admiral.click("Correct…")
    admiral.type("Corrected amount", "-40")
    admiral.click("Change this row")
    admiral.click("Export CSV…")
    exported = (folders.documents / "Squadron ledger.csv").read_text("utf-8-sig")
    assert exported.splitlines()[1] == '1,"Loan",-40,-40,""'
    admiral.click("Correct…")
    admiral.click("Delete this row")
    assert admiral.fleet.ledger == ()


def test_ctrl_p_shows_the_roster_and_her_damage(admiral):
    admiral.take_over(fleet_ship("wolf", HOLED, NAME))
    sent = []
    admiral.window.workspace.tab_requested.connect(lambda *item: sent.append(item))
    admiral.window.run(Command.PRINT)
    [(tab, printout)] = sent
    assert (tab, printout.first[0].title) == ("Sheets", "Squadron")
    assert printout.ships[0].condition.section_damage == [31, 40, 16]


def test_a_finished_fight_is_offered_once(admiral):
    admiral.take_over(fleet_ship("gull"))
    battle = decided(battle_of([admiral.fleet.ships[0].entrant()], "wolf"), fates=[(1, "struck")])
    admiral.window.workspace.set_battle(battle)
    admiral.click("Bring it home")
    assert "A prize crew of 6 goes over from Gull." in admiral.tab.homecoming.preview.toPlainText()
    admiral.type("Prize crew", 20)
    assert (admiral.sees("can spare only 19"), admiral.tab.dirty) == (True, False)
    admiral.type("Prize crew", 5)
    admiral.click("Bring it home")
    assert admiral.window.workspace.campaign.has_brought_home(battle.id)
    assert [ship.title for ship in admiral.fleet.ships] == ["Gull", "Wolf"]
    assert not admiral.sees("Bring it home")
    admiral.window.show_tab("Fleet", battle)
    assert admiral.messages == ["This fight has already been brought home."]
    assert len(admiral.fleet.ships) == 2


def test_a_fight_from_an_old_set_up_is_pointed_out_and_overwrites_nothing_unasked(admiral):
    gull = fleet_ship("gull")
    admiral.take_over(replace(gull, condition={"damage": {"0": 5}}))
    battle = decided(battle_of([gull.entrant()], "wolf"), fates=[(1, "sinking")])
    admiral.window.workspace.set_battle(battle)
    admiral.click("Bring it home")
    assert admiral.sees("will replace any repairs since")
    admiral.click("Not now")
    assert (admiral.tab.dirty, admiral.tab.homecoming.isVisible()) == (False, False)


def test_the_fleet_follows_new_rules_and_is_told_of_it_once(admiral, catalog):
    admiral.take_over(fleet_ship("gull"))
    workspace, before = admiral.window.workspace, admiral.fleet
    for rate in (15, 20):
        workspace.set_catalog(house_catalog(f"marks_per_royal = {rate}"))
    assert admiral.messages == ["This changes the fleet.\nGull: price 14,665† → 24,665∆."]
    assert (admiral.fleet.value, len(admiral.fleet.ledger)) == (24_665, len(before.ledger) + 1)
    workspace.set_catalog(catalog)
    assert (admiral.fleet, admiral.messages, admiral.tab.dirty) == (before, [], False)


def test_an_old_fleet_keeps_its_rules_and_numbers_until_the_gm_agrees(admiral, user, tmp_path):
    admiral.window.open_path(Path(shutil.copy(FORMATS / "fleet-1.fleet", tmp_path)))
    assert admiral.sees("Made under other rules than this campaign’s.")
    admiral.window.workspace.set_catalog(house_catalog("marks_per_royal = 20"))
    assert (admiral.fleet.value, admiral.tab.dirty) == (14_665, False)
    user.answers = ["Keep its own rules", "Use the campaign’s rules"]
    admiral.click("Use the campaign’s rules")
    assert admiral.fleet.catalog.redmoon.sinking.penalties_apply
    admiral.click("Use the campaign’s rules")
    assert not admiral.fleet.catalog.redmoon.sinking.penalties_apply
    assert (admiral.fleet.value, admiral.sees("Made under other rules")) == (24_665, False)


def test_homebrew_goes_to_a_fight_under_the_fleets_own_rules_with_no_question(admiral):
    ours = house_catalog('weapons.cannon.based_on = "ballista"')
    admiral.take_over(fleet_ship("wolf", catalog=ours, weapons=[{"type": "cannon"}]))
    admiral.click("Send to a fight")
    admiral.open_ship("Gull")
    admiral.click("Play on the board")
    wolf = admiral.window.workspace.battle.fight.vessels[0]
    assert ([gun.weapon.id for gun in wolf.spec.guns], admiral.tab.dirty) == (["cannon"], False)


@pytest.mark.parametrize(
    ("book", "ship", "foreign"),
    [
        ("redmoon", "gull", ["helm", "pilot", "of rest", "boost", "cimmerian", "marks"]),
        ("cimmerian", "kestrel", ["royal", "loyalty", "expectations", "redmoon", "marks"]),
    ],
)
def test_with_one_book_and_other_money_no_foreign_word_is_shown(admiral, book, ship, foreign):
    gold = house_catalog('money.name = "gp"')
    admiral.window.workspace.set_catalog(gold)
    admiral.take_over(replace(fleet_ship(ship, {"stores_used": 9}, catalog=gold), grievances=9))
    admiral.window.workspace.choose_book(book)
    assert not admiral.tab.dirty
    admiral.turn_to("Voyage")
    admiral.click("Sail")
    for page in PAGES:
        admiral.turn_to(page)
        widgets = [each for each in admiral.shown() if admiral.tab.isAncestorOf(each)]
        properties = ("text", "plainText", "toolTip", "accessibleName")
        words = " ".join(str(each.property(name)) for each in widgets for name in properties)
        assert re.findall(rf"\b({'|'.join(foreign)})", words.lower()) == [], page


def test_a_damaged_fleet_keeps_its_rule_set(admiral):
    admiral.take_over(fleet_ship("wolf", HOLED))
    rules = admiral.tab.bar.rules
    rules.setCurrentIndex(1)
    rules.activated.emit(1)
    assert (rules.currentText(), admiral.tab.dirty) == ("Redmoon rules", False)
    assert admiral.messages[0].startswith("Repair Wolf first")


def test_unsaved_work_survives_a_crash(start, tmp_path):
    path = tmp_path / "a.fleet"
    save_fleet(fleet_of(fleet_ship("wolf", HOLED)), path)
    first = Admiral(start())
    first.window.open_path(path)
    first.turn_to("Shipyard")
    first.click("Pay 910 Marks")
    first.window.autosave()
    first.window.workspace.recovery.release()  # as its death would
    second = Player(start())
    second.click("Restore")
    second.window.run(Command.SAVE)
    assert load_fleet(path).treasury == -910


def test_a_last_fleet_that_is_spoilt_is_named_and_left_alone(start, tmp_path):
    path = tmp_path / "a.fleet"
    save_fleet(fleet_of(fleet_ship("wolf")), path)
    window = start()
    window.open_path(path)
    assert window.close()
    path.write_text("{")
    again = Admiral(start())
    QApplication.processEvents()
    assert "a.fleet" in again.messages[0]
    assert (again.fleet.ships, path.read_text()) == ((), "{")


def test_turning_a_page_leaves_the_keys_away_from_her_damage(admiral):
    admiral.take_over(fleet_ship("wolf"), fleet_ship("gull"), page="Ledger")
    admiral.type("Amount", 5)
    admiral.turn_to("Ship")
    admiral.press("Down")
    assert (admiral.tab.draft.ship.title, admiral.tab.dirty) == ("Gull", False)


def test_her_portrait_is_reddest_where_she_is_hurt(admiral):
    def greens(damage):
        admiral.take_over(fleet_ship("wolf", {"damage": damage}))
        (portrait,) = admiral.shown(Portrait)
        picture = portrait.grab().toImage()
        x, middle = picture.width() // 2, picture.height() // 2
        halves = (range(middle), range(middle, picture.height()))
        return [sum(picture.pixelColor(x, y).green() for y in half) for half in halves]

    (front, back), (hurt_front, hurt_back) = greens({}), greens({2: 39})
    assert (hurt_front, hurt_back < back - 1000) == (front, True)


@pytest.mark.parametrize("rules", ["redmoon", "cimmerian"])
def test_every_page_fits_a_small_laptop_and_every_tab_stop_has_a_name(admiral, rules):
    worst = {"redmoon": {"damage": {0: 999, -1: 999}}, "cimmerian": {"normal": 55, "leaks": 1}}
    admiral.take_over(fleet_ship("red-tithe", worst[rules], "Long name " * 12, rules=rules))
    admiral.window.resize(1090, 570)
    for page in (*PAGES, "Add ships…"):
        (admiral.turn_to if page in PAGES else admiral.click)(page)
        QApplication.processEvents()  # a scroll bar that appears narrows its page
        for area in admiral.shown(QScrollArea):
            assert area.widget().width() <= area.viewport().width(), page
        admiral.tab.bar.name.setFocus()
        stops = []
        while (stop := QApplication.focusWidget()) not in stops:
            stops.append(stop)
            admiral.press("Tab")
        assert [stop for stop in stops if not name_of(stop)] == [], page
        assert {box for box in admiral.shown(QSpinBox) if box.isEnabled()} <= set(stops), page
    assert (admiral.window.width(), admiral.window.height()) == (1090, 570)
