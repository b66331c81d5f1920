"""Any exception or Qt warning fails a test, so the walk itself is most of this one."""

import os
import shutil
from pathlib import Path
from random import Random

import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QFileDialog

from shipwright.storage.encounters import encounter_path
from shipwright.ui import contents, prompts
from shipwright.ui.campaign.switching import MAKE_ONE
from shipwright.ui.document import Document
from shipwright.ui.tab import Command
from tests.support import FORMATS
from tests.ui.monkey import Monkey

WALKS = int(os.environ.get("WALKS", 0))  # of a thousand actions each; with none, one short walk
ACTIONS_A_VISIT = 25 if WALKS else 10
# Each visit is to a tab, or to a file, since a monkey seldom gets a fight or a fleet going.
FILES = [
    *(
        path
        for kind in ("battle", "fleet", "encounter")
        for path in sorted(FORMATS.glob(f"*.{kind}"))
    ),
    *(encounter_path(name) for name in ("wolves-at-the-reef", "duel-in-the-clouds")),
]
VISITS = [*(entry.title for entry in contents.TABS), *FILES, contents.DESIGN_TAB] * (
    3 if WALKS else 1
)


@pytest.fixture(autouse=True)
def no_way_out(monkeypatch):
    monkeypatch.setattr(QPrintDialog, "exec", lambda _: 0)
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: "")
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: True)
    monkeypatch.setattr(prompts, "path_to_open", lambda *_: None)


@pytest.mark.parametrize("seed", range(WALKS or 1))
def test_a_random_walk_can_all_be_undone(window, monkeypatch, tmp_path, seed):
    dice = Random(seed)
    monkeypatch.setattr("secrets.randbelow", dice.randrange)
    # Another campaign would have a history of its own, so the walk stays in this one.
    monkeypatch.setattr(
        prompts, "ask", lambda *asked: dice.choice([*(a for a in asked[3:] if a != MAKE_ONE), None])
    )
    tabs = [window.tab(entry.title) for entry in contents.TABS]
    starts = {document: document.value for document in window.findChildren(Document)}
    for document in starts:  # another file has a history of its own
        document.replaced.connect(lambda each=document: starts.update({each: each.value}))

    monkey = Monkey(window, dice)
    for place in VISITS:
        if isinstance(place, Path):
            window.open_path(Path(shutil.copy(place, tmp_path)))
            if place.suffix == ".encounter" and dice.random() < 0.5:
                monkey.press(dice.choice(("Play on the board", "Play with miniatures")))
                monkey.press("Roll initiative")
                monkey.press("Players’ screen")
        else:
            window.show_tab(place)
        for _ in range(ACTIONS_A_VISIT):
            monkey.act()

    combat = window.tab(contents.COMBAT_TAB)
    monkeypatch.setattr(prompts, "ask", lambda *asked: asked[-1])
    if form := window.tab(contents.HOUSE_RULES_TAB).form:  # nothing is undone behind one
        form.leave()
    undone = 0
    for tab in tabs:
        tab.stop()
        while undo := tab.commands().get(Command.UNDO):
            undo()
            undone += 1
    assert combat.in_setup or combat.session.battle.events == []
    combat.show_setup()
    while undo := combat.commands().get(Command.UNDO):
        undo()
    assert undone
    for document, start in starts.items():
        if document.kind.suffix != ".battle":
            assert document.value == start
