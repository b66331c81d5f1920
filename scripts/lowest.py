"""Run the tests with the lowest version of each package that pyproject.toml allows.

python scripts/lowest.py [ARGS]   arguments go to pytest
"""

import re
import subprocess
import sys
import tomllib

from run import ROOT, make_venv, pip_install, python_of

VENV = ROOT / "build" / "lowest"
ONLY_WITH_NEWER_QT = "PySide6-Pdf"


def lowest_versions():
    """As the oldest Macs get them, since those have the oldest Qt."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["test"]]
    floors = (re.match(r"([\w-]+)>=([\d.]+)", requirement).groups() for requirement in wanted)
    return [f"{name}=={version}" for name, version in floors if name != ONLY_WITH_NEWER_QT]


def main(arguments):
    if not python_of(VENV).exists():
        make_venv(VENV)
    pip_install(VENV, *lowest_versions())
    pip_install(VENV, "--no-deps", "-e", ".")
    return subprocess.call([python_of(VENV), "-m", "pytest", *arguments], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
