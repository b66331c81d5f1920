from PySide6.QtWidgets import QLabel, QPushButton

from shipwright.ui.analysis.compare_dialog import CompareDialog
from tests.support import case_design


def opened(player):
    player.menu_item("Compare ships…").trigger()
    return player.window.findChild(CompareDialog)


def rows(grid):
    return {title: cells for title, *cells in grid.texts()}


def test_three_ships_on_paper_at_range_and_head_to_head(player, finish):
    player.open_ship("Gull")
    dialog = opened(player)
    player.pick("Ship 2", "Wolf (Longship)")
    player.pick("Ship 4", "Minnow (Rowboat)")
    finish(dialog)
    assert rows(dialog.table)["AV"][:2] == ["200", "120 (−80)"]
    assert list(dialog.chart.lines) == ["Gull", "Wolf", "Minnow"]
    assert dialog.chart.axes[0].title == "Range in ft"
    duels = rows(dialog.duels)
    assert duels["Gull"][0] == "–"
    assert duels["Minnow"][0] == "0%"
    assert int(duels["Gull"][1].split("%")[0]) > 50 > int(duels["Wolf"][0].split("%")[0])
    assert "Gull beats Minnow" in dialog.reasons.text()

    player.pick("Ship 4", "Add a ship…")
    next(each for each in dialog.findChildren(QPushButton) if each.text() == "Cimmerian").click()
    finish(dialog)
    assert "AV" not in rows(dialog.table)
    assert len(rows(dialog.table)["Hull"]) == 2
    assert dialog.chart.axes[0].title == "Range in hexes"
    assert not dialog.grab().isNull()


def test_it_follows_the_designer_and_a_name_stays_text(player, workspace, finish):
    dialog = opened(player)
    workspace.open_design(case_design("gull", name="<b>Tern</b>" + "n" * 180, armor=3))
    finish(dialog)
    assert rows(dialog.table)["AV"][0] == "300"
    assert any(each.text().startswith("<b>Tern</b>") for each in dialog.findChildren(QLabel))
    assert dialog.width() <= 1280
    assert dialog.height() <= 690


def test_an_unknown_hull_in_the_designer_is_not_offered(player, workspace):
    workspace.open_design(case_design("gull", hull="raft"))
    dialog = opened(player)
    assert dialog.boxes[0].findText("Gull (in the designer)") == -1
    assert len(rows(dialog.table)["Hull"]) == 2
