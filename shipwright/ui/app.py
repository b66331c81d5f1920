"""Starts the window."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from functools import partial
from itertools import filterfalse
from pathlib import Path

from PySide6.QtCore import QTimer

from shipwright.design.catalog.catalog import Catalog
from shipwright.design.ids import LONGEST_NAME
from shipwright.ui.book_choice import ask_for_book
from shipwright.ui.crashes import report_crash
from shipwright.ui.display import start_qt
from shipwright.ui.folders import Folders
from shipwright.ui.window import MainWindow
from shipwright.ui.workspace import Workspace

SETTLED_MILLISECONDS = 100  # what the first screen does not need waits until it has been painted


def run(files: Sequence[Path], catalog: Catalog, house: Path | None, rules: str | None) -> int:
    """Open the window with these files, and return the exit status when it closes.

    If only files are given and a window is already running, they go to that window.
    """
    app, folders = start_qt(), Folders.of_user()
    directories = [Path(os.path.normpath(each.absolute())) for each in filter(os.path.isdir, files)]
    campaign = next(iter(directories), None)
    files = list(filterfalse(os.path.isdir, files))
    if files and not (campaign or house or rules):
        from shipwright.ui.single_instance import send_to_running_window

        if send_to_running_window(files, folders):
            return 0
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python never sees Ctrl+C while Qt is waiting
    workspace = Workspace(folders, catalog, campaign)
    workspace.house_path, workspace.rules = house or workspace.house_path, rules
    if campaign and not workspace.campaign.name:
        workspace.rename_campaign(campaign.name[:LONGEST_NAME])
    window = MainWindow(workspace)
    sys.excepthook = partial(report_crash, window)
    app.file_opened.connect(window.open_from_desktop)
    window.show()
    ask_for_book(workspace)
    window.offer_recovery()
    for path in files:
        window.open_path(path)
    QTimer.singleShot(SETTLED_MILLISECONDS, window, partial(_listen_for_files, window))
    gc.freeze()  # what start-up made lasts until the end, so no collection need look at it
    gc.enable()
    return app.exec()


def _listen_for_files(window: MainWindow) -> None:
    from shipwright.ui.single_instance import FileReceiver

    receiver = FileReceiver(window.workspace.home, window)
    receiver.arrived.connect(window.open_from_desktop)
    window.closed.connect(receiver.close)
