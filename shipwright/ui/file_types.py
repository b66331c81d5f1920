"""Tell the desktop, for this user alone, that Shipwright opens its own kinds of file."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

import platformdirs
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import listed
from shipwright.storage.files import write_atomically
from shipwright.ui.display import DESKTOP_FILE
from shipwright.ui.folders import APP_NAME
from shipwright.ui.other_programs import users_environment
from shipwright.ui.workspace import Workspace

KINDS = ("ship", "encounter", "battle", "fleet")  # each is its own suffix
SUFFIXES = listed(f".{kind}" for kind in KINDS)
CLASSES = r"HKEY_CURRENT_USER\Software\Classes"
ASSOCIATIONS_CHANGED = 0x08000000


def register_file_types(workspace: Workspace, _parent: QWidget | None = None) -> None:
    with workspace.reporting():
        if sys.platform == "win32":
            _register_with_windows(_command())
        else:
            _register_with_desktop(_command(), platformdirs.user_data_path())
        workspace.tell(f"{APP_NAME} now opens {SUFFIXES} files.")


def _command() -> list[str]:
    """Return the command that starts this Shipwright with no console."""
    program, frozen = Path(sys.executable), hasattr(sys, "frozen")
    if sys.platform == "win32":
        program = program.with_name(f"{APP_NAME}.exe" if frozen else "pythonw.exe")
    return [str(program)] if frozen else [str(program), "-m", "shipwright"]


def _register_with_windows(command: Sequence[str]) -> None:
    classes = QSettings(CLASSES, QSettings.Format.NativeFormat)
    for kind in KINDS:
        name = f"{APP_NAME}.{kind}"
        classes.setValue(f".{kind}/Default", name)
        classes.setValue(f"{name}/Default", f"{APP_NAME} {kind}")
        classes.setValue(f"{name}/DefaultIcon/Default", f"{command[0]},0")
        classes.setValue(
            f"{name}/shell/open/command/Default", f'{subprocess.list2cmdline(command)} "%1"'
        )
    classes.sync()
    if classes.status() != QSettings.Status.NoError:
        raise ShipwrightError("Windows did not allow the file types to be registered.")
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.shell32.SHChangeNotify(ASSOCIATIONS_CHANGED, 0, None, None)


def _register_with_desktop(command: Sequence[str], data: Path) -> None:
    """Write the freedesktop.org files, which also put Shipwright in the menu of programs."""
    types = {kind: f"application/x-shipwright-{kind}" for kind in KINDS}
    entry = (
        "[Desktop Entry]",
        "Type=Application",
        f"Name={APP_NAME}",
        "Comment=Design, print and fight ships",
        f"Exec={' '.join(map(_desktop_quoted, command))} %F",
        "Icon=shipwright",
        "Categories=Game;RolePlaying;",
        f"MimeType={';'.join(types.values())};",
    )
    mime = (
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">',
        *(
            f'<mime-type type="{name}"><comment>{APP_NAME} {kind}</comment>'
            f'<icon name="shipwright"/><glob pattern="*.{kind}"/></mime-type>'
            for kind, name in types.items()
        ),
        "</mime-info>",
    )
    icon = (files("shipwright.resources") / "icons" / "shipwright.svg").read_bytes()
    _write(data / f"applications/{DESKTOP_FILE}.desktop", os.fsencode("\n".join(entry) + "\n"))
    _write(data / "mime/packages/shipwright.xml", "\n".join(mime).encode())
    _write(data / "icons/hicolor/scalable/apps/shipwright.svg", icon)
    environment = users_environment()
    for tool, folder in (
        ("update-mime-database", "mime"),
        ("update-desktop-database", "applications"),
    ):
        if (
            not shutil.which(tool)
            or subprocess.run(
                [tool, data / folder], capture_output=True, env=environment
            ).returncode
        ):
            raise ShipwrightError(
                f"The file types are in {data}, but this desktop's {tool} is missing or failed, "
                "so a double click may not open them yet."
            )


def _desktop_quoted(argument: str) -> str:
    """Quote an argument for a .desktop file, which unescapes it twice."""
    escaped = "".join(f"\\{letter}" if letter in '"`$\\' else letter for letter in argument)
    return '"' + escaped.replace("\\", "\\\\").replace("%", "%%") + '"'


def _write(path: Path, data: bytes) -> None:
    with suppress(OSError):  # the write will say what is wrong
        path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)
