"""scripts/run.py, with the package managers stood in for."""

import sys
from types import SimpleNamespace

import pytest
import run
import system_packages


@pytest.fixture
def debian(monkeypatch, capsys):
    """Lacks one library, and notes each command beside what had been said before it."""
    ran = []

    def call(command, **_):
        ran.append((" ".join(command), capsys.readouterr().err))
        return 0

    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(system_packages, "_is_there", lambda sign: sign != "libEGL.so.1")
    monkeypatch.setattr("os.geteuid", lambda: 1000, raising=False)
    monkeypatch.setattr("shutil.which", lambda name: name)
    monkeypatch.setattr("subprocess.call", call)
    return ran


def test_a_missing_library_is_installed_after_saying_how(debian):
    assert system_packages.provide("tests") is None
    (update, said), (install, _) = debian
    assert install == "sudo apt-get install --yes --no-install-recommends libegl1"
    assert all(words in said for words in ("libEGL.so.1", update, install))


def test_another_linux_is_told_what_is_missing(debian, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda _: None)
    assert "libEGL.so.1" in system_packages.provide("tests")
    assert debian == []


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("Retrying after connection broken by …\nERROR: No matching distribution", "connection"),
        ("ERROR: No matching distribution found for PySide6-Pdf", "no build for this Python"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("Something new", "reason is above"),
    ],
)
def test_a_failed_install_names_its_cause(monkeypatch, capsys, output, cause):
    failed = SimpleNamespace(returncode=1, stdout=output.encode())
    monkeypatch.setattr("subprocess.run", lambda *_, **__: failed)
    with pytest.raises(SystemExit, match=cause):
        run.pip_install(run.VENV, ".")
    assert output in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "opens"),
    [("", True), ("gull", True), ("a.ship", True), ("check gull", False), ("-h", False)],
)
def test_only_the_window_needs_qts_libraries(tmp_path, monkeypatch, line, opens):
    (commands := tmp_path / "shipwright" / "cli").mkdir(parents=True)
    (commands / "check.py").touch()
    monkeypatch.setattr(run, "ROOT", tmp_path)
    assert run.opens_window(line.split()) == opens
