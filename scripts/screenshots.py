"""Retake the pictures in docs/images. It needs the test extras and Chromium, but no display.

python scripts/screenshots.py [NAME...]   all of them, or some such as "design"
"""

import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps, ImageQt
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))  # the scenes are set with the tests' helpers

from scenes import SCENES  # noqa: E402

from shipwright.rules.registry import load_catalog  # noqa: E402
from shipwright.ui.folders import Folders  # noqa: E402
from shipwright.ui.window import MainWindow  # noqa: E402
from shipwright.ui.workspace import Workspace  # noqa: E402
from tests.ui.player import Player  # noqa: E402

IMAGES = ROOT / "docs" / "images"
SIZE = (1280, 760)
SCREEN = '{"screens": [{"name": "desk", "width": 1920, "height": 1080}]}'
SETTLE_SECONDS = 2  # for previews and animations
PAGE_SCALE, PAGE_GAP = 1.1, 12


def take(scene, home):
    """Take a scene's picture.

    A scene returns a widget, the PDFs whose first pages to show, a finished picture, or nothing
    for the whole window.
    """
    window = MainWindow(Workspace(Folders(home / "Shipwright", home / "state"), load_catalog()))
    window.resize(*SIZE)
    window.show()
    window.workspace.choose_book("redmoon")
    window.workspace.library.fill()
    subject = scene(Player(window)) or window
    if isinstance(subject, list):
        picture = side_by_side(subject)
    elif isinstance(subject, Image.Image):
        picture = subject
    else:
        settle()
        picture = ImageQt.fromqpixmap(subject.grab()).convert("RGB")
    window.shut_down()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return picture


def settle():
    until = time.monotonic() + SETTLE_SECONDS
    while time.monotonic() < until:
        QApplication.processEvents()
        time.sleep(0.01)


def side_by_side(pdfs):
    pages = (pypdfium2.PdfDocument(pdf.data)[0].render(PAGE_SCALE).to_pil() for pdf in pdfs)
    pages = [ImageOps.expand(page, 1, "grey") for page in pages]
    width, height = pages[0].size
    picture = Image.new("RGB", ((width + PAGE_GAP) * len(pages) - PAGE_GAP, height), "white")
    for n, page in enumerate(pages):
        picture.paste(page, (n * (width + PAGE_GAP), 0))
    return picture


def main(names):
    with TemporaryDirectory() as scratch:
        (screen := Path(scratch, "screen.json")).write_text(SCREEN)
        os.environ["QT_LOGGING_RULES"] = "default.warning=false"
        _app = QApplication(["", "-platform", f"offscreen:configfile={screen}"])
        for name in names or SCENES:
            take(SCENES[name], Path(scratch, name)).save(IMAGES / f"{name}.png", optimize=True)
            print(f"{name}.png")


if __name__ == "__main__":
    main(sys.argv[1:])
