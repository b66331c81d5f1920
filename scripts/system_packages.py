"""What pip cannot supply on Linux. On Debian and Ubuntu, whatever is missing is installed.

python scripts/system_packages.py NEED...   where a need is a key of NEEDS
"""

import importlib.util
import os
import platform
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

# Debian's package, and the library, program or file that shows it to be there.
QT = {
    "libbrotli1": "libbrotlidec.so.1",
    "libdbus-1-3": "libdbus-1.so.3",
    "libegl1": "libEGL.so.1",
    "libfontconfig1": "libfontconfig.so.1",
    "libgl1": "libGL.so.1",
    "libglib2.0-0": "libglib-2.0.so.0",
    "libgssapi-krb5-2": "libgssapi_krb5.so.2",
    "libxkbcommon0": "libxkbcommon.so.0",
}
QT_ON_SCREEN = {
    "libx11-xcb1": "libX11-xcb.so.1",
    "libxcb-cursor0": "libxcb-cursor.so.0",
    "libxcb-icccm4": "libxcb-icccm.so.4",
    "libxcb-keysyms1": "libxcb-keysyms.so.1",
    "libxcb-randr0": "libxcb-randr.so.0",
    "libxcb-shape0": "libxcb-shape.so.0",
    "libxcb-sync1": "libxcb-sync.so.1",
    "libxcb-xfixes0": "libxcb-xfixes.so.0",
    "libxkbcommon-x11-0": "libxkbcommon-x11.so.0",
}
FONT = {"fonts-dejavu-core": "/usr/share/fonts"}
VENV = f"python3.{sys.version_info.minor}-venv"
NEEDS = {
    "venv": {VENV: "ensurepip"},
    "tests": QT | FONT,
    "browser": {"chromium": "chromium"},
    "window": QT | FONT | QT_ON_SCREEN,
    "bundle": QT | FONT | QT_ON_SCREEN | {"binutils": "objdump"},
    "node": {"npm": "npx"},
    "wine": {
        "wine": "wine",
        "wine64": "/usr/lib/wine/wine64",
        "binutils": "objdump",
        "xvfb": "xvfb-run",
        "xauth": "xauth",
        "xdotool": "xdotool",
    },
}


def provide(*needs):
    """Install what is missing, saying first what will be run. Returns why not, if it cannot."""
    wanted = {package: sign for need in needs for package, sign in NEEDS[need].items()}
    if sys.platform != "linux" or not (missing := _missing(wanted)):
        return None
    lacks = f"This computer lacks {', '.join(wanted[package] for package in missing)}."
    if not shutil.which("apt-get"):
        return f"{lacks} Debian's names for the packages are: {' '.join(missing)}"
    sudo = ["sudo"] if os.geteuid() else []
    update = [*sudo, "apt-get", "update"]
    install = [*sudo, "apt-get", "install", "--yes", "--no-install-recommends", *missing]
    commands = f"  {shlex.join(update)}\n  {shlex.join(install)}"
    if sudo and not shutil.which("sudo"):
        return f"{lacks} There is no sudo here, so run as root:\n{commands.replace('sudo ', '')}"
    print(f"{lacks} To install them, this will now run:\n{commands}", file=sys.stderr, flush=True)
    subprocess.call(update, stdout=sys.stderr)  # one dead source need not stop the install
    if subprocess.call(install, stdout=sys.stderr):
        return "The packages were not installed, for the reason above."
    return None


def is_debian():
    """Whether this is Debian itself. Ubuntu's package of Chromium only installs a snap."""
    return sys.platform == "linux" and platform.freedesktop_os_release().get("ID") == "debian"


def require(*needs):
    if failure := provide(*needs):
        sys.exit(failure)


def _missing(wanted):
    return [package for package, sign in wanted.items() if not _is_there(sign)]


def _is_there(sign):
    if ".so." in sign:
        import ctypes

        try:
            ctypes.CDLL(sign)
        except OSError:
            return False
        return True
    if sign.startswith("/"):
        return Path(sign).exists()
    return bool(shutil.which(sign) or importlib.util.find_spec(sign))


if __name__ == "__main__":
    require(*sys.argv[1:])
