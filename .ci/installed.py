"""Run every command of an installed Shipwright, and open its window, in a scratch folder."""

import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from shipwright.cli import COMMANDS

# In order, so a line may read what an earlier one wrote. Each must exit with 0.
RUNS = """
--version
--help
check gull kestrel
check --json --house house.toml --rules cimmerian wolf
sheet gull kestrel -o ships.pdf
check ships.pdf
odds gull --against wolf --weapon ballista --ammo bolt --range 200
battle kestrel --against merchant --seed 1 --save fight.battle
replay fight.battle --json
repair fight.battle
simulate gull --against wolf --runs 400 --jobs 2 --house house.toml
optimize --budget 3300 --hull knarr --against otter --jobs 2 -o best.ship
"""

# Runs the real entry point. Its event loop ends as soon as a window is up.
OPEN_WINDOW = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from shipwright.cli import main

def look():
    titles = [each.windowTitle() for each in QApplication.topLevelWidgets() if each.isVisible()]
    print("Windows:", ascii(titles))
    QApplication.exit(0 if any("Shipwright" in title for title in titles) else 1)

def exec_briefly(*_, run=QApplication.exec):
    QTimer.singleShot(500, look)
    return run()

QApplication.exec = exec_briefly
main(["--house", "house.toml"])
"""


def main():
    shipwright = Path(sys.executable).with_name("shipwright")
    helps = [f"{name} --help" for name in COMMANDS]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "house.toml").write_text("marks_per_royal = 20\n", "utf-8")
        env = {key: value for key, value in os.environ.items() if not key.startswith("XDG_")}
        env |= {"HOME": folder, "QT_QPA_PLATFORM": "offscreen"}
        place = {"cwd": folder, "env": env, "check": True, "timeout": 600}
        for line in [*RUNS.strip().splitlines(), *helps]:
            print("shipwright", line, flush=True)
            subprocess.run([shipwright, *shlex.split(line)], stdout=subprocess.DEVNULL, **place)
        subprocess.run([sys.executable, "-c", OPEN_WINDOW], **place)


if __name__ == "__main__":
    main()
