"""A Cimmerian fight as data for a window."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import product

from shipwright.battle.display import (
    BoardKind,
    Card,
    Course,
    HealthBox,
    Meter,
    Point,
    Status,
    Token,
    Zone,
)
from shipwright.battle.log.facts import log_number, sum_text
from shipwright.battle.play.boarding import boardable_enemies
from shipwright.battle.play.creatures import creature_actions, creature_statuses
from shipwright.battle.play.orders import Order
from shipwright.core.figure import Number, derived
from shipwright.core.words import counted, listed
from shipwright.design.ids import Position
from shipwright.rules.cimmerian import board, gm
from shipwright.rules.cimmerian.board import AHEAD, DEGREES
from shipwright.rules.cimmerian.boarding import Grapple
from shipwright.rules.cimmerian.damage_control import JOBS, Repair
from shipwright.rules.cimmerian.gunnery import arc_refusal
from shipwright.rules.cimmerian.maneuvers import Boost, Maneuver, ManGuns, WeighAnchor
from shipwright.rules.cimmerian.movement import Move, first_shoal
from shipwright.rules.cimmerian.profiles import AmmoProfile
from shipwright.rules.cimmerian.routes import Route, allowance_of, routes, walk
from shipwright.rules.cimmerian.stats import box_labels
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianSpec, CimmerianVessel

BOARD = BoardKind(
    "hexes",
    hexes=True,
    turn_degrees=DEGREES,
    longest_range=14,
    arcs=True,
    one_unit="hex",
    crossing="lines",
)
TOKEN_LENGTH = 0.9  # of a hex
MOST_BOXES = 100  # more are shown as a bar
FARTHEST_OVERLAY = 20
SPOT = 0.3  # how far towards the side that the ship will face a click must be

gm_forms = gm.gm_forms


def token(vessel: CimmerianVessel) -> Token:
    tied_to = tuple(each for each in (vessel.lines_to, vessel.grip) if each is not None)
    hull = vessel.spec.hull
    widest = 0.6 if vessel.can.sail else 1
    beam = TOKEN_LENGTH * max(0.3, min(hull.beam / hull.length, widest))
    return Token(board.pose(vessel), TOKEN_LENGTH, beam, vessel.burning > 0, tied_to)


def overlays(vessel: CimmerianVessel) -> Iterator[Zone]:
    """List the hexes that a ship's working weapons cover on its own level."""
    for position in Position:
        ranges = [
            load.ammo.profile(AmmoProfile).range
            for gun in vessel.working_guns
            if gun.position == position
            for load in gun.loads.values()
            if vessel.shots_left(load)
        ]
        if reach := min(max(ranges, default=0), FARTHEST_OVERLAY):
            cells = _arc_cells(vessel.spec, position, reach, vessel.q, vessel.r, vessel.facing)
            yield Zone(cells, "reach" if vessel.can.attack_all_round else f"{position} arc")


@lru_cache(maxsize=128)
def _arc_cells(
    spec: CimmerianSpec, position: Position, reach: int, q: int, r: int, facing: int
) -> tuple[Point, ...]:
    """Return the centres of the hexes that a mount covers from this hex and facing."""
    (ahead_q, ahead_r), (right_q, right_r) = AHEAD[facing], AHEAD[(facing + 1) % len(AHEAD)]
    return tuple(
        board.centre(q + ahead * ahead_q + right * right_q, r + ahead * ahead_r + right * right_r)
        for ahead, right in _arc(spec, position, reach)
    )


@lru_cache(maxsize=128)
def _arc(spec: CimmerianSpec, position: Position, reach: int) -> tuple[tuple[int, int], ...]:
    """Return the hexes that a mount covers at facing 0, as offsets from the ship's own."""
    return tuple(
        (q, r)
        for q, r in product(range(-reach, reach + 1), repeat=2)
        if board.hexes(q, r) <= reach and not arc_refusal(spec, position, q, r, 0, 0)
    )


def card(fight: CimmerianFight, vessel: CimmerianVessel) -> Card:
    spec, filled = vessel.spec, vessel.filled
    summary = f"{filled} of {spec.health} boxes filled" if filled else "undamaged"
    if vessel.aggravated:
        summary += f", {vessel.aggravated} aggravated"
    # With too many boxes to show, the extra armour becomes a bar.
    hidden = spec.extra_armour if spec.health > MOST_BOXES else 0
    plain = "Extra armour" if vessel.can.carry_crew else "Health"
    meters = (Meter(plain, max(0, hidden - filled), hidden),) if hidden else ()
    labels = [plain] * (spec.extra_armour - hidden)
    labels += box_labels(spec.stats, spec.rules)
    boxes = tuple(_box(vessel, n, label) for n, label in enumerate(labels, hidden))
    statuses = (
        *_handling_statuses(vessel),
        *_problem_statuses(fight, vessel),
        *creature_statuses(fight, vessel),
    )
    return Card(summary, meters, boxes, statuses, tuple(_private_damage(vessel)))


def _box(vessel: CimmerianVessel, index: int, label: str) -> HealthBox:
    if index < vessel.aggravated:
        return HealthBox(label, "aggravated")
    return HealthBox(label, "normal" if index < vessel.filled else "")


def _private_damage(vessel: CimmerianVessel) -> Iterator[str]:
    if vessel.leaks:
        yield counted(vessel.leaks, "leak")
    if broken := len(vessel.spec.guns) - len(vessel.working_guns):
        yield f"{counted(broken, 'weapon')} broken"


def _handling_statuses(vessel: CimmerianVessel) -> Iterator[Status]:
    spec, terms, difficulty = vessel.spec, vessel.movement_terms, vessel.difficulty
    movement = derived(vessel.movement, *(each for each, _ in terms if isinstance(each, Number)))
    if spec.can.move:
        yield Status("Movement", log_number(movement), sum_text(terms), movement < spec.movement)
    if spec.can.sail:
        why = sum_text(vessel.difficulty_terms)
        yield Status("Maneuver", log_number(difficulty), why, difficulty > spec.difficulty)
    mishap = f"Mishap at {log_number(spec.mishap_at)}" if spec.can.carry_crew else ""
    yield Status("Threshold", log_number(spec.threshold), mishap)
    if spec.highest:
        yield Status("Level", str(vessel.level))
    if vessel.anchored:
        yield Status("Motion", "at anchor")
    if vessel.maneuvers and not vessel.moved:
        yield Status(
            "May take", counted(vessel.maneuvers, "more turn or level", "more turns or levels")
        )


def _problem_statuses(fight: CimmerianFight, vessel: CimmerianVessel) -> Iterator[Status]:
    spec = vessel.spec
    if vessel.burning:
        why = f"Aggravated damage each turn; then it falls by {log_number(spec.fire_rating)}"
        yield Status("Burning", str(vessel.burning), why, is_bad=True)
    if vessel.leaks:
        why = "She drops a level a turn" if vessel.level else "Each does damage every turn"
        yield Status("Leaks", str(vessel.leaks), why, is_bad=True)
    usual = spec.rules.repairs.difficulty
    if vessel.repair_difficulty != usual and spec.can.carry_crew:
        why = sum_text(((usual, "usual"), *vessel.repair_penalties, *spec.weather_difficulty))
        yield Status("Repair difficulty", log_number(vessel.repair_difficulty), why, is_bad=True)
    if broken := [f"{gun.name} ({state})" for gun in spec.guns if (state := vessel.broken(gun))]:
        yield Status("Weapons broken", str(len(broken)), listed(broken), is_bad=True)
    if vessel.lines_to is not None:
        yield Status("Lines attached", f"{vessel.lines} to {fight.vessels[vessel.lines_to].name}")


def courses(fight: CimmerianFight, mode: str | None = None) -> Iterator[Course[CimmerianVessel]]:
    vessel = fight.acting
    if vessel.helm_refusal():
        return
    allowance = allowance_of(vessel)
    others = {
        (each.q - vessel.q, each.r - vessel.r, each.level - vessel.level): each.index
        for each in fight.obstacles(vessel)
        if board.hexes(each.q - vessel.q, each.r - vessel.r) <= allowance.movement
    }
    taken = frozenset((*others, *board.land_near(fight, vessel, allowance.movement)))
    levels = range(-allowance.down, allowance.up + 1)
    verb = "Sail" if vessel.can.sail else "Swim"
    modes = {up: f"Level {vessel.level + up}" if vessel.spec.highest else verb for up in levels}
    unlisted = set(modes)
    for route in routes(vessel.facing, allowance, taken):
        if route.level in unlisted or mode in (None, modes[route.level]):
            unlisted.discard(route.level)
            yield _course(fight, route, Move(route.steps), modes[route.level])
        if vessel.spec.has_ram:
            east, south = AHEAD[route.facing]
            ahead = others.get((route.q + east, route.r + south, route.level))
            if ahead is not None and not Move(route.steps, ahead).refusal(fight):
                yield _course(fight, route, Move(route.steps, ahead), "Ram")


def _course(fight: CimmerianFight, route: Route, move: Move, mode: str) -> Course[CimmerianVessel]:
    vessel = fight.acting
    q, r = vessel.q + route.q, vessel.r + route.r
    pose = board.pose_at(q, r, route.facing, vessel.level + route.level)
    east, south = board.centre(*AHEAD[route.facing])
    spot = pose.x + east * SPOT, pose.y + south * SPOT
    trace, describe = partial(_path, vessel, move), partial(_label, fight, move)
    return Course(move, mode, spot, pose, trace, describe, move.ram)


def _path(vessel: CimmerianVessel, move: Move) -> tuple[Point, ...]:
    places = walk(vessel.facing, move.steps)
    return tuple(dict.fromkeys(board.centre(vessel.q + at.q, vessel.r + at.r) for at in places))


def _label(fight: CimmerianFight, move: Move) -> str:
    vessel, label = fight.acting, move.label(fight)
    if met := first_shoal(fight, vessel, move.steps):
        label += f" ({met[1].name.lower()}, difficulty {log_number(vessel.difficulty)})"
    return label


def no_ram_reason(fight: CimmerianFight) -> str:
    return "No move ends facing an enemy on her level, with 1 Movement left to ram."


def actions(fight: CimmerianFight, by_hand: bool) -> Iterator[Order[CimmerianVessel]]:
    if fight.acting.anchored:
        yield WeighAnchor()
    if fight.acting.can.sail:
        yield from (ManGuns(), Boost(), Maneuver())
    if fight.acting.can.carry_crew:
        yield from (Repair(job) for job in JOBS)
    yield from (Grapple(enemy.index, by_hand) for enemy in boardable_enemies(fight))
    yield from creature_actions(fight, by_hand)
