"""Set Shipwright up in `.venv` and run it. Needs only Python 3.11 or later, with pip.

python scripts/run.py [ARGS]        the app, or one of its commands
python scripts/run.py test [ARGS]   the tests
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = VENV / "installed.txt"  # written last, so an interrupted install is made again
QT_LIBRARIES = Path(__file__).with_name("qt-libraries.txt")
INTERRUPTED = 130


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036 - whatever Python the user has runs this line
        sys.exit(f"Shipwright needs Python 3.11 or later. This is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        install(["test"])
        if advice := missing_libraries(on_screen=False):
            sys.exit(advice)
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    install([])
    status = subprocess.call([PYTHON, "-m", "shipwright", *arguments])
    if status and opens_window(arguments) and (advice := missing_libraries(on_screen=True)):
        print(advice, file=sys.stderr)
    return status


def opens_window(arguments):
    first = arguments[0] if arguments else "open"
    return first == "open" or not first.isalpha()  # a command is a plain word


def install(extras):
    # A virtual environment stops working when its folder moves, so the place counts too.
    state = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    done = INSTALLED.read_text("utf-8").split() if INSTALLED.exists() and PYTHON.exists() else []
    if {state, *extras} <= set(done):
        return
    print("Setting Shipwright up. The first time takes a few minutes.", file=sys.stderr)
    INSTALLED.unlink(missing_ok=True)
    if not done:  # pip cannot be trusted to notice a package that it left half written
        step(
            [sys.executable, "-m", "venv", "--clear", VENV],
            "Python could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv",
        )
    extras = sorted({*extras, *done[1:]})
    project = f".[{','.join(extras)}]" if extras else "."
    step(
        [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", project],
        "pip could not install Shipwright. Check the connection, then run this again.",
    )
    INSTALLED.write_text(" ".join([state, *extras]), "utf-8")


def step(command, failure):
    # Standard output is the app's alone: it may be JSON for another program.
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(failure)


def qt_libraries(on_screen):
    """Each system library that Qt loads on Linux, and the Debian package that has it."""
    lines = QT_LIBRARIES.read_text("utf-8").splitlines()
    rows = [line.split() for line in lines if line and not line.startswith("#")]
    return {library: package for package, library, need in rows if on_screen or need == "always"}


def missing_libraries(on_screen):
    if sys.platform != "linux":
        return ""
    missing = {lib: package for lib, package in qt_libraries(on_screen).items() if not loads(lib)}
    if not missing:
        return ""
    return (
        f"Qt needs system libraries that this computer lacks: {', '.join(missing)}.\n"
        f"On Debian or Ubuntu: sudo apt install {' '.join(missing.values())}"
    )


def loads(library):
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
