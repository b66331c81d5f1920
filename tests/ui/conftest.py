from pathlib import Path

import pytest
from PySide6.QtCore import QEvent

from shipwright.ui import prompts
from shipwright.ui.folders import Folders
from shipwright.ui.window import MainWindow
from shipwright.ui.workspace import Workspace
from tests.ui.player import Player


class User:
    """Answers modal prompts from a script. An unexpected question fails the test."""

    def __init__(self):
        self.answers = []  # buttons' texts; None is Cancel
        self.paths = []  # for file dialogs; with none left, a save takes the suggested path
        self.questions = []

    def ask(self, _parent, question, _detail, *answers):
        self.questions.append(question)
        assert self.answers, f"Unexpected question: {question}"
        assert self.answers[0] in (*answers, None)
        return self.answers.pop(0)

    def path_to_save(self, _parent, suggested: Path, _what):
        suggested.parent.mkdir(parents=True, exist_ok=True)
        return self.paths.pop(0) if self.paths else suggested

    def path_to_open(self, *_):
        return self.paths.pop(0)

    folder_to_open = path_to_open


@pytest.fixture(autouse=True)
def user(monkeypatch):
    user = User()
    for prompt in ("ask", "path_to_save", "path_to_open", "folder_to_open"):
        monkeypatch.setattr(prompts, prompt, getattr(user, prompt))
    return user


@pytest.fixture(autouse=True)
def no_reading_of_difficulty(monkeypatch):
    """Or every set-up would start worker processes."""
    monkeypatch.setattr("shipwright.ui.analysis.difficulty_panel.PAUSE_MILLISECONDS", 10**9)


@pytest.fixture
def folders(tmp_path):
    return Folders(tmp_path / "documents", tmp_path / "state")


@pytest.fixture
def workspace(qapp, folders, catalog):
    workspace = Workspace(folders, catalog)
    yield workspace
    workspace.close()


@pytest.fixture
def told(workspace):
    """The text of every message shown so far."""
    texts = []
    workspace.told.connect(lambda message: texts.append(message.text))
    return texts


@pytest.fixture
def start(qapp, folders, catalog):
    """Start a copy of the app. Call it again for a restart, or for a second copy."""
    windows = []

    def start(workspace=None):
        window = MainWindow(workspace or Workspace(folders, catalog))
        windows.append(window)
        window.resize(1280, window.height())  # the offscreen platform's screen is narrower
        window.show()
        window.offer_recovery()
        window.workspace.library.fill()
        qapp.processEvents()
        return window

    yield start
    for window in windows:
        window.shut_down()
        window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(start, workspace):
    return start(workspace)


@pytest.fixture
def player(window):
    return Player(window)
