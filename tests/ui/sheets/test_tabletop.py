import random
import re
from dataclasses import replace

import pytest
from PySide6.QtGui import QImage

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.encounter.grid import ROW
from shipwright.battle.state.scene import Scene
from shipwright.core.errors import ShipwrightError
from shipwright.rules.registry import deployment_of
from shipwright.ui.sheets import grid_pictures
from shipwright.ui.sheets.tabletop import TabletopDialog, TabletopSet
from tests.support import case_design


def three_wolves(hidden_at=(-2500, 0)):
    gull, wolf = case_design("gull"), case_design("wolf")
    ships = (
        Entrant(gull, 0, "Patience", at=(0, 0)),
        Entrant(wolf, 1, at=(400, 0)),
        Entrant(wolf, 1, at=hidden_at, hidden=True),
        Entrant(wolf, 1, at=(400, 200), heading=270),
    )
    return Encounter("redmoon", ships, Scene("The ambush"))


def test_one_step_exports_the_chart_and_every_token_at_one_scale(window, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "PySide6.QtWidgets.QFileDialog.getExistingDirectory", lambda *_: str(tmp_path)
    )
    window.workspace.show_tab("Sheets", three_wolves())
    window.front.chart_button.click()
    dialog = window.findChild(TabletopDialog)
    assert (dialog.feet.value(), dialog.pixels.currentData()) == (10, 70)
    dialog.export_button.click()
    folder = tmp_path / "The ambush"
    names = {path.relative_to(folder).as_posix().rsplit(" ", 1)[0] for path in folder.rglob("*.*g")}
    assert names == {"Chart", "Patience", "Wolf", "Wolf 2", "Not yet seen/Wolf 3"}

    (chart,), (gull,) = folder.glob("Chart *.jpg"), folder.glob("Patience *.png")
    columns, rows = (QImage(chart).size() / 70).toTuple()
    token = QImage(gull)
    deck = [
        y for y in range(token.height()) if token.pixelColor(token.width() // 2 + 35, y).alpha()
    ]
    assert len(deck) == pytest.approx(9 * 70, rel=0.1)  # 90 feet
    settings = (folder / "Grid settings.txt").read_text("utf-8")
    assert chart.name == f"Chart {columns}x{rows}.jpg"
    assert f"a page {columns} × {rows} cells" in settings
    assert "grid size 70, and 10 ft per cell" in settings


def test_the_settings_say_where_each_ship_starts(qapp, tmp_path):
    TabletopSet(deployment_of(three_wolves()), 100).save(tmp_path / "out", 50)
    text = (tmp_path / "out" / "Grid settings.txt").read_text("utf-8")
    # Patience reaches 90 ft from the centre, which is 1 cell. The margin is 4; rows go by 2.
    assert "column 6, row 7; heading 90°\n" in text
    assert re.search(r"Wolf 2 \(Wolf 3 in your pack\): .*; column 10, row 9; heading 270°\n", text)
    assert "column -19, row 7 (off the chart)" in text


def test_the_chart_depends_on_nothing_unseen(qapp):
    near, far = (TabletopSet(deployment_of(three_wolves(at)), 50) for at in ((0, 300), (-2500, 0)))
    assert near.chart.image(10) == far.chart.image(10)


def test_the_chart_has_a_line_at_every_cell(qapp):
    chart = TabletopSet(deployment_of(three_wolves()), 100).chart
    image, bare = chart.image(50), replace(chart, grid=False).image(50)
    lined = [x for x in range(20, 180) if image.pixel(x, 25) != bare.pixel(x, 25)]
    assert lined == [49, 50, 99, 100, 149, 150]


def test_on_hexes_a_token_fills_one_and_roll20_is_told_the_height_in_widths(qapp):
    kestrel = case_design("kestrel")
    encounter = Encounter("cimmerian", (Entrant(kestrel, 0), Entrant(kestrel, 1)))
    pictures = TabletopSet(deployment_of(encounter), 5)
    columns, rows = pictures.chart.cells.toTuple()
    assert {token.cells.toTuple() for token in pictures.tokens.values()} == {(1, 1)}
    assert f"{columns} × {(rows + 1 / 3) * ROW:.1f} cells" in pictures.grid_settings(70)
    assert "Hexagonal Rows – Even" in pictures.grid_settings(70)


def test_a_chart_gives_up_quality_to_stay_under_the_limit(qapp, monkeypatch):
    class Speckled:
        name, suffix = "Chart", grid_pictures.JPEG
        noise = random.Random(1).randbytes(200 * 200)

        def image(self, _pixels):
            return QImage(self.noise, 200, 200, QImage.Format.Format_Grayscale8)

    best = len(grid_pictures.encode_picture(Speckled(), 70))
    monkeypatch.setattr(grid_pictures, "MOST_MEGABYTES", 0.8 * best / 1e6)
    assert len(grid_pictures.encode_picture(Speckled(), 70)) <= 0.8 * best
    monkeypatch.setattr(grid_pictures, "MOST_MEGABYTES", 0.001)
    with pytest.raises(ShipwrightError, match="Choose fewer pixels"):
        grid_pictures.encode_picture(Speckled(), 70)
