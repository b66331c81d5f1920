"""Run every command of an installed or bundled Shipwright, and its window, in a scratch folder.

python .ci/installed.py PROGRAM   or, for the bundle in dist/: --bundle

Nothing is on the program's path, so it can lean on no other Python.
"""

import http.client
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 600  # seconds
# In order, so a line may read what an earlier one wrote. Each must exit with 0.
RUNS = """
--version
check gull kestrel
check --json --house house.toml --rules cimmerian wolf
sheet gull kestrel -o ships.pdf
sheet gull -o "out [2].pdf"
sheet gull wolf wolf --layout cards -o cards.pdf
check ships.pdf
odds gull --against wolf --weapon ballista --ammo bolt --range 200
battle kestrel --against merchant --seed 1 --save fight.battle
replay fight.battle --json
repair fight.battle
simulate gull --against wolf --runs 400 --jobs 2 --house house.toml
encounter otter --difficulty deadly --from wolf --seed 1 -o hard.encounter
sheet hard.encounter -o pack.pdf
battle wolves-at-the-reef --seed 1
battle gull --against sea-serpent --against watchtower --seed 1
replay fight.battle --side 1
optimize --budget 3300 --hull knarr --against otter --jobs 2 -o best.ship
"""
# The first starts the window, and each of the others is handed to it.
OPENED = ("best.ship", "fight.battle", "hard.encounter", "old.fleet", "house.toml")


def main(program):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        program = unpack(folder / "bundle") if program == "--bundle" else Path(program).absolute()
        (folder / "house.toml").write_text("marks_per_royal = 20\n", "utf-8")
        (folder / "out 2.pdf").write_text("Another file", "utf-8")
        shutil.copy(ROOT / "tests" / "formats" / "fleet-1.fleet", folder / "old.fleet")
        env = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
        env |= {"PATH": "", "SHIPWRIGHT_HOME": str(folder / "home"), "QT_QPA_PLATFORM": "offscreen"}
        place = {"cwd": folder, "env": env, "stdin": subprocess.DEVNULL}
        run_commands(program, place)
        host_a_fight(program, place)
        assert (folder / "out 2.pdf").read_text("utf-8") == "Another file"
        open_window(program, place, folder / "home" / "settings")


def unpack(folder):
    archive = max((ROOT / "dist").glob("Shipwright-*"), key=os.path.getmtime)
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-x", "-k", archive, folder], check=True)
        return folder / "Shipwright.app" / "Contents" / "MacOS" / "shipwright"
    shutil.unpack_archive(archive, folder)
    assert "LESSER GENERAL PUBLIC" in (folder / "Shipwright" / "Licences.txt").read_text("utf-8")
    assert any(folder.rglob("docs/designing.md"))
    return folder / "Shipwright" / ("shipwright-cli.exe" if os.name == "nt" else "shipwright")


def run_commands(program, place):
    def run(line):
        print("shipwright", line, flush=True)
        command = [program, *shlex.split(line)]
        return subprocess.check_output(command, timeout=PATIENCE, **place).decode()

    commands = set(re.findall(r"^  ([a-z]+) ", run("--help").partition("Commands:")[2], re.M))
    lines = RUNS.strip().splitlines()
    untried = commands - {"open", "host", *(line.split()[0] for line in lines)}
    assert commands and not untried, f"Add a run of {untried}."  # noqa: PT018
    for line in lines:
        run(line)


def host_a_fight(program, place):
    """Fetch the phones' page from `host`, which listens on loopback, and open its socket."""
    upgrade = {
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Key": "A" * 22 + "==",
        "Sec-WebSocket-Version": "13",
    }
    command = [program, "host", "wolves-at-the-reef", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **place) as host:
        try:
            link = urlsplit(host.stdout.readline().strip())
            assert link.hostname == "127.0.0.1"
            for name, headers, status in (
                ("", {}, 200),
                ("app.js", {}, 200),
                ("socket", upgrade, 101),
            ):
                connection = http.client.HTTPConnection(link.netloc, timeout=PATIENCE)
                connection.request("GET", link.path + name, headers=headers)
                assert connection.getresponse().status == status, name
                connection.close()
        finally:
            host.terminate()
    print("shipwright host served its page", flush=True)


def open_window(program, place, state):
    def wait_until_recent(name):
        settings, deadline = state / "settings.ini", time.monotonic() + PATIENCE
        while not (settings.exists() and name in settings.read_text("utf-8")):
            assert window.poll() is None, "The window has closed."
            assert not log.exists(), log.read_text("utf-8")
            assert time.monotonic() < deadline, f"{name} was not opened."
            time.sleep(0.2)
        print("The window opened", name, flush=True)

    first, *others = OPENED
    log = state / "errors.log"
    with subprocess.Popen([program, first], **place) as window:
        try:
            wait_until_recent(first)
            time.sleep(3)  # it listens only once it has settled
            for name in others:
                subprocess.run([program, name], check=True, timeout=PATIENCE, **place)
                wait_until_recent(name)
            assert not log.exists(), log.read_text("utf-8")
        finally:
            window.kill()


if __name__ == "__main__":
    main(*sys.argv[1:])
