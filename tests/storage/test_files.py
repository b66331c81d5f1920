import errno
import os
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

from shipwright.core.errors import ShipwrightError
from shipwright.storage.files import read_bytes, safe_file_name, write_atomically

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and modes")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "her.ship"
    path.write_bytes(b"old")
    return path


@pytest.mark.parametrize(
    ("owner", "step", "code"),
    [(os, "fsync", errno.ENOSPC), (Path, "open", errno.EROFS), (Path, "replace", errno.EBUSY)],
    ids=["full disk", "read-only folder", "file in use"],
)
def test_a_failed_save_leaves_the_old_file_and_nothing_else(old, monkeypatch, owner, step, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(owner, step, fail)
        with pytest.raises(ShipwrightError, match=f"(?i)could not be saved: {os.strerror(code)}"):
            write_atomically(old, b"new")
    assert [(path, path.read_bytes()) for path in old.parent.iterdir()] == [(old, b"old")]


def test_the_old_file_stands_until_the_new_one_is_on_the_disk(old, monkeypatch):
    seen = []
    monkeypatch.setattr(os, "fsync", lambda _: seen.append(old.read_bytes()))
    write_atomically(old, b"new")
    assert (seen, old.read_bytes()) == ([b"old"], b"new")


def test_a_read_only_file_is_left_alone(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # modes do not bind an administrator
    with pytest.raises(ShipwrightError, match="read-only"):
        write_atomically(old, b"new")
    assert old.read_bytes() == b"old"


@pytest.mark.parametrize("name", [".", "missing/her.ship", "nul\0"])
def test_a_path_that_is_no_file(tmp_path, name):
    with pytest.raises(ShipwrightError, match="cannot be read"):
        read_bytes(tmp_path / name, 1)
    with pytest.raises(ShipwrightError, match="could not be saved"):
        write_atomically(tmp_path / name, b"")


@posix_only
def test_a_save_keeps_links_and_permissions(old):
    old.chmod(0o640)
    link = old.with_name("link.ship")
    link.symlink_to(old)
    write_atomically(link, b"new")
    assert (link.is_symlink(), old.read_bytes(), old.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o640,
    )


@posix_only
def test_a_pipe_is_refused_rather_than_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(ShipwrightError, match="not an ordinary file"):
        read_bytes(tmp_path / "pipe", 1)


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Żmija — Чайка", "Żmija — Чайка"),
        ('Wave/Runner: "II"?', "Wave_Runner_ _II__"),
        ("CON", "CON_"),
        ("../up", "_up"),
        (" .. ", "Untitled"),
        ("海" * 200, "海" * 40),
    ],
)
def test_safe_file_names(name, stem):
    assert safe_file_name(name, ".ship") == f"{stem}.ship"


@pytest.mark.parametrize(("refusals", "kept"), [(2, b"new"), (99, b"old")])
def test_windows_waits_briefly_for_a_file_in_use(tmp_path, monkeypatch, refusals, kept):
    (path := tmp_path / "open.pdf").write_bytes(b"old")
    tries, rename = [], Path.replace

    def in_use(draft, target):
        tries.append(target)
        if len(tries) <= refusals:
            raise PermissionError(13, "Access is denied")
        rename(draft, target)

    monkeypatch.setattr(Path, "replace", in_use)
    monkeypatch.setattr("shipwright.storage.files.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("time.sleep", lambda _: None)
    refusal = pytest.raises(ShipwrightError, match="Close it in the other program")
    with refusal if kept == b"old" else nullcontext():
        write_atomically(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [kept]
