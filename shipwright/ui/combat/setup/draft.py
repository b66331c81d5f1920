"""The encounter that is being prepared, and what the set-up's widgets do to it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from shipwright.battle.deployment import Deployment
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.encounter.edits import index_among, with_ships, with_stand_in
from shipwright.battle.encounter.parts import ChartPart, parts_of, rescaled
from shipwright.battle.history import Battle
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import listed, quoted
from shipwright.design.catalog import Catalog
from shipwright.design.design import Design
from shipwright.design.ship import evaluate
from shipwright.rules.registry import RULE_SETS, deployment_of
from shipwright.ui.combat.setup.document import EncounterDocument, has_a_scene
from shipwright.ui.combat_link import Squadron
from shipwright.ui.library import ListedShip
from shipwright.ui.workspace import Workspace

Change = Callable[[Encounter], Encounter]


class EncounterDraft(QObject):
    changed = Signal()  # the encounter, or what is picked out in it
    picked = Signal()  # the user has picked out a part, to see its details
    rearranged = Signal()  # so much has changed that the whole chart should be shown
    wants_ships = Signal()  # the user is about to choose from the list

    def __init__(self, workspace: Workspace, owner: QWidget) -> None:
        super().__init__(owner)
        self.workspace = workspace
        self.document = EncounterDocument(self._blank(), workspace, owner)
        self.shows_scene = False  # the controls for more than ships on open water
        self.adding_to = 0  # the side that takes the next ship from the list
        self.standing_in: int | None = None  # or else the entrant whose place she takes
        self.part: ChartPart | None = None
        self._rules_chosen = False  # otherwise they are the first ship's
        self._fought: tuple[str, object] = "", None  # the last battle started, and against what
        self.listed: dict[Path | str, Design] = {}  # as each was when she was added
        self.document.changed.connect(self._settle)
        self.document.replaced.connect(self._start_afresh)

    @property
    def encounter(self) -> Encounter:
        return self.document.value

    @property
    def deployment(self) -> Deployment:
        return deployment_of(self.encounter, self.workspace.book)

    @property
    def has_own_rules(self) -> bool:
        """Whether its house rules or numbers are other than those in force."""
        return self.encounter != under(self.encounter, self.workspace.catalog)

    def edit(self, what: str, change: Change, field: Hashable = None) -> bool:
        """One undoable step. If the result could not be laid out, the user is told why."""
        with self.workspace.reporting():
            encounter = change(self.encounter)
            if self.encounter.has_a_fleet and not encounter.has_a_fleet:
                encounter = under(encounter, self.workspace.catalog)
            deployment_of(encounter, self.workspace.book)
            self.document.edit(encounter, what, field)
            return True
        self.changed.emit()  # a field may be showing what was refused
        return False

    def pick(self, part: ChartPart | None) -> None:
        self.part = part
        self.changed.emit()
        if part:
            self.picked.emit()

    def direct(self, side: int, standing_in: int | None = None) -> None:
        """Say where the next ship from the list goes."""
        self.adding_to, self.standing_in = side, standing_in
        self.changed.emit()

    def show_scene(self, shown: bool) -> None:
        self.shows_scene, self.part = shown, None
        self.direct(self.adding_to)

    def add(self, entry: ListedShip) -> None:
        if not entry.ship:
            self.workspace.warn(entry.error)
            return
        design = self.listed[entry.path or entry.name] = entry.ship.design
        self._admit([Entrant(design, self.adding_to)], None)

    def add_from_fleet(self, entrant: Entrant, catalog: Catalog) -> None:
        if self.standing_in is None and entrant.tag in (
            each.tag for each in self.encounter.entrants
        ):
            self.workspace.tell(f"{entrant.name} is in this fight already.")
        else:
            self._admit([replace(entrant, side=self.adding_to)], catalog)

    def open_ready_made(self, path: Path) -> None:
        """Open a ready-made encounter. A ship that was already chosen for the party sails in it."""
        before, catalog = self.encounter, self.deployment.catalog
        party = [] if has_a_scene(before) else [before.entrants[index] for index in before.on(0)]
        if self.document.open(path) and party:
            self._admit(party[:1], catalog if party[0].tag else None)
            self.workspace.tell(f"{self.deployment.start.vessels[0].name} sails for the party.")

    def stage(self, squadron: Squadron) -> None:
        """Add a fleet's ships, after clearing any enemies that it has come home from."""
        battle, opposition = self._fought
        if battle in self.workspace.combat.home and opposition == _opposition(self.encounter):
            self.clear()
        if len(squadron.entrants) != 1:
            self.standing_in = None
        self._admit(squadron.entrants, squadron.catalog)

    def note_fight(self, battle: Battle) -> None:
        self._fought = battle.id, _opposition(self.encounter)

    def move_on(self) -> None:
        """Send the next ship to a side that has none yet, if there is one."""
        sides = (self.adding_to, *range(self.encounter.sides))
        self.direct(next((side for side in sides if not self.encounter.on(side)), self.adding_to))

    def choose_rules(self, rules: str) -> None:
        self._rules_chosen |= self.edit("change the rules", partial(self.with_rules, rules))

    def use_rules_in_force(self) -> None:
        self.edit("use the rules in force", lambda old: under(old, self.workspace.catalog))

    def clear(self) -> None:
        if self.document.path is None:
            self.edit("clear the set-up", lambda _: self._blank())
            self._rules_chosen = False
            self.direct(0)
        else:
            self.start_anew()

    def start_anew(self) -> None:
        if self.document.may_discard():
            self.document.replace(self._blank())

    def _admit(self, entrants: Sequence[Entrant], fleet: Catalog | None) -> None:
        def change(encounter: Encounter) -> Encounter:
            if self.standing_in is None:
                encounter = with_ships(encounter, entrants)
            else:
                encounter = with_stand_in(encounter, self.standing_in, entrants[0])
            if fleet:
                return under(self.with_rules(entrants[0].design.rules, encounter), fleet)
            if self._rules_chosen or self.workspace.rules or is_laid_out(encounter):
                return encounter
            first = evaluate(encounter.entrants[0].design, self.deployment.catalog)
            return replace(encounter, rules=first.rules.id)

        before = self.encounter.entrants
        places = (index_among(each, before) for each in entrants if self.standing_in is None)
        relieved = [
            before[place] for place in places if place is not None and not before[place].tag
        ]
        if entrants and self.edit("add a ship", change):
            self.move_on()
            if names := listed(each.name or each.design.name for each in relieved):
                self.workspace.tell(f"The fleet’s own {names} replaces the one from the list.")

    def with_rules(self, rules: str | None, encounter: Encounter) -> Encounter:
        """The encounter under another rule set, its chart redrawn to that board's scale."""
        rules = rules or encounter.rules
        for each in encounter.entrants:
            if each.condition and (own := each.design.rules or encounter.rules) != rules:
                raise ShipwrightError(
                    f"{quoted(each.name or each.design.name)} carries her damage under"
                    f" {RULE_SETS[own].design.name} rules. Keep to those, or take her out."
                )
        if rules == encounter.rules:
            return encounter
        old, new = (RULE_SETS[each].battle.view.BOARD for each in (encounter.rules, rules))
        if is_laid_out(encounter):
            self.workspace.tell("The chart has been redrawn to the scale of these rules.")
        return replace(rescaled(encounter, old, new), rules=rules)

    def _blank(self) -> Encounter:
        rules = self.workspace.rules or next(iter(RULE_SETS))
        return under(Encounter(rules), self.workspace.catalog)

    def _settle(self) -> None:
        encounter = self.encounter
        self.adding_to, self.standing_in = min(self.adding_to, encounter.sides - 1), None
        if self.part not in parts_of(encounter):
            self.part = None
        self.changed.emit()

    def _start_afresh(self) -> None:
        self._rules_chosen, self.listed = bool(self.encounter.entrants), {}
        self.shows_scene, self.part = has_a_scene(self.encounter), None
        self.direct(0, 0 if self.document.is_template else None)


def under(encounter: Encounter, catalog: Catalog) -> Encounter:
    """The encounter, with this catalog's house rules and numbers."""
    return replace(encounter, house=catalog.house, edition=catalog.edition)


def _opposition(encounter: Encounter) -> object:
    """All of it but the fleet's ships, which change as they come home."""
    return [each for each in encounter.entrants if not each.tag], encounter.scene


def is_laid_out(encounter: Encounter) -> bool:
    """Whether anything in it is tied to its rule set: a place on the board, or damage."""
    tied = any(each.at or each.tag for each in encounter.entrants)
    return tied or any(part.kind != "ship" for part in parts_of(encounter))
