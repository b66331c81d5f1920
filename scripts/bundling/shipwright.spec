"""What PyInstaller builds. Run it through scripts/bundle.py."""

import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
import contents
import notices

from shipwright.ui.file_types import KINDS

analysis = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    # Commands, tabs and rule sets are loaded by name.
    hiddenimports=[*collect_submodules("shipwright"), *contents.compiled_helpers("tomli")],
    datas=[*collect_data_files("shipwright"), *copy_metadata("shipwright-designer")],
    excludes=contents.UNUSED_MODULES,
)
binaries, datas = contents.trimmed(analysis.binaries, analysis.datas)
notice = Path(workpath, "Licences.txt")
notice.write_text(notices.text([*analysis.pure, *binaries, *datas]), "utf-8")
icon = str(contents.draw_icon(Path(workpath, "icon.png")))
code = PYZ(analysis.pure)


def program(name, console):
    look = {} if sys.platform == "linux" else {"icon": icon}
    return EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, **look)


if sys.platform == "win32":  # a program with no console has no standard output either
    programs = [program("Shipwright", console=False), program("shipwright-cli", console=True)]
else:
    programs = [program("shipwright", console=False)]
folder = COLLECT(*programs, binaries, [*datas, (notice.name, str(notice), "DATA")], name="Shipwright")
shutil.copy(notice, folder.name)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Shipwright.app",
        icon=icon,
        version=version("shipwright-designer"),
        bundle_identifier="shipwright-designer",
        info_plist={
            "LSMinimumSystemVersion": contents.oldest_macos(),
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": f"Shipwright {kind}",
                    "CFBundleTypeExtensions": [kind],
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                }
                for kind in KINDS
            ]
        },
    )
