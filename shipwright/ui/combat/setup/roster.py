"""Who is to fight: the set-up's own state, apart from its widgets."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from shipwright.battle.gm import Place, SetWind
from shipwright.battle.history import Battle
from shipwright.battle.orders import Refused
from shipwright.battle.setup import Entrant, Setup, check_ship_count
from shipwright.battle.view import Pose
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import quoted
from shipwright.design.catalog import Catalog
from shipwright.design.ship import evaluate
from shipwright.rules.registry import RULE_SETS
from shipwright.ui.library import ListedShip


@dataclass(eq=False)
class Line:
    """Some copies of one ship on one side."""

    entrant: Entrant
    copies: int = 1
    source: Path | str | None = None  # her file, or her name in the designer

    @property
    def name(self) -> str:
        return self.entrant.name or self.entrant.ship.name


def source_of(entry: ListedShip) -> Path | str:
    return entry.path or entry.name


@dataclass
class Roster:
    lines: list[Line] = field(default_factory=list)
    sides: int = 2
    by_person: set[int] = field(default_factory=lambda: {0})  # sides
    chosen_rules: str | None = None  # by default, the first ship's
    close: bool = False
    wind: int | None = None  # by default, drawn from the seed
    poses: dict[str, Pose] = field(default_factory=dict)  # by name, for ships placed by hand

    def on(self, side: int) -> list[Line]:
        return [line for line in self.lines if line.entrant.side == side]

    @property
    def ships(self) -> int:
        return sum(line.copies for line in self.lines)

    @property
    def rules(self) -> str:
        first = min(self.lines, key=lambda line: line.entrant.side, default=None)
        return self.chosen_rules or (
            first.entrant.ship.rules.id if first else next(iter(RULE_SETS))
        )

    def add(self, entry: ListedShip, side: int) -> None:
        if not entry.ship:
            raise ShipwrightError(entry.error)
        entry.ship.known_outfit()
        check_ship_count(self.ships + 1)
        if line := next((each for each in self.on(side) if each.source == source_of(entry)), None):
            line.copies += 1
        else:
            self.lines.append(Line(Entrant(entry.ship, side), source=source_of(entry)))

    def stage(self, entrants: tuple[Entrant, ...]) -> None:
        tags = {entrant.tag for entrant in entrants} - {""}
        kept = [line for line in self.lines if line.entrant.tag not in tags]
        check_ship_count(sum(line.copies for line in kept) + len(entrants))
        self.lines = kept + [Line(entrant) for entrant in entrants]
        for entrant in entrants:
            self.sides = max(self.sides, entrant.side + 1)
            self.chosen_rules = entrant.ship.rules.id

    def follow(self, entries: Iterable[ListedShip]) -> None:
        """Take up the edits made to these designs since they were added."""
        ships = {source_of(entry): entry.ship for entry in entries}
        for line in self.lines:
            if line.source and (ship := ships.get(line.source)):
                line.entrant = Entrant(ship, line.entrant.side)

    def setup(self, catalog: Catalog) -> Setup:
        entrants = []
        for line in sorted(self.lines, key=lambda each: each.entrant.side):
            old = line.entrant
            if old.condition and old.ship.rules.id != self.rules:
                raise ShipwrightError(
                    f"{quoted(line.name)} carries her damage under {old.ship.rules.name} rules."
                    " Choose those rules, or take her out."
                )
            ship = evaluate(old.ship.design, catalog, self.rules)
            entrants += [Entrant(ship, old.side, old.name, old.condition, old.tag)] * line.copies
        return Setup(RULE_SETS[self.rules].battle, entrants, self.close)

    def deployed(self, setup: Setup, seed: int) -> Battle:
        """Ready for initiative, with the wind and the places that were chosen."""
        battle = Battle.start(setup, seed)
        if self.wind is not None and battle.fight.wind not in (None, self.wind):
            battle.give(SetWind(self.wind))
        ships = {vessel.name: vessel.index for vessel in battle.fight.vessels}
        moves: list[Place] = [
            Place(ships[name], pose) for name, pose in self.poses.items() if name in ships
        ]
        for _ in range(2):  # one may be waiting for another to leave her place
            for move in moves.copy():
                with suppress(Refused):
                    battle.give(move)
                    moves.remove(move)
        return battle
