"""From an encounter to a fight that is ready to begin."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count

from shipwright.battle.display import Pose
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.encounter.faults import faults_of
from shipwright.battle.play.turns import reassess
from shipwright.battle.players import Players
from shipwright.battle.records import read_vessel
from shipwright.battle.rule_set import BattleRules
from shipwright.battle.state.dice import Roller, SeededDice
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.spec import Spec
from shipwright.battle.state.vessel import V, Vessel
from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.choices.design import Design
from shipwright.design.ship import Ship, evaluate


class Deployment:
    """An encounter with its ships worked out and placed. One can start any number of fights."""

    def __init__(self, encounter: Encounter, catalog: Catalog, rules: BattleRules) -> None:
        self.encounter, self.catalog, self.rules = encounter, catalog, rules
        self.ships = [
            evaluate(each.design, catalog, encounter.rules) for each in encounter.entrants
        ]
        self.specs = specs_of(rules, self.ships)
        # To read only. It may have no ships yet, and its wind is not drawn.
        self.start: Fight = Fight(
            rules, [], SeededDice(0), scene=encounter.scene, weather=encounter.weather
        )
        for entrant, spec in zip(encounter.entrants, self.specs, strict=True):
            self.start.vessels.append(make_vessel(self.start, entrant, spec))
        for entrant, vessel in zip(encounter.entrants, self.start.vessels, strict=True):
            vessel.escorts = entrant.escorts
        _place(self.start, encounter)

    @cached_property
    def any_spec(self) -> Spec:
        """A spec to ask about the rules, such as their kinds of terrain, even with no ship."""
        if self.specs:
            return self.specs[0]
        design = Design(hull=next(iter(self.catalog.hulls)))
        return self.rules.spec(evaluate(design, self.catalog, self.encounter.rules))

    @cached_property
    def faults(self) -> tuple[str, ...]:
        """The reasons why no fight can start from the encounter yet."""
        return tuple(faults_of(self.encounter, self.start, self.any_spec))

    @property
    def remarks(self) -> Iterator[str]:
        """Where the fight will differ from what the encounter asks for."""
        trial = self.start.fork(SeededDice(0))
        for entrant, vessel in zip(self.encounter.entrants, trial.vessels, strict=True):
            if entrant.condition:
                reassess(trial, vessel)
            if vessel.out:
                yield f"{vessel.name} is too badly damaged to fight, and will not take part."
            level = self.rules.board.pose(vessel).level
            if entrant.level is not None and entrant.level != level:
                yield f"{vessel.name} cannot be at level {entrant.level}, and starts at {level}."

    @property
    def players(self) -> Players:
        """Who runs each ship at the start."""
        entrants, by_computer = self.encounter.entrants, self.encounter.is_by_computer
        computer = frozenset(n for n, each in enumerate(entrants) if by_computer(each))
        party = min((each.side for each in entrants if not by_computer(each)), default=None)
        return Players(computer, party=party)

    def check(self) -> None:
        """Raise the first fault, if there is one."""
        if self.faults:
            raise ShipwrightError(self.faults[0])

    def deploy(self, dice: Roller) -> Fight:
        """Return a new fight with these dice, before initiative. Raise the first fault."""
        self.check()
        return self.preview(dice)

    def preview(self, dice: Roller) -> Fight:
        """Return the fight as these dice would start it, whatever its faults."""
        fight = self.start.fork(dice)
        if fight.vessels:
            self.rules.turns.prepare(fight)
        else:  # the wind is drawn by a ship's roll, so one is borrowed
            fight.vessels.append(self.rules.vessel(spec=self.any_spec, name="", side=0))
            self.rules.turns.prepare(fight)
            fight.vessels.clear()
        if self.encounter.wind is not None and fight.wind is not None:
            fight.wind = self.encounter.wind
        return fight


def specs_of(rules: BattleRules, ships: Sequence[Ship]) -> list[Spec]:
    """Make a spec for each ship. Copies of a design share one, and so share cached work."""
    specs: list[Spec] = []
    for ship in ships:
        specs.append(next((each for each in specs if each.ship == ship), None) or rules.spec(ship))
    return specs


def make_vessel(fight: Fight[V], entrant: Entrant, spec: Spec) -> V:
    """Make the fight's next vessel from an entrant, with a name that no other has."""
    name = wanted = entrant.name.strip() or spec.ship.name
    taken, numbers = {vessel.name for vessel in fight.vessels}, count(2)
    while name in taken:
        name = f"{wanted} {next(numbers)}"
    kind, index = fight.rules.vessel, len(fight.vessels)
    if entrant.condition:
        record = {**entrant.condition, "name": name, "side": entrant.side}
        vessel = read_vessel(kind, record, spec, index, index + 1)
    else:
        vessel = kind(spec=spec, index=index, name=name, side=entrant.side)
    vessel.tag, vessel.stance, vessel.loyalty = entrant.tag, entrant.stance, entrant.loyalty
    vessel.arrives, vessel.hidden = entrant.arrives, entrant.hidden
    vessel.surprised = entrant.surprised
    vessel.refresh_spec(fight.weather)
    if not vessel.can.move:
        vessel.stance = "hold"
    if entrant.anchored and vessel.can.sail:
        fight.rules.turns.anchor(vessel)
    return vessel


def place_at_start(fight: Fight[V], vessel: V, heading: float, abreast: float, close: bool) -> None:
    """Place a ship facing the centre, further back if that is where there is room."""
    _place_where_clear(fight, vessel, _start_poses(fight, vessel, heading, abreast, close))


def _place(fight: Fight[V], encounter: Encounter) -> None:
    """Place the ships: first those with a place of their own, then the rest where there is room."""
    board, everyone = fight.rules.board, fight.vessels
    starts = dict(_usual_starts(fight, encounter.close))
    fight.vessels = []

    def priority(vessel: V) -> tuple[bool, bool]:
        return encounter.entrants[vessel.index].at is None, not _starts_seen(vessel)

    for vessel in sorted(everyone, key=priority):
        entrant = encounter.entrants[vessel.index]
        usual_poses = _start_poses(fight, vessel, *starts[vessel.index], encounter.close)
        poses = (_override_pose(pose, entrant) for pose in usual_poses)
        if entrant.at is None:
            _place_where_clear(fight, vessel, poses)
        else:
            board.place(vessel, next(poses))
        fight.vessels.append(vessel)
    fight.vessels = everyone


def _usual_starts(fight: Fight[V], close: bool) -> Iterator[tuple[int, tuple[float, float]]]:
    """Yield each ship's heading and place abreast. Sides face inward round a circle."""
    seen_sides = sorted({vessel.side for vessel in fight.vessels if _starts_seen(vessel)})
    for side in sorted({vessel.side for vessel in fight.vessels}):
        line = [vessel for vessel in fight.vessels if vessel.side == side]
        # Those that start unseen go on the ends, so that no gap in the line gives them away.
        seen = [vessel for vessel in line if _starts_seen(vessel)]
        line = [*seen, *(vessel for vessel in line if not _starts_seen(vessel))]
        room = [fight.rules.board.start_position(vessel, close)[1] for vessel in line]
        for place, vessel in enumerate(line):
            spacing = max(room[: len(seen)] if place < len(seen) else room)
            # Outwards from the middle: 0, +1, −1, +2…
            abreast = spacing * ((place + 1) // 2) * (1 if place % 2 else -1)
            yield vessel.index, (_side_heading(side, seen_sides), abreast)


def _starts_seen(vessel: Vessel) -> bool:
    return not vessel.hidden and vessel.arrives <= 1


def _side_heading(side: int, seen_sides: list[int]) -> float:
    """Return the way that a side faces at the start, which depends on no unseen side.

    The sides that are seen stand evenly round the circle, and the others go in the gaps.
    """
    evenly = seen_sides if len(seen_sides) > 1 else [0, max([1, *seen_sides])]
    if side in evenly:
        place: float = evenly.index(side)
    else:
        lap, gap = divmod(side - sum(each < side for each in evenly), len(evenly))
        place = gap + 1 / (lap + 2)
    return 90 + 360 * place / len(evenly)


def _start_poses(
    fight: Fight[V], vessel: V, heading: float, abreast: float, close: bool
) -> Iterator[Pose]:
    """List a ship's usual start, and then places ever further astern of it."""
    radius, spacing, level = fight.rules.board.start_position(vessel, close)
    east, south = math.sin(math.radians(heading)), -math.cos(math.radians(heading))
    for step in count():
        back = radius + spacing / 4 * max(step, step * step / 20)  # sooner clear of a large island
        yield Pose(-east * back - south * abreast, -south * back + east * abreast, heading, level)


def _override_pose(usual: Pose, entrant: Entrant) -> Pose:
    heading = usual.heading if entrant.heading is None else entrant.heading
    level = usual.level if entrant.level is None else entrant.level
    return Pose(*(entrant.at or usual[:2]), heading, level)


def _place_where_clear(fight: Fight[V], vessel: V, poses: Iterator[Pose]) -> None:
    for pose in poses:
        fight.rules.board.place(vessel, pose)
        if not fight.rules.board.obstruction(fight, vessel):
            return
