import os
import subprocess
import sys

import pytest

from shipwright.cli.open import SCREEN_VARIABLES
from tests.support import FORMATS, run

linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="other systems always have a screen"
)

# The real command, with an accident in place of a user.
OPEN_AND_LOOK = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
from shipwright.cli import main
from shipwright.ui.folders import Folders

def look(app):
    QTimer.singleShot(0, lambda: 1 / 0)
    app.processEvents()
    window = next(each for each in app.topLevelWidgets() if isinstance(each, QMainWindow))
    ship = window.workspace.ship
    print(ship.name, ship.rules.id, bool(ship.catalog.house), window.messages.messages()[-1].text)

Folders.of_user = lambda: Folders(Path("documents"), Path("state"))
QApplication.exec = look
main(sys.argv[1:])
"""


def python(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)


def test_the_window_opens_as_asked_and_outlives_an_accident(tmp_path):
    options = ("--rules", "cimmerian", "--house", FORMATS / "house-rules-1.toml")
    result = python("-c", OPEN_AND_LOOK, "wolf", *options, cwd=tmp_path, check=True)
    assert result.stdout.startswith("Wolf cimmerian True Something went wrong")
    assert "ZeroDivisionError" in (tmp_path / "state" / "errors.log").read_text(encoding="utf-8")


@linux_only
@pytest.mark.parametrize(
    ("screen", "cause"),
    [({}, "there is no display"), ({"QT_QPA_PLATFORM": "no-such-platform"}, "")],
)
def test_without_a_display_it_says_so_plainly(screen, cause):
    env = {name: value for name, value in os.environ.items() if name not in SCREEN_VARIABLES}
    result = python("-m", "shipwright", env=env | screen)
    assert result.returncode == 2
    assert result.stderr.startswith(f"Shipwright cannot open its window: {cause}")


def test_a_mistyped_ship_gets_a_suggestion_and_no_window():
    result = run("gul")
    assert result.exit_code == 2
    assert "Did you mean gull" in result.stderr


def test_a_folder_opens_as_a_campaign_that_is_named_after_it(tmp_path):
    (tmp_path / "Saltmarsh").mkdir()
    script = OPEN_AND_LOOK.replace("print(ship.name,", "print(window.windowTitle(),")
    result = python("-X", "utf8", "-c", script, "Saltmarsh", cwd=tmp_path, encoding="utf-8")
    assert result.stdout.startswith("Gull[*] – Saltmarsh – Shipwright")
