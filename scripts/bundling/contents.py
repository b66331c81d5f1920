"""What goes into a bundle, where PyInstaller would take too little or too much."""

import re
from importlib import metadata, resources
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

ICON_PIXELS = 512
UNUSED_MODULES = [
    *("readline", "tkinter", "setuptools", "pip", "pytest", "hypothesis", "mypy", "numpy", "rich"),
    *("pygments", "PIL._avif", "PIL.AvifImagePlugin", "PIL.ImageTk", "PIL.ImageQt"),
]
# Qt's translations, its software OpenGL, and plugins for GTK, kiosks, networks and touch screens.
UNUSED_FILES = re.compile(
    r"PySide6/(Qt/)?translations/|opengl32sw|qgtk3|qeglfs|qlinuxfb|qminimal|qvkkhr|qvnc|qdirect2d"
    r"|/(egldeviceintegrations|generic|networkinformation|tls)/|virtualkeyboard"
    r"|libstdc\+\+|libgcc_s"  # every Linux has its own, which its graphics drivers need
)


def compiled_helpers(distribution):
    """The modules that mypyc puts beside a package, which only its compiled code imports."""
    names = (file.name.partition(".")[0] for file in metadata.files(distribution))
    return [name for name in names if name.endswith("__mypyc")]


def oldest_macos():
    """The oldest macOS that this Qt runs on, such as "14.0", from the tag of its wheel."""
    wheel = metadata.distribution("PySide6-Essentials").read_text("WHEEL")
    return ".".join(re.search(r"macosx_(\d+)_(\d+)", wheel).groups())


def trimmed(binaries, datas):
    """Without the unused files, the libraries that only they need, or links to those."""
    every = {Path(name).name.lower(): source for name, source, _ in binaries}
    unused = {Path(name).name.lower() for name, _, _ in binaries if _is_unused(name)}
    needs = {
        name: {Path(each).name.lower() for each, _ in get_imports(source)} & every.keys()
        for name, source in every.items()
    }
    suspects = _reach(unused, needs)
    dropped = suspects - _reach(every.keys() - suspects, needs)
    return (
        [
            each
            for each in files
            if not _is_unused(each[0]) and Path(each[0]).name.lower() not in dropped
        ]
        for files in (binaries, datas)
    )


def draw_icon(path):
    """As a PNG, which PyInstaller turns into the system's own kind."""
    image = QImage(ICON_PIXELS, ICON_PIXELS, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        drawing = resources.files("shipwright.resources") / "icons" / "shipwright.svg"
        QSvgRenderer(str(drawing)).render(painter)
    image.save(str(path))
    return path


def _is_unused(name):
    return UNUSED_FILES.search(Path(name).as_posix())


def _reach(names, needs):
    reached = set(names)
    while more := {need for name in reached for need in needs[name]} - reached:
        reached |= more
    return reached
