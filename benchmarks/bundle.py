"""How soon the bundle starts, beside the installed app. Run scripts/bundle.py first."""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import floors

BUILT = Path(__file__).resolve().parent.parent / "build" / "bundle"
BUNDLE = BUILT / "out" / "Shipwright" / "shipwright"
INSTALLED = BUILT / "venv" / "bin" / "shipwright"  # the very code that went into the bundle


def start(program: Path) -> None:
    """Until it writes its first setting, which it does once the window is up and takes events."""
    with TemporaryDirectory() as home:
        env = os.environ | {"SHIPWRIGHT_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        settings = Path(home, "settings", "settings.ini")
        with subprocess.Popen([program], env=env, stderr=subprocess.DEVNULL) as app:
            while not settings.exists():
                assert app.poll() is None, f"{program} has ended."
                time.sleep(0.002)
            app.kill()


def main() -> bool:
    costs = floors.in_turn(lambda: start(BUNDLE), lambda: start(INSTALLED), runs=11)
    return floors.report("Start the Linux bundle", *costs, "the installed app", 1.3)


if __name__ == "__main__":
    sys.exit(not main())
