"""Design, print, fight and invite players in a real window with real keys, and check the files.

python scripts/drive_window.py FOLDER PROGRAM...

It needs xdotool and an X display of its own. FOLDER is emptied, and serves as the user's.
"""

import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

PATIENCE = 180  # seconds
PHONES_PORT = 8765
DUEL = """
name = "Duel"
sides = [{ ships = [{ design = "gull" }] }, { ships = [{ design = "wolf" }] }]
"""


def wait_for(what, find):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        if time.monotonic() > deadline:
            sys.exit(f"There is no sign of {what}.")
        time.sleep(0.5)
    return found


def xdotool(*arguments):
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True).stdout.split()


def press(title, *keys):
    """In the window whose title matches, once there is one."""
    search = ("search", "--onlyvisible", "--name", title)
    window = wait_for(f"a window called {title}", lambda: xdotool(*search))[-1]
    time.sleep(2)
    xdotool("windowfocus", window)
    time.sleep(1)
    xdotool("key", "--delay", "300", *keys)


def save(title, folder, pattern):
    """Under the name that is suggested."""
    press(title, "ctrl+s")
    press("^Save as$", "Return")
    path = wait_for(pattern, lambda: next(folder.glob(pattern), None))
    print("The window saved", path.name, flush=True)
    return path.read_bytes()


def is_inviting():
    with socket.socket() as phone:
        return phone.connect_ex(("127.0.0.1", PHONES_PORT)) == 0


def main(folder, *program):
    folder = Path(folder).absolute()
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    (folder / "duel.encounter").write_text(DUEL, "utf-8")
    (folder / "settings").mkdir()
    (folder / "settings" / "settings.ini").write_text("[phones]\naddress=127.0.0.1\n", "utf-8")
    place = {"cwd": folder, "env": os.environ | {"SHIPWRIGHT_HOME": "."}}
    with subprocess.Popen(program, **place) as window:
        try:
            press("^Gull.*Shipwright$", "ctrl+d", *"Tern")
            assert b'name = "Tern"' in save("^Tern.*Shipwright$", folder, "Tern.ship")
            press("^Tern.*Shipwright$", "ctrl+2")
            assert save("Shipwright$", folder, "*.pdf").startswith(b"%PDF")
            subprocess.run([*program, "duel.encounter"], check=True, timeout=PATIENCE, **place)
            press("^Duel.*Shipwright$", "ctrl+Return")
            time.sleep(10)
            save("Shipwright$", folder, "*.battle")
            press("Shipwright$", "alt+t", "p")
            wait_for("the phones' server", is_inviting)
            print("The window invited players", flush=True)
            press("^Invite players", "Escape")
            press("Shipwright$", "ctrl+q")
            assert window.wait(PATIENCE) == 0
        finally:
            window.kill()
    assert not (folder / "settings" / "errors.log").exists()


if __name__ == "__main__":
    main(*sys.argv[1:])
