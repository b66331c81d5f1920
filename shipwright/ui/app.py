"""Start the window, and keep the user's work if something unforeseen goes wrong."""

import gc
import signal
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from shipwright.design.catalog import Catalog
from shipwright.ui.accidents import report_accident
from shipwright.ui.book_choice import ask_for_book
from shipwright.ui.display import start_qt
from shipwright.ui.folders import APP_NAME, Folders
from shipwright.ui.window import MainWindow
from shipwright.ui.workspace import Workspace


def run(files: Sequence[Path], catalog: Catalog, house: Path | None, rules: str | None) -> int:
    app = start_qt()
    app.setApplicationName(APP_NAME)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python never sees Ctrl+C while Qt is waiting
    workspace = Workspace(Folders.of_user(), catalog)
    workspace.house_path, workspace.rules = house, rules
    window = MainWindow(workspace)
    sys.excepthook = partial(report_accident, window)
    window.show()
    for path in files:
        window.open_path(path)
    ask_for_book(workspace)
    window.offer_abandoned_work()
    gc.freeze()  # what start-up made lasts until the end, so no collection need look at it
    return app.exec()
