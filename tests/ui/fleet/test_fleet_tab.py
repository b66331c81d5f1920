from dataclasses import replace

import pytest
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

    def take_over(self, *ships, treasury=1000, page="Condition"):
        self.tab.document.replace(fleet_of(*ships, treasury=treasury))
        self.turn_to(page)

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
    admiral.click("Buy her for 14,665 Marks")
    admiral.click("Add her without paying")
    assert [ship.title for ship in admiral.fleet.ships] == [NAME, "Gull"]
    assert admiral.sees("5,335 Marks")
    assert admiral.sees("29,330 Marks")
    admiral.turn_to("Condition")
    for _ in range(3):
        admiral.window.run(Command.UNDO)
    assert (admiral.tab.dirty, admiral.tab.adding.isVisible()) == (False, True)


def test_the_gm_sets_damage_and_the_crews_mood(admiral):
    admiral.take_over(fleet_ship("kestrel"))
    admiral.enter("Normal damage", 12)
    admiral.click("Fore Heavy Ballista: destroyed")
    admiral.type("Loyalty", "Mutinous")
    (kestrel,) = admiral.fleet.ships
    assert kestrel.condition == {"normal": 12, "destroyed": [0]}
    assert (kestrel.built.design.loyalty, admiral.sees("Difficulty 6")) == ("Mutinous", True)
    admiral.click("Mark as lost")
    assert (admiral.fleet.value, admiral.tab.ships.send.isEnabled()) == (0, False)
    admiral.click("Remove from the fleet")
    assert admiral.fleet.ships == ()


def test_part_of_a_bill_is_paid_and_then_the_rest(admiral):
    admiral.take_over(fleet_ship("wolf", HOLED), page="Repairs")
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
        fleet_ship("gull"), *[fleet_ship("wolf", HOLED) for _ in "ab"], page="Repairs"
    )
    admiral.click("Whole fleet: 1,820 Marks")
    assert (admiral.states, admiral.sees("−820 Marks")) == (["undamaged"] * 3, True)
    admiral.window.run(Command.UNDO)
    assert not admiral.tab.dirty


def test_the_crew_mends_with_the_tables_dice(admiral):
    admiral.take_over(fleet_ship("gull", {"damage": {1: 27}}), page="Repairs")
    admiral.click("Use the table’s dice")
    admiral.click("Roll: Mend the middle")
    admiral.enter("The dice rolled", 21)
    assert (admiral.sees("A d20 shows 1 to 20."), admiral.tab.dirty) == (True, False)
    admiral.enter("The dice rolled", 12)
    admiral.enter("The dice rolled", 5)
    assert admiral.states == ["AV 67/63/66, rigging 60"]
    assert "= 23. 23 AV restored" in admiral.tab.repairs.crew.log.toPlainText()
    admiral.click("Use the table’s dice")
    admiral.click("Roll until done: Mend the middle")
    assert admiral.states == ["undamaged"]


def test_a_refit_goes_by_way_of_the_designer(admiral):
    admiral.take_over(fleet_ship("wolf", name="Fang"), treasury=2000, page="Refit")
    admiral.click("Change her in the designer")
    admiral.type("Armor", 1)
    admiral.turn_to("Fleet")
    admiral.click("Refit her for 1,500 Marks")
    (fang,) = admiral.fleet.ships
    assert (fang.title, fang.built.design.armor, admiral.fleet.treasury) == ("Fang", 1, 500)
    assert not admiral.tab.refit.pay.isVisible()


def test_a_voyage_alone_and_together(admiral):
    admiral.take_over(fleet_ship("gull"), fleet_ship("wolf"), page="Voyage")
    admiral.type("Distance", 48)
    cards = admiral.tab.voyage.cards
    assert [card.time.text() for card in cards] == ["3 days", "2 days"]
    admiral.tab.voyage.together.click()
    assert [card.upkeep.text() for card in cards] == ["36 hours of rest"] * 2


def test_a_finished_fight_is_offered_once(admiral):
    admiral.take_over(fleet_ship("gull"))
    battle = decided(battle_of([admiral.fleet.ships[0].entrant()], "wolf"), fates=[(1, "struck")])
    admiral.window.workspace.combat.report(battle)
    admiral.click("Bring it home")
    assert [ship.title for ship in admiral.fleet.ships] == ["Gull", "Wolf"]
    assert not admiral.sees("Bring it home")
    admiral.window.show_tab("Fleet", battle)
    assert admiral.messages == ["This fight has already been brought home."]
    assert len(admiral.fleet.ships) == 2


def test_a_fight_from_an_old_set_up_is_pointed_out_and_overwrites_nothing_unasked(admiral, user):
    gull = fleet_ship("gull")
    admiral.take_over(replace(gull, condition={"damage": {"0": 5}}))
    battle = decided(battle_of([gull.entrant()], "wolf"), fates=[(1, "sinking")])
    admiral.window.workspace.combat.report(battle)
    assert admiral.messages == ["The fleet has changed Gull since this fight was set up."]
    user.answers = [None]
    admiral.click("Bring it home")
    assert (len(user.questions), admiral.tab.dirty) == (1, False)


def test_the_fleet_keeps_its_house_rules_until_told(admiral):
    admiral.take_over(fleet_ship("gull"))
    admiral.window.workspace.set_catalog(house_catalog("marks_per_royal = 20"))
    assert admiral.sees("This fleet plays under the plain catalog.")
    assert admiral.fleet.value == 14_665
    admiral.click("Use the rules in force")
    assert (admiral.fleet.value, admiral.tab.notices.house.isVisible()) == (24_665, False)


def test_a_fleet_from_elsewhere_can_put_its_house_rules_in_force(admiral):
    admiral.window.open_path(FORMATS / "fleet-1.fleet")
    admiral.click("Put the fleet’s in force")
    assert "sloop" in admiral.window.workspace.catalog.hulls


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
    first.turn_to("Repairs")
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
    admiral.turn_to("Condition")
    admiral.press("Down")
    assert (admiral.tab.draft.ship.title, admiral.tab.dirty) == ("Gull", False)


def test_her_portrait_is_reddest_where_she_is_hurt(admiral):
    admiral.take_over(fleet_ship("wolf", {"damage": {2: 39}}))
    (portrait,) = admiral.shown(Portrait)
    picture = portrait.grab().toImage()
    x, height = picture.width() // 2, picture.height()
    front, back = (
        max(picture.pixelColor(x + step, round(height * at)).green() for step in range(-9, 9))
        for at in (0.3, 0.8)
    )
    assert back < front - 40


@pytest.mark.parametrize("rules", ["redmoon", "cimmerian"])
def test_every_page_fits_1280_by_720_and_every_tab_stop_has_a_name(admiral, rules):
    worst = {"redmoon": {"damage": {0: 999, -1: 999}}, "cimmerian": {"normal": 55, "leaks": 1}}
    admiral.take_over(fleet_ship("leviathan", worst[rules], "Long name " * 12, rules=rules))
    admiral.window.resize(1280, 720)
    for page in ("Condition", "Repairs", "Refit", "Voyage", "Ledger", "Add ships"):
        admiral.turn_to(page)
        for area in admiral.shown(QScrollArea):
            assert area.widget().width() <= area.viewport().width(), page
        admiral.tab.bar.name.setFocus()
        stops = []
        while (stop := QApplication.focusWidget()) not in stops:
            stops.append(stop)
            admiral.press("Tab")
        assert [stop for stop in stops if not name_of(stop)] == [], page
        assert {box for box in admiral.shown(QSpinBox) if box.isEnabled()} <= set(stops), page
    assert (admiral.window.width(), admiral.window.height()) == (1280, 720)
