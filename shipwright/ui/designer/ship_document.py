"""A design as a file: what saving her and putting her away ask first."""

from contextlib import suppress

from PySide6.QtWidgets import QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import quoted
from shipwright.design.design import Design
from shipwright.design.ship import evaluate
from shipwright.storage import designs
from shipwright.storage.files import safe_file_name
from shipwright.ui import prompts
from shipwright.ui.document import Document, FileKind
from shipwright.ui.workspace import Workspace

NEW_SHIP, RENAME = "Save a new ship", "Rename her"


class ShipDocument(Document[Design]):
    def __init__(self, workspace: Workspace, owner: QWidget) -> None:
        kind = FileKind[Design](
            noun="ship",
            suffix=designs.SUFFIX,
            title=lambda design: design.name.strip() or evaluate(design, workspace.catalog).name,
            load=designs.load_design,
            save=lambda design, path: designs.save_design(design, path, workspace.catalog),
            to_text=lambda design: designs.design_text(design, workspace.catalog),
            from_text=designs.parse_design,
            is_template=designs.is_ready_made,
        )
        super().__init__(kind, workspace.new_design(), workspace, owner)

    @property
    def worth_saving(self) -> bool:
        """A look at a ready-made ship under other rules is no work to lose."""
        saved = self._saved
        if saved and self.is_template and self.value.changed(rules=saved.rules) == saved:
            return False
        return self.dirty

    def save(self) -> bool:
        """Save her, asking first if a new name may mean another ship."""
        old = self._name_on_disk()
        if old in ("", self.value.name.strip()):
            return super().save()
        question = f"Is {quoted(self.title)} a new ship, or a new name for {quoted(old)}?"
        detail = f"A new ship gets a file of her own, and {quoted(old)} stays as she was."
        answer = prompts.ask(self._owner, question, detail, NEW_SHIP, RENAME)
        if answer == NEW_SHIP:
            return self.save_to(self._suggested_path())
        return answer == RENAME and super().save() and self._rename_file(old)

    def _name_on_disk(self) -> str:
        if self.path and not self.is_template and not self.vanished:
            with suppress(ShipwrightError):
                return (self._saved or self.kind.load(self.path)).name.strip()
        return ""

    def _rename_file(self, old_name: str) -> bool:
        """A file that was named after her follows her; one that cannot has her saved in it."""
        old, new = (safe_file_name(each, designs.SUFFIX) for each in (old_name, self.title))
        if self.path and self.path.name == old and old.casefold() != new.casefold():
            with suppress(OSError):
                return self.save_to(self.path.rename(self._suggested_path()))
        return True
