"""What each of the manual's pictures shows, for scripts/screenshots.py."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from shipwright.battle.captain import next_order
from shipwright.battle.play.turns import Begin
from shipwright.battle.players import Players
from shipwright.design.custom_rules.part_draft import PartDraft
from shipwright.pdf.fights import gm_pack
from shipwright.pdf.options import PrintOptions
from shipwright.pdf.sheets import printout_pdf
from shipwright.rules.registry import deployment_of, encounter_of, start_battle
from shipwright.storage.designs import locate
from shipwright.storage.encounters import encounter_path, load_encounter, save_encounter
from shipwright.ui.analysis.compare_dialog import CompareDialog
from shipwright.ui.analysis.difficulty_panel import DifficultyCard
from shipwright.ui.analysis.improve_dialog import ImproveDialog, show_improvements
from shipwright.ui.analysis.opponents_dialog import OpponentsDialog
from shipwright.ui.creatures.dialog import CreatureDialog
from tests.campaign.support import battle_of, brought_home, decided, fleet_of, fleet_ship
from tests.pdf.printing import pdf_of
from tests.support import FORMATS, case_design, case_ship

REEF = encounter_path("wolves-at-the-reef")
SCENES = {}


def scene(function):
    SCENES[function.__name__.replace("_", "-")] = function
    return function


@scene
def design(player):
    player.open_ship("Red Tithe")
    looks = {"sails": "#2a2d33", "trim": "#b0352f", "pattern": "band", "flag": "skull"}
    player.window.front.draft.edit("looks", lambda design: design.with_looks(**looks))


@scene
def design_hulls(player):
    (hulls := player.find("Hull")).showPopup()
    return hulls.view().window()


@scene
def sheet(_):
    return [pdf_of([case_ship(name)]) for name in ("gull", "leviathan")]


@scene
def paper(_):
    ships = [case_ship(name) for name in ("gull", "wolf", "wolf", "wolf")]
    pack = printout_pdf(gm_pack(deployment_of(load_encounter(REEF))), PrintOptions())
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
    ships = (fleet_ship("gull", damage, "Sea Lark"), fleet_ship("red-tithe"))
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
    player.window.open_path(FORMATS / "house-rules-1.toml")
    player.window.front.page.changed_only.setChecked(True)


@scene
def homebrew(player):
    player.window.workspace.choose_book("redmoon")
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


def take_up(player, battle, rounds=0):
    """After the computer has played some rounds, with the first ship to act."""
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
    tab = take_up(player, start_battle(load_encounter(REEF), seed=1), rounds=5)
    fight = tab.session.fight
    enemy = fight.rules.board.pose(fight.enemies(fight.acting)[0])
    point_at(tab.page.board, enemy)


@scene
def combat_hexes(player):
    player.menu_item("Dark").trigger()
    clouds = load_encounter(encounter_path("duel-in-the-clouds"))
    board = take_up(player, start_battle(clouds, seed=1), rounds=2).page.board
    point_at(board, board.courses[len(board.courses) // 2].spot)


@scene
def players_screen(player):
    tab = take_up(player, start_battle(load_encounter(REEF), seed=1), rounds=4)
    player.click("Players’ screen")
    screen = tab.page.players_screen.players_window
    screen.showNormal()
    screen.resize(1280, 720)
    return screen


@scene
def miniatures(player):
    battle = start_battle(encounter_of([[case_ship("gull")], [case_ship("wolf")]]), seed=1)
    battle.players = Players(miniatures=True)
    take_up(player, battle, rounds=3)


@scene
def encounter(player):
    player.window.open_path(REEF)
    QTest.qWait(2000)  # the reading of its difficulty begins after a pause
    finished(player.window.findChild(DifficultyCard))


@scene
def creature(player):
    player.turn_to("Combat")
    player.open_ship("Kestrel")
    player.window.open_path(locate("sea-serpent"))
    dialog = player.window.findChild(CreatureDialog)
    QTest.qWait(2000)  # the reading of its difficulty begins after a pause
    finished(dialog.difficulty)
    return dialog
