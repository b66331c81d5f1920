"""Keeps the encounter in step with the designs, the house rules and the fleet."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from shipwright.battle.encounter import Encounter
from shipwright.battle.encounter.edits import with_ships, without_ships
from shipwright.design.design import Design
from shipwright.ui.combat.setup.draft import EncounterDraft, is_laid_out, under


class Follower(QObject):
    def __init__(self, draft: EncounterDraft) -> None:
        super().__init__(draft)
        self._draft, workspace = draft, draft.workspace
        self._in_force, self._fleet = workspace.catalog.house, workspace.combat.fleet
        workspace.catalog_changed.connect(self._follow_the_table)
        workspace.combat.fleet_changed.connect(self._follow_the_fleet)

    def follow_the_designs(self) -> None:
        """Take up the edits made to the listed designs since they were added."""
        for entry in self._draft.workspace.library.entries():
            source, ship = entry.path or entry.name, entry.ship
            if (
                ship
                and ship.outfit
                and (old := self._draft.listed.get(source, ship.design)) != ship.design
            ):
                self._draft.listed[source] = ship.design
                self._draft.edit(f"update {ship.name}", partial(_redesigned, old, ship.design))

    def _follow_the_table(self) -> None:
        """Take up new house rules and the table's book, unless the encounter has its own."""
        workspace, before = self._draft.workspace, self._in_force
        self._in_force, encounter = workspace.catalog.house, self._draft.encounter
        is_own = self._draft.document.path and not self._draft.document.is_template
        if not is_own and not encounter.has_a_fleet:
            if encounter.house == before:
                self._draft.use_rules_in_force()
            if workspace.book and not is_laid_out(encounter):
                self._draft.edit(
                    "change the rules", partial(self._draft.with_rules, workspace.book)
                )
        self._draft.changed.emit()

    def _follow_the_fleet(self) -> None:
        """Bring the fleet's ships up to date, and drop those that it has lost or sold."""
        before, fleet = self._fleet, self._draft.workspace.combat.fleet
        self._fleet, tags = fleet, [each.tag for each in self._draft.encounter.entrants]
        if not fleet:
            return
        here = [each for each in fleet.entrants if each.tag in tags]
        had = before.entrants if before and before.name == fleet.name else ()
        gone = {each.tag for each in had} - {each.tag for each in fleet.entrants}

        def change(encounter: Encounter) -> Encounter:
            encounter = without_ships(encounter, [n for n, tag in enumerate(tags) if tag in gone])
            if not here:
                return encounter
            updated = with_ships(encounter, here)
            return under(self._draft.with_rules(here[0].design.rules, updated), fleet.catalog)

        if here or gone & set(tags):
            self._draft.edit("update the fleet’s ships", change, field="fleet")


def _redesigned(old: Design, new: Design, encounter: Encounter) -> Encounter:
    ships = (
        replace(each, design=new) if each.design is old else each for each in encounter.entrants
    )
    return replace(encounter, entrants=tuple(ships))
