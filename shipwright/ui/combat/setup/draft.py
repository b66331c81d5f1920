"""The encounter that is being prepared, and what the set-up's widgets do to it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.encounter.deployment import Deployment
from shipwright.battle.encounter.edits import (
    index_among,
    with_ship,
    with_ships,
    with_stand_in,
)
from shipwright.battle.encounter.parts import ChartPart, parts_of, rescale
from shipwright.battle.history import Battle
from shipwright.campaign.encounters import encounter_under, entrant_under
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.other_rules import (
    OtherRules,
    embed_missing_parts,
    other_rules,
    rule_differences,
)
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import listed, quoted
from shipwright.design.choices.design import Design
from shipwright.design.ship import Ship, own_book
from shipwright.rules.registry import RULE_SETS, deployment_of
from shipwright.ui import prompts
from shipwright.ui.combat.setup.alongside import place_alongside
from shipwright.ui.combat.setup.document import EncounterDocument, has_a_scene
from shipwright.ui.contents import load
from shipwright.ui.library import ListedShip
from shipwright.ui.widgets.rules_notice import KEEP_ITS_OWN, first_few
from shipwright.ui.workspace import Workspace

USE_THE_FLEETS = "Use the fleet’s rules"

Change = Callable[[Encounter], Encounter]


class EncounterDraft(QObject):
    """The encounter's document, its selection, and where the next ship is added."""

    changed = Signal()  # the encounter, or what is selected in it
    picked = Signal()  # the user has selected a part, to see its details
    rearranged = Signal()  # so much has changed that the whole chart should be shown
    wants_ships = Signal()  # the user is about to choose from the list

    def __init__(self, workspace: Workspace, owner: QWidget) -> None:
        super().__init__(owner)
        self.workspace, self._owner = workspace, owner
        self.document = EncounterDocument(self._blank(), workspace, owner)
        self.shows_scene = False  # the controls for more than ships on open water
        self.adding_to = 0  # the side that takes the next ship from the list
        self.replacing: int | None = None  # or else the entrant that it replaces
        self.part: ChartPart | None = None
        self._rules_chosen = False  # otherwise they are the first ship's
        self._fought: tuple[str, object] = "", None  # the last battle started, and against what
        self.listed: dict[Path | str, Design] = {}  # as each was when it was added
        self._in_force = workspace.catalog
        self._compared: tuple[object, OtherRules] = None, OtherRules()
        workspace.catalog_changed.connect(self._follow_the_campaign)
        self.document.changed.connect(self._settle)
        self.document.replaced.connect(self._start_afresh)

    @property
    def encounter(self) -> Encounter:
        return self.document.value

    @property
    def deployment(self) -> Deployment:
        return deployment_of(self.encounter, self.workspace.book)

    @property
    def other_rules(self) -> OtherRules:
        """How the encounter's book, custom rules and numbers differ from the campaign's."""
        encounter, ours = self.encounter, self.workspace.catalog
        basis = encounter.house, encounter.edition, encounter.rules, ours.house, ours.book
        if self._compared[0] != basis:
            self._compared = basis, other_rules(self.deployment.catalog, encounter.rules, ours)
        return self._compared[1]

    @property
    def side_for_a_foe(self) -> int:
        """A fort or creature that is chosen before any ship is for the party to meet."""
        return self.adding_to if self.encounter.entrants else max(self.adding_to, 1)

    def edit(self, what: str, change: Change, field: Hashable = None) -> bool:
        """Make one undoable step. If the result cannot be laid out, say why and return False."""
        with self.workspace.reporting():
            encounter = change(self.encounter)
            deployment_of(encounter, self.workspace.book)
            self.document.edit(encounter, what, field)
            return True
        self.changed.emit()  # a field may be showing what was refused
        return False

    def pick(self, part: ChartPart | None) -> None:
        """Select a part of the chart, or nothing."""
        self.part = part
        self.changed.emit()
        if part:
            self.picked.emit()

    def set_destination(self, side: int, replacing: int | None = None) -> None:
        """Choose the side for the next ship from the list, and any entrant that it replaces."""
        self.adding_to, self.replacing = side, replacing
        self.changed.emit()

    def show_scene(self, shown: bool) -> None:
        """Show or hide the controls for terrain, weather and goals."""
        self.shows_scene, self.part = shown, None
        self.set_destination(self.adding_to)

    def add(self, entry: ListedShip) -> None:
        """Add a ship from the list to the encounter."""
        if ship := entry.fleet_ship:
            if self.replacing is None and ship.tag in (e.tag for e in self.encounter.entrants):
                self.workspace.tell(f"{ship.title} is in this fight already.")
            else:
                self._add_from_fleet([ship], self.adding_to)
        elif entry.ship:
            design = self.listed[entry.path or entry.name] = self._with_its_parts(entry.ship)
            side = self.adding_to if entry.ship.can.join_fleet else self.side_for_a_foe
            self._add_entrants([Entrant(design, side)])
        else:
            self.workspace.warn(entry.error)

    def open_creature(self, design: Design | None = None) -> None:
        """Open the form for a new creature, or for this one."""
        load("creatures.dialog:CreatureDialog")(self, design, self._owner).open()

    def follow_the_designs(self) -> None:
        """Take up the edits made to the listed designs since they were added."""
        for entry in self.workspace.library.entries():
            source, ship = entry.path or entry.name, entry.ship
            if source in self.listed and ship and ship.outfit:
                old, new = self.listed[source], self._with_its_parts(ship)
                if old != new:
                    self.listed[source] = new
                    self.edit(f"update {ship.name}", partial(_redesigned, old, new))

    def open_ready_made(self, path: Path) -> None:
        """Open a ready-made encounter. The ships that were chosen for the party sail in it."""
        before, book = self.encounter, self.workspace.book
        chosen = [before.entrants[index] for index in before.on(0)]
        tags = {each.tag for each in chosen}
        ships = [ship for ship in self.workspace.campaign.ships if ship.tag in tags]
        ships = [ship for ship in ships if book in (None, ship.built.rules.id)]
        designs = [] if has_a_scene(before) else [each for each in chosen if not each.tag]
        if not self.document.open(path) or not (ships or designs):
            return
        if ships:
            self._add_from_fleet(ships, 0)
        else:
            self._add_entrants(designs[:1])
        names = [ship.title for ship in ships] or [self.deployment.start.vessels[0].name]
        self.workspace.tell(
            f"{listed(names)} {'sail' if len(names) > 1 else 'sails'} for the party."
        )

    def add_fleet_ships(self, ships: Sequence[FleetShip]) -> None:
        """Add a fleet's ships, after clearing any enemies that it has come home from."""
        battle, opposition = self._fought
        is_over = self.workspace.campaign.has_brought_home(battle)
        if is_over and opposition == _opposition(self.encounter) and not self.start_new():
            return
        if ships:
            self._add_from_fleet(ships, 0)

    def note_fight(self, battle: Battle) -> None:
        """Remember a started fight, so that its enemies can be cleared after it comes home."""
        self._fought = battle.id, _opposition(self.encounter)

    def go_to_empty_side(self) -> None:
        """Send the next ship to a side that has none yet, if there is one."""
        sides = (self.adding_to, *range(self.encounter.sides))
        self.set_destination(
            next((side for side in sides if not self.encounter.on(side)), self.adding_to)
        )

    def choose_rules(self, rules: str) -> None:
        self._rules_chosen |= self.edit("change the rules", partial(self.with_rules, rules))

    def use_campaign_rules(self) -> None:
        def change(old: Encounter) -> Encounter:
            encounter = self.with_rules(self.workspace.book, old)
            return encounter_under(encounter, self.deployment.catalog, self.workspace.catalog)

        self.edit("use the campaign’s rules", change)

    def clear(self) -> None:
        """Empty the set-up. With no file this can be undone; with one, ask about saving."""
        if self.document.path is None:
            self.edit("clear the set-up", lambda _: self._blank())
            self._rules_chosen = False
            self.set_destination(0)
        else:
            self.start_new()

    def start_new(self) -> bool:
        """Start an empty set-up. False if the user would rather keep this one."""
        if may_discard := self.document.may_discard():
            self.document.replace(self._blank())
        return may_discard

    def _with_its_parts(self, ship: Ship) -> Design:
        """Return a listed design, with any custom parts that the encounter's rules lack."""
        return embed_missing_parts(ship.design, ship.catalog.in_force, self.deployment.catalog)

    def _follow_the_campaign(self) -> None:
        """Give the campaign's new rules and book to a set-up that has no file of its own."""
        before, self._in_force = self._in_force, self.workspace.catalog
        book, encounter = self.workspace.book, self.encounter
        if not self.document.has_own_file:
            if encounter.house == before.house != self._in_force.house:
                moved = encounter_under(encounter, self.deployment.catalog, self._in_force)
                self.edit("change the rules", lambda _: replace(moved, edition=encounter.edition))
            if book and not is_laid_out(encounter):
                self.edit("change the rules", partial(self.with_rules, book))
        self.changed.emit()

    def _add_from_fleet(self, ships: Sequence[FleetShip], side: int) -> None:
        """Add a fleet's ships. Rules that only the encounter has are replaced only if asked."""
        own, fleets = self.deployment.catalog, ships[0].catalog.in_force
        rules, catalog = ships[0].built.rules.id, own
        if differences := rule_differences(own, fleets, rules, whose="the fleet’s"):
            answer: str | None = USE_THE_FLEETS
            if self.document.has_own_file or rule_differences(own, self.workspace.catalog, rules):
                question = f"{quoted(self.encounter.title)} has other rules than the fleet."
                detail = first_few(differences)
                answer = prompts.ask(self._owner, question, detail, KEEP_ITS_OWN, USE_THE_FLEETS)
            if answer is None:
                return
            catalog = fleets if answer == USE_THE_FLEETS else own

        def prepare(old: Encounter) -> Encounter:
            return self.with_rules(
                rules, old if catalog is own else encounter_under(old, own, catalog)
            )

        self._add_entrants([entrant_under(ship, catalog, side) for ship in ships], prepare)

    def _add_entrants(self, entrants: Sequence[Entrant], prepare: Change | None = None) -> None:
        """Add ships. If one was to be swapped, the first takes its place and the rest join it."""
        leader = self.replacing

        def change(encounter: Encounter) -> Encounter:
            if leader is None:
                encounter = with_ships(encounter, entrants)
            else:
                if self.document.is_template and self.document.has_usual_name(leader):
                    encounter = with_ship(encounter, leader, name="")
                side = encounter.entrants[leader].side
                encounter = with_stand_in(encounter, leader, entrants[0])
                encounter = with_ships(encounter, [replace(e, side=side) for e in entrants[1:]])
            if prepare:
                return place_alongside(prepare(encounter), [each.tag for each in entrants])
            if self._rules_chosen or self.workspace.rules or is_laid_out(encounter):
                return encounter
            books = (own_book(each.design, self.deployment.catalog) for each in encounter.entrants)
            return replace(encounter, rules=next(filter(None, books), encounter.rules))

        before = self.encounter.entrants
        places = (index_among(each, before) for each in entrants if self.replacing is None)
        relieved = [
            before[place] for place in places if place is not None and not before[place].tag
        ]
        if entrants and self.edit("add a ship", change):
            self.go_to_empty_side()
            if names := listed(each.name or each.design.name for each in relieved):
                self.workspace.tell(f"The fleet’s own {names} replaces the one from the list.")

    def with_rules(self, rules: str | None, encounter: Encounter) -> Encounter:
        """Convert an encounter to another rule set, and rescale its chart to that board."""
        rules = rules or encounter.rules
        for each in encounter.entrants:
            if each.condition and (own := each.design.rules or encounter.rules) != rules:
                raise ShipwrightError(
                    f"{quoted(each.name or each.design.name)} has damage that is counted under"
                    f" {RULE_SETS[own].design.name} rules. Keep those rules, or remove her."
                )
        if rules == encounter.rules:
            return encounter
        old, new = (RULE_SETS[each].battle.view.BOARD for each in (encounter.rules, rules))
        if is_laid_out(encounter):
            self.workspace.tell("The chart has been redrawn to the scale of these rules.")
        return replace(rescale(encounter, old, new), rules=rules)

    def _blank(self) -> Encounter:
        rules = self.workspace.rules or next(iter(RULE_SETS))
        catalog = self.workspace.catalog
        return Encounter(rules, house=catalog.house, edition=catalog.edition)

    def _settle(self) -> None:
        encounter = self.encounter
        self.adding_to, self.replacing = min(self.adding_to, encounter.sides - 1), None
        if self.part not in parts_of(encounter):
            self.part = None
        self.changed.emit()

    def _start_afresh(self) -> None:
        self._rules_chosen, self.listed = bool(self.encounter.entrants), {}
        self.shows_scene, self.part = has_a_scene(self.encounter), None
        self.set_destination(0, 0 if self.document.is_template else None)


def _redesigned(old: Design, new: Design, encounter: Encounter) -> Encounter:
    ships = (
        replace(each, design=new) if each.design is old else each for each in encounter.entrants
    )
    return replace(encounter, entrants=tuple(ships))


def _opposition(encounter: Encounter) -> object:
    """Return all but the fleet's ships, which change as they come home."""
    return [each for each in encounter.entrants if not each.tag], encounter.scene


def is_laid_out(encounter: Encounter) -> bool:
    """Tell whether anything ties an encounter to its rule set: a place, or damage."""
    tied = any(each.at or each.tag for each in encounter.entrants)
    return tied or any(part.kind != "ship" for part in parts_of(encounter))
