"""An encounter as a document."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QWidget

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.encounter.edits import with_ship, without_ships
from shipwright.battle.state.scene import CLEAR, Side
from shipwright.campaign.encounters import refresh_fleet_ships
from shipwright.rules.registry import deployment_of
from shipwright.storage import encounters
from shipwright.ui.document import Document, FileKind
from shipwright.ui.workspace import Workspace


def has_a_scene(encounter: Encounter) -> bool:
    """Tell whether an encounter is more than ships on open water."""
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
    """An encounter's document, which keeps the fleet's ships in it up to date."""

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
        workspace.fleet_changed.connect(self._follow_the_fleet)

    @property
    def has_own_file(self) -> bool:
        return self.path is not None and not self.is_template

    @property
    def dirty(self) -> bool:
        """Whether there is work to lose. Picking ships from the list does not count."""
        if not super().dirty:
            return False
        if self.is_template and self._saved:
            return not _is_ready_made_still(self.value, self._saved)
        return self.path is not None or has_a_scene(self.value)

    def has_usual_name(self, ship: int) -> bool:
        """Tell whether a ship's name came with the file, and was not typed since."""
        names = {each.name for each in self._saved.entrants} if self._saved else set()
        return self.value.entrants[ship].name in names

    def set_value(self, value: Encounter) -> None:
        self._saved = self._saved and self._as_now(self._saved)
        super().set_value(self._as_now(value))

    def _follow_the_fleet(self) -> None:
        if self.value.has_a_fleet:
            self.set_value(self.value)

    def _as_now(self, encounter: Encounter) -> Encounter:
        if not encounter.has_a_fleet:
            return encounter
        catalog = deployment_of(encounter, self._workspace.book).catalog
        return refresh_fleet_ships(encounter, catalog, self._workspace.campaign.fleet)


def _as_placed(entrant: Entrant) -> Entrant:
    """Return an entrant with its place, and nothing else that the GM has chosen for it."""
    name = entrant.name if entrant.tag else ""
    plain = Entrant(entrant.design, entrant.side, name, entrant.condition, entrant.tag)
    return replace(plain, at=entrant.at, heading=entrant.heading, level=entrant.level)


def _is_ready_made_still(now: Encounter, made: Encounter) -> bool:
    """Tell whether a ready-made encounter differs only in the party's ships."""
    places = len(made.on(0))
    now = without_ships(now, [n for n in now.on(0)[places:] if now.entrants[n].tag])
    if len(now.on(0)) != places:
        return False
    for index in now.on(0):
        ship, usual = now.entrants[index], made.entrants[index]
        name = usual.name if ship.tag or not ship.name else ship.name
        now = with_ship(now, index, design=usual.design, name=name, condition={}, tag="")
    return _plan(now) == _plan(made)


def _plan(encounter: Encounter) -> object:
    return encounter.scene, encounter.weather, encounter.wind, encounter.entrants
