"""What each of the manual's pictures shows, for scripts/screenshots.py.

A scene's window plays Redmoon only, unless the scene chooses the other book.
"""

import io
from dataclasses import replace

from PIL import Image, ImageOps
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from shipwright.battle.captain import next_order
from shipwright.battle.play.turns import Begin
from shipwright.battle.players import Players
from shipwright.design.custom_rules.part_draft import PartDraft
from shipwright.pdf.fights import gm_pack
from shipwright.pdf.options import PrintOptions
from shipwright.pdf.sheets import printout_pdf
from shipwright.rules.registry import deployment_of, encounter_of, load_catalog, start_battle
from shipwright.storage.designs import locate
from shipwright.storage.encounters import encounter_path, load_encounter, save_encounter
from shipwright.ui.analysis.compare_dialog import CompareDialog
from shipwright.ui.analysis.difficulty_panel import DifficultyCard
from shipwright.ui.analysis.improve_dialog import ImproveDialog, show_improvements
from shipwright.ui.analysis.opponents_dialog import OpponentsDialog
from shipwright.ui.creatures.dialog import CreatureDialog
from tests.campaign.support import battle_of, brought_home, decided, fleet_of, fleet_ship
from tests.pdf.printing import pdf_of
from tests.phones import test_browser as phones
from tests.phones.tables import hosted
from tests.support import case_design, case_ship
from tests.table.seats import begun, crewed

REEF = encounter_path("wolves-at-the-reef")
FRIDAY_RULES = """
marks_per_royal = 20
construction.armor_limit = 4
hulls.longship.price = 8000
hulls.sloop = { based_on = "keelboat", name = "Sloop", price = 4000, cargo = 30 }
weapons.ballista.price = 700
crews.good.redmoon.attack = 5
"""
SCENES = {}


def scene(function):
    SCENES[function.__name__.replace("_", "-")] = function
    return function


def ship_of(name, book="redmoon"):
    return case_ship(name, catalog=load_catalog().for_book(book))


@scene
def design(player):
    player.open_ship("Resolute")
    looks = {"sails": "#2a2d33", "trim": "#b0352f", "pattern": "band", "flag": "skull"}
    player.window.front.draft.edit("looks", lambda design: design.with_looks(**looks))


@scene
def design_hulls(player):
    (hulls := player.find("Hull")).showPopup()
    return hulls.view().window()


@scene
def sheet(_):
    return [pdf_of([ship_of("gull")]), pdf_of([ship_of("leviathan", "cimmerian")])]


@scene
def paper(_):
    ships = [ship_of(name) for name in ("gull", "wolf", "wolf", "wolf")]
    pack = printout_pdf(gm_pack(deployment_of(load_encounter(REEF), "redmoon")), PrintOptions())
    return [pack, pdf_of(ships, "cards"), pdf_of(ships, "counters")]


@scene
def sheets_tab(player):
    tab = player.window.show_tab("Sheets")
    tab.library.chooser.select(locate("wolf"))
    tab.library.rows[0].copies.setValue(4)
    player.pick("Layout", "Cards, four to a page")


@scene
def compare(player):
    player.menu_item("Compare ships…").trigger()
    dialog = player.window.findChild(CompareDialog)
    for box, name in zip(dialog.boxes[1:], ("wolf", "otter"), strict=False):
        box.choose(locate(name))
    dialog.compare()
    return finished(dialog)


@scene
def improve(player):
    player.open_ship("Wolf")
    show_improvements(player.window.workspace, player.window, locate("gull"))
    return finished(player.window.findChild(ImproveDialog))


@scene
def opponents(player):
    player.turn_to("Combat")
    player.open_ship("Gull")
    player.click("Find opponents…")
    return finished(player.window.findChild(OpponentsDialog))


def finished(dialog):
    while dialog.job.running:
        QTest.qWait(100)
    return dialog


def open_fleet(player):
    damage = {"damage": {0: 22, 1: 67, -1: 34}, "crew_lost": 2}
    catalog = player.window.workspace.catalog
    ships = (
        fleet_ship("gull", damage, "Sea Lark", catalog=catalog),
        fleet_ship("wolf", None, "Greyling", catalog=catalog),
    )
    tab = player.window.show_tab("Fleet")
    tab.document.replace(fleet_of(*ships, treasury=12000))
    return tab


@scene
def fleet(player):
    open_fleet(player)


@scene
def campaign(player):
    fleet = open_fleet(player).document.value
    battle = battle_of([ship.entrant() for ship in fleet.afloat], "wolf")
    battle.play_out()
    workspace = player.window.workspace
    workspace.edit_fleet("bring it home", lambda fleet: brought_home(fleet, battle))
    workspace.rename_campaign("The salt road")
    workspace.write_notes("The harbour master wants his cut by day 40.")
    workspace.folders.documents.mkdir(parents=True, exist_ok=True)
    save_encounter(load_encounter(REEF), workspace.folders.documents / "The reef.encounter")
    player.window.show_tab("Campaign")


@scene
def fleet_repairs(player):
    tab = open_fleet(player)
    tab.pages.setCurrentWidget(tab.repairs)


@scene
def fleet_voyage(player):
    tab = open_fleet(player)
    tab.pages.setCurrentWidget(tab.voyage)


@scene
def fleet_homecoming(player):
    ours = [ship.entrant() for ship in open_fleet(player).document.value.ships]
    prize = case_design("wolf", manifest=[{"name": "Brandy", "tons": 2.5, "value": 900}])
    battle = decided(battle_of(ours, prize), [(2, "av/0", 12)], [(2, "struck")])
    player.window.show_tab("Fleet", battle)


@scene
def house_rules(player):
    folder = player.window.workspace.folders.documents
    folder.mkdir(parents=True, exist_ok=True)
    (path := folder / "Friday game.toml").write_text(FRIDAY_RULES, "utf-8")
    player.window.open_path(path)
    player.window.front.page.changed_only.setChecked(True)


@scene
def homebrew(player):
    cannon = {
        ("based_on",): "ballista",
        ("name",): "Cannon",
        ("price",): 6000,
        ("look",): "cannon",
        ("ammo", "bolt", "name"): "Cannonball",
        ("ammo", "bolt", "redmoon", "damage"): "3d8+7",
        ("ammo", "chain", "banned"): True,
    }
    player.window.show_tab("Custom rules").page.form_requested.emit(PartDraft(("weapons",), cannon))


def reef_encounter():
    """The ready-made encounter at the reef, with four characters aboard the party's ship."""
    encounter = load_encounter(REEF)
    ours, *others = encounter.entrants
    return replace(encounter, entrants=(replace(ours, design=crewed("gull")), *others))


def reef_fight():
    return start_battle(reef_encounter(), seed=1, book="redmoon")


def open_fight(player, battle, rounds=0):
    """Let the computer play some rounds, and show the fight at the first ship's turn."""
    battle.give(Begin())
    while battle.fight.round < rounds or battle.fight.acting.index:
        battle.give(next_order(battle.fight))
    player.window.workspace.show_tab("Combat", battle)
    QApplication.processEvents()
    return player.window.front


def point_at(board, place):
    QTest.mouseMove(board, board.camera.at(place).toPoint())


@scene
def combat(player):
    tab = open_fight(player, reef_fight(), rounds=5)
    fight = tab.session.fight
    enemy = fight.rules.board.pose(fight.enemies(fight.acting)[0])
    point_at(tab.page.board, enemy)


@scene
def combat_hexes(player):
    player.menu_item("Dark").trigger()
    player.window.workspace.choose_book("cimmerian")
    clouds = load_encounter(encounter_path("duel-in-the-clouds"))
    board = open_fight(player, start_battle(clouds, 1, "cimmerian"), rounds=2).page.board
    point_at(board, board.courses[len(board.courses) // 2].spot)


@scene
def players_screen(player):
    tab = open_fight(player, reef_fight(), rounds=4)
    player.click("Players’ screen")
    screen = tab.page.players_screen.players_window
    screen.showNormal()
    screen.resize(1280, 720)
    return screen


@scene
def phone(_):
    """The helm's page in Chromium, served on this computer only."""
    battle = begun(reef_encounter(), book="redmoon")
    with hosted(battle) as (_, _, url), phones.chromium() as browser:
        helm = phones.Player(browser, url)
        helm.tap("Bo")
        helm.page.locator(".pad button", has_text="F").tap()
        helm.page.wait_for_timeout(1000)
        picture = Image.open(io.BytesIO(helm.page.screenshot()))
    return ImageOps.expand(picture.convert("RGB"), 1, "grey")


@scene
def miniatures(player):
    battle = start_battle(encounter_of([[ship_of("gull")], [ship_of("wolf")]]), 1, "redmoon")
    battle.players = Players(miniatures=True)
    open_fight(player, battle, rounds=3)


@scene
def encounter(player):
    player.window.open_path(REEF)
    QTest.qWait(2000)  # the reading of its difficulty begins after a pause
    finished(player.window.findChild(DifficultyCard))


@scene
def creature(player):
    player.window.workspace.choose_book("cimmerian")
    player.turn_to("Combat")
    player.open_ship("Kestrel")
    player.window.open_path(locate("sea-serpent"))
    dialog = player.window.findChild(CreatureDialog)
    QTest.qWait(2000)  # the reading of its difficulty begins after a pause
    finished(dialog.difficulty)
    return dialog
