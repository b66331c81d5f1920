"""The commands on other systems, and with nowhere good to print."""

import io
import subprocess
import sys
from pathlib import Path

import pytest

from shipwright.cli import expand_wildcards, main
from shipwright.cli.streams import usable_streams


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a device that is always full")
def test_a_full_disk_gets_a_message_and_status_2():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "shipwright", "check", "gull"]
        ended = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    message = "Shipwright could not finish: No space left on device.\n"
    assert (ended.returncode, ended.stderr) == (2, message)


def test_windows_expands_stars_and_leaves_brackets(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("out 2.pdf", "a [1].ship", "a 1.ship"):
        Path(name).touch()
    assert expand_wildcards("out [2].pdf") == ["out [2].pdf"]
    assert expand_wildcards("a [1].*") == ["a [1].ship"]
    assert expand_wildcards("*.ship") == ["a 1.ship", "a [1].ship"]
    assert expand_wildcards("*.fleet") == ["*.fleet"]


@pytest.mark.parametrize("name", ["Ca$$h.ship", "$PATH.ship", "%PATH%.ship", "~root"])
def test_windows_leaves_any_other_name_as_typed(name):
    assert expand_wildcards(name) == [name]


def test_windows_redirects_in_utf_8(monkeypatch):
    file = io.BytesIO()
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.delenv("PYTHONIOENCODING", raising=False)
        windows.setattr(sys, "stdout", io.TextIOWrapper(file, "cp1252"))
        with usable_streams(2):
            print("−2 →", end="", flush=True)
        assert file.getvalue().decode() == "−2 →"


@pytest.mark.parametrize(
    ("arguments", "words"), [(["gul"], "Did you mean gull"), (["--hose", "x"], "No such option")]
)
def test_a_program_with_no_console_shows_its_failure(monkeypatch, arguments, words):
    shown = []
    monkeypatch.setattr("shipwright.ui.display.show_failure", shown.append)
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert words in shown[0]
