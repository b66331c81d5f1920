"""The party's ship and the campaign's rules are the same in every tab, and no file loses a rule."""

import random
from dataclasses import replace

import pytest
import tomli

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.encounter.edits import with_ship
from shipwright.battle.encounter.parts import ChartPart
from shipwright.campaign.roster import fleet_printout
from shipwright.design.catalog.house_rules import HouseRules
from shipwright.storage.designs import load_design, save_design
from shipwright.storage.encounters import encounter_path, load_encounter, save_encounter
from shipwright.storage.fleets import load_fleet
from shipwright.ui.library import Shelf
from shipwright.ui.tab import Command
from tests.campaign.support import fleet_of, fleet_ship
from tests.support import case_design, house_catalog
from tests.ui.campaign.gm import Gm

FRIDAY = """name = "Friday"
weapons.kraken-gun = { based_on = "ballista", name = "Kraken gun", price = 900 }
hulls.longship.redmoon.av = 400
"""
ADDER = {"name": "Adder", "hull": "longship", "weapons": [{"type": "kraken-gun"}]}


def homebrew_encounter(folder):
    ships = (Entrant(case_design("wolf")), Entrant(case_design("bare-longship", **ADDER), 1))
    encounter = Encounter("redmoon", ships, house=house_catalog(FRIDAY).house)
    save_encounter(encounter.with_scene(name="Sloop night"), path := folder / "night.encounter")
    return path


def test_a_saved_encounter_takes_the_ship_as_refitted_and_the_file_when_she_is_lost(gm):
    gm.own(gull := fleet_ship("gull"))
    gm.send()
    gm.choose("Wolf", Shelf.READY_MADE)
    gm.window.run(Command.SAVE)
    path = gm.setup.document.path
    gm.window.run(Command.NEW)
    gm.refit("Gull", armor=3)
    gm.turn_to("Combat")
    gm.click("Saved and ready-made encounters")
    gm.choose_from_popup(path.stem)
    assert gm.setup.new_battle().fight.vessels[0].spec.ship.design.armor == 3
    assert (load_encounter(path).entrants[0].design.armor, gm.window.front.dirty) == (1, False)
    gm.workspace.edit_fleet("lose her", lambda fleet: fleet.with_ship(replace(gull, lost=True)))
    gm.window.open_path(path)
    assert gm.sees("Gull is lost, so the copy saved in this encounter is used.")
    assert gm.setup.draft.encounter.entrants[0].design.armor == 1


def test_sending_a_ship_to_a_homebrew_encounter_asks_and_by_default_loses_nothing(
    gm, user, tmp_path
):
    gm.own(fleet_ship("gull"))
    gm.window.open_path(path := homebrew_encounter(tmp_path))
    assert gm.sees('"Kraken gun" is not in the campaign’s rules.')
    user.answers = ["Keep its own rules"]
    gm.send()
    gm.window.run(Command.SAVE)
    assert load_encounter(path).house == house_catalog(FRIDAY).house
    gm.click("Use the campaign’s rules")
    adder = gm.setup.draft.deployment.ships[-1]
    assert [weapon.name for weapon, _ in adder.outfit.batteries] == ["Kraken gun"]
    assert not gm.sees("Made under other rules")


@pytest.mark.parametrize("renames", [False, True])
def test_work_on_a_ready_made_encounter_is_asked_about_but_the_party_alone_is_not(gm, renames):
    gm.own(fleet_ship("gull", name="Tern"), fleet_ship("wolf", name="Fang"))
    gm.send()
    gm.setup.draft.open_ready_made(encounter_path("wolves-at-the-reef"))
    fight = gm.setup.new_battle().fight
    assert gm.names_in_the_set_up[:3] == ["Tern", "Good Intent", "Fang"]
    assert gm.setup.draft.encounter.entrants[2].at is not None
    assert not fight.rules.board.obstruction(fight, fight.vessels[2])
    if renames:
        gm.setup.draft.edit("rename", lambda old: with_ship(old, 3, name="Old Grudge"))
    assert gm.setup.document.worth_saving == renames


def test_a_typed_name_outlasts_a_swap_and_a_homecoming_drops_no_work_unasked(gm, user):
    gm.own(fleet_ship("gull"))
    gm.send()
    gm.choose("Wolf", Shelf.READY_MADE)
    draft = gm.setup.draft
    draft.edit("rename", lambda old: with_ship(old, 1, name="Old Grudge"))
    draft.set_destination(1, replacing=1)
    gm.choose("Minnow", Shelf.READY_MADE)
    assert gm.names_in_the_set_up == ["Gull", "Old Grudge"]
    gm.fight()
    gm.bring_home()
    user.answers = [None]
    gm.send()
    assert gm.names_in_the_set_up == ["Gull", "Old Grudge"]


def test_a_fight_won_before_there_was_a_fleet_offers_to_add_the_ship(gm):
    gm.turn_to("Combat")
    for name in ("Gull", "Minnow"):
        gm.choose(name, Shelf.READY_MADE)
    gm.fight()
    gm.click("Bring it home")
    assert gm.sees("Add Gull to the fleet")
    gm.click("Bring it home")
    assert [row.text for row in gm.campaign.fleet.ledger][:2] == [
        "Gull joins the fleet",
        "Fight with Minnow",
    ]


def test_a_hull_added_after_the_fleet_was_started_fights_beside_it(gm, folders):
    gm.own(fleet_ship("gull"))
    gm.workspace.set_catalog(house_catalog('hulls.sloop.based_on = "keelboat"'))
    gm.workspace.open_design(case_design("bare-keelboat", name="Sprat", hull="sloop"))
    gm.send()
    gm.choose("Sprat", Shelf.OPEN)
    assert gm.setup.new_battle().fight.vessels[1].spec.hull.id == "sloop"
    assert (gm.messages, gm.sees("Made under other rules")) == ([], False)


def test_the_designer_shows_what_a_refit_costs_and_the_ledger_agrees(gm, catalog):
    gm.own(fleet_ship("bare-longship", name="Adder", weapons=[{"type": "ballista"}]))
    gm.choose("Adder")
    gm.window.front.draft.choose("swap", weapons=[{"type": "light-catapult"}])
    price = catalog.weapons["light-catapult"].price  # the ballista fetches nothing
    assert gm.sees(f"Refit of Adder: {price:,} Marks")
    gm.click("Pay and refit")
    assert (gm.campaign.fleet.ledger[-1].marks, gm.window.front.dirty) == (-price, False)
    assert gm.sees("no changes yet")


def test_a_refit_that_is_paid_for_while_closing_is_saved_with_the_fleet(gm, start, user):
    gm.own(fleet_ship("gull"))
    gm.window.tab("Fleet").document.save()
    gm.window.close()
    later = Gm(start())
    later.turn_to("Design")
    later.choose("Gull")
    later.window.front.draft.choose("armor", armor=2)
    user.answers = ["Save", "Pay and refit", "Save"]
    assert later.window.close()
    assert load_fleet(later.campaign.fleet_file).ships[0].design.armor == 2


def test_a_ship_from_another_table_says_so_and_is_saved_with_its_own_rules(gm, tmp_path):
    adder = case_design("bare-longship", **ADDER)
    save_design(adder, path := tmp_path / "Adder.ship", house_catalog(FRIDAY))
    gm.workspace.set_catalog(house_catalog('money.name = "gold pieces"'))
    gm.workspace.choose_book("cimmerian")
    gm.window.open_path(path)
    assert gm.sees("Built for Redmoon, and converted to your rulebook. Made under other rules")
    gm.window.front.draft.choose("cargo", cargo=1)
    gm.window.run(Command.SAVE)
    assert load_design(path).carried.rules["hulls"] == {"longship": {"redmoon": {"av": 400}}}
    gm.click("Keep its own rules")
    assert (gm.workspace.ship.stats.av.value, gm.price.endswith("Marks")) == (400, True)


def test_a_ship_keeps_its_own_rules_unasked_until_the_rules_change(gm, start, tmp_path):
    adder = case_design("bare-longship", **ADDER)
    save_design(adder, path := tmp_path / "Adder.ship", house_catalog(FRIDAY))
    gm.window.open_path(path)
    gm.click("Keep its own rules")
    gm.window.close()
    later = Gm(start())
    assert (later.workspace.ship.stats.av.value, later.sees("Keep its own rules")) == (400, False)
    later.workspace.set_catalog(house_catalog("hulls.longship.redmoon.av = 300"))
    later.window.open_path(path)
    assert later.sees("Keep its own rules")


def test_a_fleet_keeps_its_own_rules_unasked_until_the_rules_change(gm, start):
    fleet = fleet_of(fleet_ship("gull", catalog=house_catalog(FRIDAY)))
    gm.workspace.edit_fleet("start", lambda _: fleet)
    gm.window.show_tab("Fleet").document.save()
    gm.click("Keep its own rules")
    gm.window.close()
    later = Gm(start())
    later.turn_to("Fleet")
    assert not later.sees("Keep its own rules")
    later.workspace.set_catalog(house_catalog("marks_per_royal = 20"))
    assert later.sees("Keep its own rules")


def test_the_gm_is_warned_before_and_after_a_fight_under_the_other_book(gm):
    gm.own(fleet_ship("gull"))
    gm.send()
    gm.choose("Minnow", Shelf.READY_MADE)
    gm.setup.draft.choose_rules("cimmerian")
    assert gm.sees("Gull’s damage in this fight will not be carried over")
    gm.fight()
    gm.click("Bring it home")
    assert gm.sees("Gull fought under Cimmerian rules, but the fleet plays Redmoon.")


def test_a_fleet_that_was_never_saved_outlasts_a_switch_and_a_crash(gm, start, user):
    gm.own(fleet_ship("gull"))  # with the Fleet tab never shown
    user.answers = ["Save"]
    gm.start_campaign("Other", "Redmoon")
    gm.switch_to("My campaign")
    gm.workspace.edit_fleet("loot", lambda fleet: fleet.with_entry("Loot", 700))
    gm.window.autosave()
    gm.workspace.recovery.release()  # as a crash does
    later = Gm(start())
    assert later.campaign.fleet.treasury == 5000
    later.click("Restore")
    later.window.tab("Fleet").document.save()
    fleet = load_fleet(later.campaign.fleet_file)
    assert ([ship.title for ship in fleet.ships], fleet.treasury) == (["Gull"], 5700)


def test_a_saved_ship_is_listed_once_until_it_is_changed(gm):
    gm.type("Name", "Tern")
    gm.window.run(Command.SAVE)
    gm.settle()
    chooser = gm.window.show_tab("Sheets").library.chooser

    def shelves():
        return [entry.shelf for entry in chooser.entries() if entry.name == "Tern"]

    assert (shelves(), [ship.name for ship in chooser.selected()]) == ([Shelf.MINE], ["Tern"])
    gm.window.tab("Design").draft.choose("cargo", cargo=7)
    assert (shelves(), chooser.selected()[0].design.cargo) == ([Shelf.OPEN, Shelf.MINE], 7)


def test_the_partys_ship_prints_with_her_damage_and_brings_the_campaign_tab(gm):
    gm.own(fleet_ship("gull", {"damage": {0: 7}}, "Tern"))
    gm.choose("Tern")
    gm.window.show_tab("Sheets", Command.PRINT)
    (printed,) = gm.window.front.printout().ships
    assert (printed.name, printed.condition.section_damage) == ("Tern", [7, 0, 0])
    bar = gm.find("Tabs")
    assert bar.rect().contains(bar.tabRect(bar.count() - 1).center())
    assert bar.tabRect(bar.count() - 1).width() > 0


def test_a_hidden_copy_takes_the_last_number(gm):
    gm.turn_to("Combat")
    for name in ("Gull", "Wolf", "Wolf", "Wolf"):
        gm.choose(name, Shelf.READY_MADE)
    assert gm.names_in_the_set_up == ["Gull", "Wolf", "Wolf 2", "Wolf 3"]
    assert not gm.setup.options.seed.isVisible()
    gm.click("Set the scene")
    gm.setup.draft.pick(ChartPart("ship", 2))
    gm.click("Hidden")
    vessels = gm.setup.new_battle().fight.vessels
    assert [each.name for each in vessels if each.hidden] == ["Wolf 3"]
    assert gm.setup.options.seed.isVisible()


def test_a_message_moves_nothing(gm):
    before = gm.find("Save").mapTo(gm.window, gm.find("Save").pos()), gm.window.front.geometry()
    gm.workspace.tell("Exported Gull.pdf.", ("Open it", print))
    gm.workspace.warn("Something is wrong. " * 20)
    assert gm.sees("Exported Gull.pdf.")
    after = gm.find("Save").mapTo(gm.window, gm.find("Save").pos()), gm.window.front.geometry()
    assert after == before


def numbers(ship):
    return ship.price, ship.stats.as_json()


def rules_in(path):
    table = tomli.loads(path.read_text("utf-8"))
    return HouseRules.from_table(
        table["carried"]["rules"] if "hull" in table else table["house"]
    ).values


@pytest.mark.parametrize("seed", range(2))
def test_random_walk_shows_one_ship_and_loses_no_rule(gm, user, tmp_path, seed):
    dice, window = random.Random(seed), gm.window
    encounter, design = homebrew_encounter(tmp_path), tmp_path / "Adder.ship"
    save_design(case_design("bare-longship", **ADDER), design, house_catalog(FRIDAY))
    rules = {path: rules_in(path) for path in (encounter, design)}
    gm.own(fleet_ship("gull", name="Tern"))

    def refit():
        gm.refit("Tern", armor=(gm.campaign.party_ship.design.armor + dice.randint(1, 2)) % 4)

    def change_the_rules():
        toml = f"hulls.sailing-ship.redmoon.av = {dice.randrange(150, 300)}"
        window.show_tab("Custom rules").document.edit(house_catalog(toml).house, "change")

    def undo():
        window.show_tab(dice.choice(["Custom rules", "Combat"]))
        window.run(Command.UNDO)

    def send_to_the_encounter():
        window.open_path(encounter)
        user.answers = ["Keep its own rules"]
        gm.send()
        window.run(Command.SAVE)

    def edit_the_design():
        window.open_path(design)
        window.front.draft.choose("cargo", cargo=dice.randrange(9))
        window.run(Command.SAVE)

    steps = [refit, change_the_rules, undo, send_to_the_encounter, edit_the_design] * 2
    dice.shuffle(steps)
    for step in steps:
        step()
        gm.turn_to("Design")
        gm.choose("Tern")
        gm.setup.document.replace(gm.setup.draft._blank())
        gm.send()
        gm.choose("Wolf", Shelf.READY_MADE)
        in_a_fight = gm.setup.new_battle().fight.vessels[0].spec.ship
        on_paper = fleet_printout(gm.campaign.fleet).ships[0].ship
        assert numbers(gm.workspace.ship) == numbers(on_paper) == numbers(in_a_fight), step
        assert on_paper.catalog.house.values == gm.campaign.catalog.house.values, step
        for path, values in rules.items():
            assert values.items() <= rules_in(path).items(), step
