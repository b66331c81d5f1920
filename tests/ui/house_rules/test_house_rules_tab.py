from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from shipwright.design.choices.design import Design
from shipwright.storage.house_rules import load_house_rules
from shipwright.ui.house_rules.wording import typed_number
from shipwright.ui.tab import Command
from shipwright.ui.workspace import Workspace
from tests.support import FORMATS
from tests.ui.house_rules.editor import TITLE, Editor

RATE = "marks_per_royal"


def test_a_change_reprices_the_open_ship_and_can_be_undone(gm):
    assert gm.row(RATE) == ["10", "10", "† House rule"]
    gm.set(RATE, "20")
    assert (gm.workspace.ship.price, gm.row(RATE)) == (24_665, ["20", "10", "∆ Yours"])
    gm.window.run(Command.UNDO)
    assert (gm.workspace.ship.price, gm.tab.dirty, gm.value.text.text()) == (14_665, False, "10")


def test_a_reset_or_the_default_typed_again_gives_back_the_books_number(gm):
    key = "hulls.warship.redmoon.av"
    for put_back in (gm.inspector.reset.click, lambda: gm.type("500"), lambda: gm.type("")):
        gm.set(key, "1,200")
        assert gm.row(key) == ["1,200", "500", "∆ Yours"]
        put_back()
        assert (gm.row(key), gm.catalog.house.values) == (["500", "500", "Redmoon book"], {})


@pytest.mark.parametrize(
    ("key", "text", "name"),
    [
        (RATE, "0", "Marks in a Royal"),
        ("hulls.cog.length", "1.5", "Hulls → Cog → Length in feet"),
        ("ram.redmoon.damage", "lots", "Damage to both ships"),
    ],
)
def test_a_bad_value_is_refused_inline(gm, key, text, name):
    gm.set(key, text)
    assert gm.inspector.error.isVisible()
    assert f"{name} must be" in gm.inspector.error.text()
    assert not gm.catalog.house


def test_a_settings_key_is_shown_only_when_asked_for(gm):
    def key_is_shown():
        labels = (each for each in gm.inspector.findChildren(QLabel) if each.isVisible())
        return any("money.name" in each.text().replace("\u200b", "") for each in labels)

    gm.choose("money.name")
    assert not key_is_shown()
    gm.inspector.show_file_key.click()
    assert key_is_shown()


def test_a_search_that_finds_nothing_offers_no_editor(gm):
    gm.tab.page.search.setText("ballista price")
    assert gm.value.isVisible()
    gm.tab.page.search.setText("ballista pricex")
    assert not gm.value.isVisible()


def test_tons_can_be_typed_as_a_stat_block_prints_them():
    assert {typed_number(text, 2) for text in ("0.5", "0,5", "½", "1/2")} == {0.5}
    assert [typed_number(text, 2) for text in ("2 1/2", "2½", "21/2")] == [2.5, 2.5, "21/2"]


def test_numbers_mean_the_same_in_every_locale():
    assert {typed_number(text) for text in ("15000", "15,000", "15.000", " 15 000")} == {15_000}
    assert [typed_number(text) for text in ("−4", "+4", "1,5")] == [-4, 4, "1,5"]


def test_switches_choices_and_lists(gm):
    gm.choose("crossover")
    gm.value.switch.click()
    gm.choose("weapons.ballista.size")
    gm.qtbot.keyClick(gm.value.boxes[0], Qt.Key.Key_Up)
    gm.choose("hulls.knarr.stock_helms")
    gm.value.add.click()
    gm.qtbot.keyClick(gm.value.boxes[1], Qt.Key.Key_Down)
    assert (gm.catalog.crossover, gm.catalog.weapons["ballista"].size) == (False, "light")
    assert gm.catalog.hulls["knarr"].stock_helms == ("minor", "chain")


def test_search_and_filters(gm):
    gm.tab.page.search.setText("COG cimmerian threshold")
    assert gm.visible() == ["hulls.cog.cimmerian.threshold"]
    gm.type("2")
    gm.tab.page.search.clear()
    gm.tab.page.changed_only.click()
    assert gm.visible() == ["hulls.cog.cimmerian.threshold"]
    gm.tab.page.changed_only.click()
    gm.tab.page.switches_only.click()
    switches = {"crossover", "redmoon.sinking.penalties_apply", "cimmerian.dice.ones_cancel"}
    assert switches <= set(gm.visible())
    assert not any(key.startswith("hulls") for key in gm.visible())


def test_homebrew_is_ready_for_the_designer(gm):
    gm.copy("hulls.keelboat.cargo", "R&D <b>Sloop</b>", price="4000")
    gm.copy("helms.chain", "Wind Helm", price="800")
    gm.copy("weapons.ballista", "Cannon", price="900")
    gm.copy("weapons.cannon.ammo.bolt", "Grape", price="40")
    gm.set("weapons.cannon.ammo.grape.redmoon.damage", "5d6")
    assert gm.row("weapons.cannon.ammo.grape.redmoon.damage") == ["5d6", "3d8", "∆ Yours"]
    assert gm.row("weapons.cannon.price") == ["900", "–", "∆ Yours"]
    arms = {
        "weapons": [{"type": "cannon"}],
        "ammo": [{"weapon": "cannon", "type": "grape", "shots": 1}],
    }
    gm.workspace.open_design(Design(hull="r-d-b-sloop-b", helm="wind-helm", **arms))
    assert (gm.workspace.ship.name, gm.workspace.ship.price) == ("R&D <b>Sloop</b>", 5_740)


def test_a_copy_never_replaces_a_part_and_a_base_outlives_its_copies(gm):
    gm.copy("hulls.knarr", "Cog")
    gm.copy("hulls.cog-2", "Yawl")
    assert (gm.catalog.hulls["cog"].cargo, gm.catalog.hulls["yawl"].cargo) == (120, 24)
    gm.choose("hulls.cog-2")
    gm.inspector.remove.click()
    assert '"Yawl"' in gm.inspector.error.text()
    for hull in ("yawl", "cog-2"):
        gm.choose(f"hulls.{hull}")
        gm.inspector.remove.click()
    assert (len(gm.catalog.hulls), gm.tab.page.tree.key) == (14, ("hulls",))


def test_resetting_a_heading_keeps_homebrew_parts(gm):
    gm.copy("hulls.knarr", "Yawl")
    gm.set("hulls.cog.cargo", "1")
    gm.choose("hulls")
    gm.inspector.reset.click()
    assert (gm.catalog.hulls["cog"].cargo, gm.catalog.hulls["yawl"].name) == (120, "Yawl")


def test_the_saved_file_is_in_force_after_a_restart_until_it_is_put_away(gm, start, qtbot):
    qtbot.keyClicks(gm.tab.name, "Friday game")
    qtbot.keyClick(gm.tab.name, Qt.Key.Key_Return)
    gm.choose(RATE)
    gm.type("20", enter=False)
    gm.window.run(Command.SAVE)
    gm.window.close()
    window = start()
    assert (window.workspace.ship.price, window.workspace.catalog.house.title) == (
        24_665,
        "Friday game",
    )
    window.show_tab(TITLE).use_plain_catalog()
    assert window.workspace.ship.price == 14_665
    window.close()
    assert not start().workspace.catalog.house


def test_a_remembered_file_that_is_spoilt_is_named_and_left_alone(gm, start):
    gm.set(RATE, "20")
    gm.window.run(Command.SAVE)
    gm.window.close()
    gm.tab.document.path.write_text("[hulls", "utf-8")
    window = start()
    assert "Custom rules.toml" in window.messages.messages()[0].text
    assert not window.workspace.catalog.house


def test_rules_from_the_command_line_show_in_the_editor(start, folders, qtbot):
    path = FORMATS / "house-rules-1.toml"
    workspace = Workspace(folders, load_house_rules(path))
    workspace.house_path = path
    gm = Editor(start(workspace), qtbot)
    assert (gm.tab.name.text(), gm.tab.document.path, gm.tab.dirty) == ("Friday game", path, False)
    assert gm.row("hulls.sloop.cargo") == ["30", "50", "∆ Yours"]


def test_unsaved_rules_are_asked_about_and_survive_a_crash(gm, start, user):
    gm.set(RATE, "20")
    user.answers = [None]
    gm.tab.use_plain_catalog()
    assert gm.catalog.marks_per_royal == 20
    gm.window.autosave()
    gm.workspace.recovery.release()  # as when its process dies
    window = start()
    dict(window.messages.messages()[0].buttons)["Restore"]()
    assert (window.workspace.ship.price, window.front.dirty) == (24_665, True)


def test_a_ready_made_set_is_put_in_force_and_never_saved_over(
    window, qtbot, monkeypatch, tmp_path
):
    path, text = tmp_path / "even.toml", 'name = "Even"\nmarks_per_royal = 20'
    path.write_text(text, "utf-8")
    monkeypatch.setattr("shipwright.storage.house_rules.ready_made", lambda: {"even": path})
    assert load_house_rules(Path("Even")).marks_per_royal == 20
    gm = Editor(window, qtbot)
    gm.tab.ready_made.actions()[0].trigger()
    assert gm.workspace.ship.price == 24_665
    gm.set(RATE, "30")
    gm.window.run(Command.SAVE)
    assert (path.read_text("utf-8"), gm.tab.dirty) == (text, False)
