"""Print the address of the source of each part of Qt in a bundle, for a release to attach."""

import sys
from importlib import metadata

RELEASES = "https://download.qt.io/official_releases"
MODULES = ("qtbase", "qtimageformats", "qtsvg", "qtwayland")  # and Qt PDF, a part of qtwebengine


def addresses(pyside, pdf):
    """The archives for these versions of PySide6-Essentials and, if it is used, PySide6-Pdf."""
    qt = ".".join(pyside.split(".")[:3])
    folder = f"{RELEASES}/qt/{qt.rpartition('.')[0]}/{qt}/submodules"
    found = [_archive(f"{RELEASES}/QtForPython/pyside6/PySide6-{pyside}-src", "pyside-setup", qt)]
    found += [_archive(folder, module, qt) for module in MODULES]
    if pdf is None:
        return [*found, _archive(folder, "qtwebengine", qt)]
    series = f"6.{pdf.rpartition('.')[2]}"  # from Qt 6.12 on, it is numbered after Chromium
    folder = f"{RELEASES}/qtwebengine/{series}/{series}.0/src"
    return [*found, _archive(folder, "qtwebengine", f"{series}.0")]


def installed():
    """The archives for the Qt that this Python has."""
    pdf = next((each.version for each in metadata.distributions(name="PySide6-Pdf")), None)
    return addresses(metadata.version("PySide6-Essentials"), pdf)


def _archive(folder, name, version):
    return f"{folder}/{name}-everywhere-src-{version}.tar.xz"


if __name__ == "__main__":
    sys.stdout.buffer.write("".join(f"{each}\n" for each in installed()).encode())
