"""An encounter as a document."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QWidget

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.scene import CLEAR, Side
from shipwright.storage import encounters
from shipwright.ui.document import Document, FileKind
from shipwright.ui.workspace import Workspace


def has_a_scene(encounter: Encounter) -> bool:
    """Whether it is more than ships on open water."""
    scene = encounter.scene
    return any(
        (
            scene.name or scene.notes or scene.terrain or scene.background,
            encounter.weather != CLEAR,
            any(side != Side() for side in scene.sides),
            any(each != _as_placed(each) for each in encounter.entrants),
        )
    )


class EncounterDocument(Document[Encounter]):
    def __init__(self, value: Encounter, workspace: Workspace, owner: QWidget) -> None:
        def load(path: Path) -> Encounter:
            in_force = workspace.catalog if encounters.is_ready_made(path) else None
            return encounters.load_encounter(path, catalog=in_force)

        kind = FileKind[Encounter](
            noun="encounter",
            suffix=encounters.SUFFIX,
            title=lambda encounter: encounter.title,
            load=load,
            save=encounters.save_encounter,
            to_text=encounters.encounter_text,
            from_text=encounters.parse_encounter,
            is_template=encounters.is_ready_made,
        )
        super().__init__(kind, value, workspace, owner)

    @property
    def dirty(self) -> bool:
        """Ships that were only picked from the list are no work to lose, so nobody is asked."""
        if not super().dirty:
            return False
        if self.is_template and self._saved:
            return _plan(self.value) != _plan(self._saved)
        return self.path is not None or has_a_scene(self.value)


def _as_placed(entrant: Entrant) -> Entrant:
    """The entrant with her place, and nothing else that the GM has chosen for her."""
    name = entrant.name if entrant.tag else ""
    plain = Entrant(entrant.design, entrant.side, name, entrant.condition, entrant.tag)
    return replace(plain, at=entrant.at, heading=entrant.heading, level=entrant.level)


def _plan(encounter: Encounter) -> object:
    """What is left of it when any ship may stand in for another."""
    parts = [
        vars(each) | dict.fromkeys(("design", "name", "condition", "tag"))
        for each in encounter.entrants
    ]
    return encounter.scene, encounter.weather, encounter.wind, parts
