"""The licence notices of everything in a bundle, found from the files that went into it."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import qt_source

LICENCES = Path(__file__).with_name("licences")
IS_LICENCE = re.compile(r"(?i)(^|/)(licen[cs]es?|copying|notice|ofl)[^/]*(?<!\.py)(?<!\.pyc)(/|$)")
QT_TERMS = "Used under the GNU Lesser General Public License, version 3, which is printed above."
PREFACE = """\
This copy of Shipwright contains the work of others, under the terms below. Those terms are not
Shipwright's own.

Qt and Qt for Python (PySide6, Shiboken6) are copyright The Qt Company Ltd. and others, and are used
unchanged under the GNU Lesser General Public License, version 3. They are separate library files
in this bundle, which you may replace with your own builds. Their source is attached to the release
that this download came from, and is also at:

{source}

The notices of the code that Qt itself contains are at
https://doc.qt.io/qt-6/licenses-used-in-qt.html and https://doc.qt.io/qt-6/qtpdf-licensing.html
"""


def text(entries):
    """From PyInstaller's entries, each a name, a source and a kind."""
    sources = {
        os.path.realpath(source) for _, source, kind in entries if source and kind != "SYMLINK"
    }
    notices = {
        "Qt and Qt for Python": _read([LICENCES / "LGPL-3.txt", LICENCES / "GPL-3.txt"]),
        f"Python {platform.python_version()}": _python(),
        **_python_packages(sources),
        **_debian_packages(sources),
        **_conda_packages(sources),
    }
    sections = (f"{'=' * 100}\n{title}\n\n{notice}" for title, notice in notices.items())
    return "\n\n".join([PREFACE.format(source="\n".join(qt_source.installed())), *sections])


def _python():
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return _read(path for folder in folders for path in folder.glob("LICENSE*.txt"))


def _python_packages(sources):
    notices = {}
    for package in sorted(metadata.distributions(), key=lambda each: each.name.lower()):
        files = {file.as_posix(): os.path.realpath(file.locate()) for file in package.files or ()}
        is_inside = package.name.lower() == "pyinstaller" or not sources.isdisjoint(files.values())
        texts = _read(Path(path) for name, path in files.items() if IS_LICENCE.search(name))
        if package.name.lower().startswith(("pyside6", "shiboken6")):
            texts = QT_TERMS  # their Windows wheels hold only the commercial licence
        terms = package.metadata.get("License-Expression") or package.metadata.get("License", "")
        if is_inside and (texts or terms):
            notices[f"{package.name} {package.version}"] = texts or terms
        elif is_inside and package.name != "shipwright-designer":
            sys.exit(f"{package.name} names no licence, so it cannot be bundled.")
    return notices


def _debian_packages(sources):
    libraries = [
        path for path in sources if path.startswith(("/usr/lib", "/lib")) and ".so" in path
    ]
    if not libraries:
        return {}
    if not shutil.which("dpkg"):
        sys.exit("The notices of the system's libraries can be gathered on Debian or Ubuntu only.")
    patterns = [f"*{path.removeprefix('/usr')}" for path in libraries]  # /lib is /usr/lib
    owners = subprocess.run(["dpkg", "--search", *patterns], capture_output=True, text=True).stdout
    names = sorted(
        {
            line.partition(":")[0]
            for line in owners.splitlines()
            if " " not in line.partition(":")[0]
        }
    )
    notices = {name: _read([Path("/usr/share/doc", name, "copyright")]) for name in names}
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", "".join(notices.values()))
    return notices | {
        path: _read([Path(path)]) for path in sorted(set(cited)) if Path(path).exists()
    }


def _conda_packages(sources):
    notices, prefix = {}, Path(sys.base_prefix)
    for record in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        libraries = (name for name in package["files"] if re.search(r"\.(dll|so|dylib)", name))
        if any(os.path.realpath(prefix / name) in sources for name in libraries):
            texts = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
            texts = (path for path in texts if path.suffix.lower() != ".rtf")  # there is a .txt too
            notices[f"{package['name']} {package['version']}"] = _read(texts) or package["license"]
    return notices


def _read(paths):
    return "\n\n".join(path.read_text("utf-8", "replace") for path in paths if path.is_file())
