"""Build Shipwright for people who have no Python: one archive for this system, in dist/.

python scripts/bundle.py          sets up what it needs in build/
python scripts/bundle.py --here   uses this Python, which has Shipwright and PyInstaller already
"""

import platform
import shutil
import subprocess
import sys

import system_packages
from release_notes import version
from run import ROOT, make_venv, pip_install, python_of

WORK = ROOT / "build" / "bundle"
SPEC = ROOT / "scripts" / "bundling" / "shipwright.spec"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
MOST_MEGABYTES = 100


def main(arguments):
    if arguments not in ([], ["--here"]):
        sys.exit(__doc__)
    python = sys.executable if arguments else set_up()
    places = ["--workpath", WORK / "work", "--distpath", WORK / "out"]
    pyinstaller = [python, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN"]
    print("Building the bundle. This takes a few minutes.", flush=True)
    WORK.mkdir(parents=True, exist_ok=True)
    if subprocess.call([*pyinstaller, *places, SPEC], cwd=WORK):  # away from the checkout's code
        sys.exit("PyInstaller failed, for the reason above.")
    archive = pack()
    qt_source = subprocess.check_output([python, SPEC.with_name("qt_source.py")])
    archive.with_name(f"qt-source-{SYSTEM}.txt").write_bytes(qt_source)
    megabytes = archive.stat().st_size / 1e6
    print(f"{archive}: {megabytes:.0f} MB")
    if megabytes > MOST_MEGABYTES:
        sys.exit(f"That is over the limit of {MOST_MEGABYTES} MB.")


def set_up():
    system_packages.require("bundle")
    venv = WORK / "venv"
    if not python_of(venv).exists():
        make_venv(venv)
    shutil.rmtree(ROOT / "build" / "lib", ignore_errors=True)  # setuptools keeps deleted files
    pip_install(venv, ".[bundle]")
    return python_of(venv)


def pack():
    (dist := ROOT / "dist").mkdir(exist_ok=True)
    stem = dist / f"Shipwright-{version()}-{SYSTEM}-{platform.machine().lower()}"
    if SYSTEM == "macos":  # Python's zip would break the links that the signature covers
        app = WORK / "out" / "Shipwright.app"
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, f"{stem}.zip"], check=True)
        return dist / f"{stem.name}.zip"
    kind = "zip" if SYSTEM == "windows" else "gztar"
    return dist / shutil.make_archive(str(stem), kind, WORK / "out", "Shipwright")


if __name__ == "__main__":
    main(sys.argv[1:])
