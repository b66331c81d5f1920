"""Set Shipwright up in `.venv` and run it. Needs only Python 3.11 or later.

python scripts/run.py [ARGS]        the app, or one of its commands
python scripts/run.py test [ARGS]   the tests
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

import system_packages

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
INSTALLED = VENV / "installed.txt"  # written last, so an interrupted install is made again
INTERRUPTED = 130
# What pip says, and what it means. With no connection it also finds no version, so order counts.
PIP_FAILURES = {
    "No space left": "The disk is full.",
    "Permission denied": "A folder may not be written to.",
    "CERTIFICATE_VERIFY_FAILED": "The package index's certificate is not trusted here.",
    "connection broken": "The package index cannot be reached. Check the connection.",
    "No matching distribution": "The package named above has no build for this Python and system.",
    "ResolutionImpossible": "No versions that suit this Python and system go together.",
}


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036 - whatever Python the user has runs this line
        sys.exit(f"Shipwright needs Python 3.11 or later. This is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        system_packages.require("tests")
        if system_packages.is_debian() and (failure := system_packages.provide("browser")):
            print(f"{failure}\nThe tests that need a browser are skipped.", file=sys.stderr)
        install(["test"])
        pytest = [python_of(VENV), "-m", "pytest", "-n", "auto"]
        return subprocess.call([*pytest, *arguments[1:]], cwd=ROOT)
    if opens_window(arguments) and (failure := system_packages.provide("window")):
        print(failure, file=sys.stderr)  # a Wayland desktop may do without some of them
    install([])
    return subprocess.call([python_of(VENV), "-m", "shipwright", *arguments])


def opens_window(arguments):
    first = arguments[0] if arguments else "open"
    if first in ("-h", "--help", "--version"):
        return False
    return first == "open" or not (ROOT / "shipwright" / "cli" / f"{first}.py").exists()


def install(extras):
    # A virtual environment stops working when its folder moves, so the place counts too.
    state = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    exists = INSTALLED.exists() and python_of(VENV).exists()
    done = INSTALLED.read_text("utf-8").split() if exists else []
    if {state, *extras} <= set(done):
        return
    print("Setting Shipwright up. The first time takes a few minutes.", file=sys.stderr)
    INSTALLED.unlink(missing_ok=True)
    if not done:  # pip cannot be trusted to notice a package that it left half written
        make_venv(VENV)
    extras = sorted({*extras, *done[1:]})
    pip_install(VENV, "-e", f".[{','.join(extras)}]" if extras else ".")
    INSTALLED.write_text(" ".join([state, *extras]), "utf-8")


def python_of(venv):
    return venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def make_venv(venv):
    system_packages.require("venv")
    if _failure([sys.executable, "-m", "venv", "--clear", venv]) is not None:
        sys.exit(f"Python could not make {venv}, for the reason above.")


def pip_install(venv, *arguments):
    pip = [python_of(venv), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if (output := _failure([*pip, *arguments])) is not None:
        causes = (cause for sign, cause in PIP_FAILURES.items() if sign in output)
        sys.exit(f"pip could not set Shipwright up. {next(causes, 'Its reason is above.')}")


def _failure(command):
    """What a command said if it failed, or None. Standard output is kept for the app's JSON."""
    ended = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if not ended.returncode:
        return None
    output = ended.stdout.decode(errors="replace")
    print(output, file=sys.stderr)
    return output


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
