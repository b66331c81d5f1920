"""Something the user edits and saves: a ship, an encounter, a battle, a fleet or house rules."""

import hashlib
import os
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack
from PySide6.QtWidgets import QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import quoted, sentence
from shipwright.storage.files import prefix_errors, read_bytes, safe_file_name
from shipwright.ui import prompts, recovery
from shipwright.ui.autosaver import Autosaver, Draft
from shipwright.ui.undo import Edit
from shipwright.ui.workspace import Workspace

T = TypeVar("T")

SAVE, DISCARD = "Save", "Don’t save"
KEEP_BOTH, OVERWRITE = "Save a copy…", "Overwrite"


@dataclass(frozen=True)
class FileKind(Generic[T]):
    """How to read and write one kind of document. Each function may raise `ShipwrightError`."""

    noun: str  # "ship"
    suffix: str
    title: Callable[[T], str]
    load: Callable[[Path], T]
    save: Callable[[T, Path], None]
    to_text: Callable[[T], str]  # for autosaves, on another thread: it must touch no widget
    from_text: Callable[[str], T]
    is_template: Callable[[Path], bool] = lambda _: False  # opened as a copy, never overwritten
    is_unfinished: Callable[[T], bool] = lambda _: False  # listed on the Campaign tab


class Document(QObject, Generic[T]):
    """An immutable value with undo, a file, and an autosave for as long as it is unsaved."""

    changed = Signal()  # the value: by an edit, an undo or a replacement
    replaced = Signal()  # another file, or a new value with no history; follows `changed`
    state_changed = Signal()  # the title, the path, or whether it is dirty

    def __init__(self, kind: FileKind[T], value: T, workspace: Workspace, owner: QWidget) -> None:
        super().__init__(owner)
        self.kind = kind
        self.value = value
        self.path: Path | None = None
        self.undo_stack = QUndoStack(self)
        self._workspace = workspace
        self._owner = owner
        self._saved: T | None = value
        self._fingerprint: str | None = None
        self._autosaver = Autosaver(kind.suffix, self._draft, workspace, self)

    @property
    def title(self) -> str:
        return self.kind.title(self.value)

    @property
    def dirty(self) -> bool:
        """Whether the value differs from the one that was last saved or opened."""
        return self.value is not self._saved and self.value != self._saved

    @property
    def worth_saving(self) -> bool:
        """Whether to ask before losing it."""
        return self.dirty

    @property
    def in_words(self) -> str:
        """Its kind and title, since an encounter and its fight have the same title."""
        noun = self.kind.noun
        return f"the {noun}" if self.title.lower() == noun else f"the {noun} {quoted(self.title)}"

    @property
    def vanished(self) -> bool:
        """Whether the file has been deleted or moved, so that this may be the only copy."""
        return self.path is not None and not os.path.lexists(self.path)

    @property
    def is_template(self) -> bool:
        """Whether the file is a ready-made one, which is never overwritten."""
        return self.path is not None and self.kind.is_template(self.path)

    def edit(self, value: T, what: str, field: Hashable = None) -> None:
        """Make one undoable step, called `what`. Edits of one `field` in a row are merged."""
        if value != self.value:
            self.undo_stack.push(Edit(what, field, self.set_value, self.value, value))

    def set_value(self, value: T) -> None:
        """Change the value outside the undo stack, for one that carries its own history."""
        self.value = value
        self._autosaver.note_change()
        self.changed.emit()
        self.state_changed.emit()

    def replace(self, value: T, path: Path | None = None, *, unsaved: bool = False) -> None:
        """Start again with a new value and no history. Call `may_discard` first."""
        self.undo_stack.clear()
        self._autosaver.forget()
        self._workspace.withdraw(self)
        self.path, self._fingerprint = path, _fingerprint(path)
        self._saved = None if unsaved else value
        self.set_value(value)
        self.replaced.emit()

    def open(self, path: Path) -> bool:
        """Open a file or an abandoned autosave. False if it was unreadable or the user declined."""
        with self._workspace.reporting():
            if path.suffix == recovery.SUFFIX:
                return self._recover(path)
            self.kind.load(path)  # a bad file is no reason to ask about discarding anything
            if self.may_discard():
                self.replace(self.kind.load(path), path.absolute())  # the answer may have saved it
                if not self.kind.is_template(path):
                    self._remember(path.absolute())
                return True
        return False

    def may_discard(self) -> bool:
        """Ask about work that is not on disk. False if the user would rather keep it open."""
        if self.worth_saving:
            question = f"Save {'the changes to ' if self.path else ''}{self.in_words}?"
        elif self.vanished:
            question = f"The file of {quoted(self.title)} is no longer on disk. Save it again?"
        else:
            return True
        answer = prompts.ask(
            self._owner, question, "If you don’t save, this work is lost.", SAVE, DISCARD
        )
        return answer == DISCARD or (answer == SAVE and self.save())

    def save(self) -> bool:
        """Save, and ask first if there is no file or it has changed. False if not saved."""
        if self.path is None or self.is_template:
            return self.save_as()
        if _fingerprint(self.path) not in (None, self._fingerprint):
            question = f"{self.path.name} has changed on disk since it was opened here."
            detail = "Another program, or another Shipwright window, has saved it."
            answer = prompts.ask(self._owner, question, detail, KEEP_BOTH, OVERWRITE)
            if answer != OVERWRITE:
                return answer == KEEP_BOTH and self.save_as()
        return self.save_to(self.path)

    def save_in_the_usual_place(self) -> bool:
        """Save it, and if it has no file, give it one without asking where."""
        if self.path is not None and not self.is_template:
            return self.save()
        return self.save_to(self._suggested_path())

    def save_as(self) -> bool:
        what = f"{sentence(self.kind.noun)} file"
        path = prompts.path_to_save(self._owner, self._suggested_path(), what)
        return path is not None and self.save_to(path)

    def save_to(self, path: Path) -> bool:
        if path.parent == self._workspace.folders.documents:
            with suppress(OSError):  # saving will say what is wrong
                path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self.kind.save(self.value, path)
        except ShipwrightError as error:
            self._workspace.warn(str(error), topic=self)
            return False
        self.path, self._fingerprint, self._saved = path, _fingerprint(path), self.value
        self.undo_stack.setClean()
        self._autosaver.forget()
        self._remember(path)
        self._workspace.tell(f"Saved {path.name}.", topic=self)
        self.state_changed.emit()
        self._workspace.saved.emit(path)
        return True

    def autosave(self) -> None:
        """Put unsaved work on disk at once, instead of in a moment."""
        self._autosaver.flush()

    def close(self) -> None:
        """Delete the autosave, once the user has saved or discarded the work."""
        self._autosaver.forget()

    def _remember(self, path: Path) -> None:
        workspace = self._workspace
        workspace.recent.add(path)
        finished = not self.kind.is_unfinished(self.value)
        workspace.note_saved_fight(path, self.title, finished=finished)

    def _draft(self) -> Draft | None:
        if not self.dirty:
            return None
        value, to_text = self.value, self.kind.to_text
        path = str(self.path) if self.path else None
        about = {"title": self.title, "path": path, "fingerprint": self._fingerprint}
        return lambda: recovery.Autosave.model_validate({"text": to_text(value), **about})

    def _recover(self, path: Path) -> bool:
        autosave = recovery.read_autosave(path)
        with prefix_errors(path):
            value = self.kind.from_text(autosave.text)
        if not self.may_discard():
            return False
        self.replace(value, Path(autosave.path) if autosave.path else None, unsaved=True)
        self._fingerprint = autosave.fingerprint
        self._autosaver.path = path  # its folder is locked by this copy now
        return True

    def _suggested_path(self) -> Path:
        """Return a safe name that no file has yet."""
        documents = self._workspace.folders.documents
        folder = self.path.parent if self.path and not self.is_template else documents
        first = folder / safe_file_name(self.title, self.kind.suffix)
        paths = (first.with_stem(f"{first.stem} {n}") if n > 1 else first for n in count(1))
        return next(path for path in paths if _fingerprint(path) is None)


def _fingerprint(path: Path | None) -> str | None:
    """Hash a file, to tell whether it has changed. Some disks keep only coarse times."""
    try:
        return hashlib.sha256(read_bytes(path, recovery.MEGABYTES)).hexdigest() if path else None
    except ShipwrightError:
        return None
