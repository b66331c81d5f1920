"""Start the user's own programs from a Linux bundle, without the bundle's libraries.

A bundle points these variables at its own folder. A PDF viewer that inherited them would load the
wrong Qt, and crash. They cannot simply be reset, since the bundle's worker processes need them.
"""

import os
import sys

from PySide6.QtCore import QCoreApplication, QObject, QProcess, QProcessEnvironment, QUrl, Slot
from PySide6.QtGui import QDesktopServices

SEARCH_PATHS = ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH")
SCHEMES = ("file", "http", "https")


def users_environment() -> dict[str, str]:
    """Return this process's environment, without the folders that a bundle added."""
    environment = dict(os.environ)
    if bundle := getattr(sys, "_MEIPASS", ""):
        for name in SEARCH_PATHS:
            folders = environment.pop(name, "").split(os.pathsep)
            if own := [each for each in folders if each and not each.startswith(bundle)]:
                environment[name] = os.pathsep.join(own)
    return environment


class LinkOpener(QObject):
    """Takes over `QDesktopServices.openUrl`, so that it uses the user's environment."""

    def __init__(self, app: QCoreApplication) -> None:
        super().__init__(app)
        for scheme in SCHEMES:
            QDesktopServices.setUrlHandler(scheme, self, "open")  # type: ignore[arg-type]
        app.aboutToQuit.connect(self.close)

    def close(self) -> None:
        for scheme in SCHEMES:
            QDesktopServices.unsetUrlHandler(scheme)

    @Slot(QUrl)
    def open(self, url: QUrl) -> None:
        environment, process = QProcessEnvironment(), QProcess()
        for name, value in users_environment().items():
            environment.insert(name, value)
        process.setProcessEnvironment(environment)
        process.setProgram("xdg-open")
        process.setArguments([bytes(url.toEncoded().data()).decode()])
        if not process.startDetached():
            QDesktopServices.openUrl(url)  # called from its handler, Qt tries its own ways
