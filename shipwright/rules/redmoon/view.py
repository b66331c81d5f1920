"""A Redmoon fight as data for a window."""

from collections.abc import Iterator
from itertools import islice

from shipwright.battle.display import BoardKind, Card, Course, Meter, Pose, Ring, Status, Token
from shipwright.battle.log.facts import log_number, sum_text
from shipwright.battle.play.boarding import boardable_enemies
from shipwright.battle.play.creatures import creature_actions, creature_statuses
from shipwright.battle.play.orders import Order
from shipwright.core.figure import mark
from shipwright.core.words import counted, sentence, signed
from shipwright.rules.redmoon import board, boarding, chains, damage, gm, shore
from shipwright.rules.redmoon.board import AHEAD, DEGREES, POINTS
from shipwright.rules.redmoon.checks import sailing_terms
from shipwright.rules.redmoon.movement import EXTREME_TURN, ORDINARY_TURN, Move, run_length, verb_of
from shipwright.rules.redmoon.profiles import WeaponProfile
from shipwright.rules.redmoon.ramming import ram_refusal, run_refusal
from shipwright.rules.redmoon.sailing import (
    HOW,
    SLICING,
    ExtraSpeed,
    ReadySails,
    drive_refusal,
    least_run,
    leg,
)
from shipwright.rules.redmoon.vessel import RIGGING, RedmoonFight, RedmoonVessel

BOARD = BoardKind("ft", hexes=False, turn_degrees=DEGREES, longest_range=2010, range_step=10)
STOPS_ON_A_COURSE = 16  # the most that are offered along one heading

gm_forms = gm.gm_forms


def token(vessel: RedmoonVessel) -> Token:
    tied_to = tuple(chain.ship for chain in vessel.chains)
    tied_to += () if vessel.grip is None else (vessel.grip,)
    spec = vessel.spec
    return Token(board.pose(vessel), spec.length, spec.beam, bool(vessel.fires), tied_to)


def overlays(vessel: RedmoonVessel) -> Iterator[Ring]:
    """List rings for where each weapon can first fire, and where its range penalty begins."""
    rings: dict[int, str] = {}
    for weapon, _ in vessel.spec.outfit.batteries:
        profile, name = weapon.profile(WeaponProfile), vessel.spec.outfit.name_of(weapon)
        penalty = log_number(vessel.spec.rules.gunnery.increment_penalty)
        rings.setdefault(profile.minimum_range, f"{name} minimum")
        rings.setdefault(
            profile.increment, f"{name} −{penalty} beyond this" if vessel.can.carry_crew else name
        )
    return (Ring(feet, f"{feet} ft: {rings[feet]}") for feet in sorted(rings) if feet)


def card(fight: RedmoonFight, vessel: RedmoonVessel) -> Card:
    spec = vessel.spec
    meters = tuple(
        Meter(sentence(spec.part_name(part)), vessel.av_left(part), full, _note(vessel, part))
        for part, full in spec.av.items()
    )
    summary = f"{spec.stats.av.label} " + "/".join(
        str(vessel.av_left(part)) for part in spec.sections
    )
    if RIGGING in spec.av:
        summary += f", rigging {vessel.av_left(RIGGING)}"
    statuses = (
        *_handling_statuses(vessel),
        *_motion_statuses(fight, vessel),
        *_problem_statuses(fight, vessel),
    )
    statuses += tuple(creature_statuses(fight, vessel))
    return Card(summary if any(vessel.damage.values()) else "undamaged", meters, (), statuses)


def _note(vessel: RedmoonVessel, part: int) -> str:
    if any(fire.part == part for fire in vessel.fires):
        return "burning"
    if part in vessel.stabilised:
        return "stabilised"
    if part == RIGGING:
        return "" if vessel.rigging == "sound" else vessel.rigging
    if vessel.av_left(part) or not vessel.can.carry_crew:
        return ""
    return "holed" if vessel.can.sink else "breached"


def _handling_statuses(vessel: RedmoonVessel) -> Iterator[Status]:
    spec = vessel.spec
    speeds = {vessel.speed(oars): oars for oars in spec.drives}
    for speed, oars in speeds.items():
        label = "Speed"
        if len(speeds) > 1:
            label = "Rowing" if oars else "Under sail"
        why = sum_text(((spec.stats.speed.number, "listed"), *vessel.speed_losses(oars)))
        yield Status(label, f"{speed}{mark(spec.stats.speed)} ft", why, speed < spec.speed)
    if not vessel.can.sail:
        return
    terms = sailing_terms(vessel)
    total = sum(amount for amount, _ in terms)
    yield Status(
        "Sailing", signed(total) + mark(spec.sailing), sum_text(terms), total < spec.sailing
    )


def _motion_statuses(fight: RedmoonFight, vessel: RedmoonVessel) -> Iterator[Status]:
    if vessel.motion != "under way" and vessel.can.sail:
        yield Status("Motion", "stopped" if vessel.motion == "still" else vessel.motion)
    if vessel.spec.stats.masts and not vessel.sails_ready(fight.round):
        ready = f"ready in round {vessel.sails_round}" if vessel.sails_round else "not ready"
        yield Status("Sails", ready, is_bad=True)
    if vessel.has_extra_speed(fight.round):
        yield Status("Extra Speed", f"until the end of round {vessel.extra_speed_until}")
    if vessel.advantage:
        yield Status("Advantage", "granted by the GM")


def _problem_statuses(fight: RedmoonFight, vessel: RedmoonVessel) -> Iterator[Status]:
    if vessel.fires:
        why = ", ".join(damage.describe_fire(vessel, fire) for fire in vessel.fires)
        yield Status("Burning", counted(len(vessel.fires), "fire"), why, is_bad=True)
    if vessel.holes and not vessel.out:
        why = f"Each hour: d20 + {sum_text(damage.sinking_terms(vessel))}"
        yield Status(
            "Sinking check", f"DC {log_number(damage.sinking_dc(vessel))}", why, is_bad=True
        )
    for other, length in chains.chained_to(fight, vessel):
        yield Status("Chained", f"to {other.name}", f"{length} ft of chain", is_bad=True)


def courses(fight: RedmoonFight, mode: str | None = None) -> Iterator[Course[RedmoonVessel]]:
    spec, turns = fight.acting.spec, range(1 - EXTREME_TURN, EXTREME_TURN + 1)
    for oars in spec.drives:
        found = (course for turn in turns for course in _courses_after(fight, turn, oars))
        is_wanted = mode in (None, _mode(fight.acting, oars)) or spec.has_ram
        yield from found if is_wanted else islice(found, 1)


def _mode(vessel: RedmoonVessel, oars: bool) -> str:
    return verb_of(vessel, oars).capitalize()


def _courses_after(fight: RedmoonFight, turn: int, oars: bool) -> Iterator[Course[RedmoonVessel]]:
    """List the places to stop along one heading, up to any obstacle, and any ram."""
    vessel, mode = fight.acting, _mode(fight.acting, oars)
    available = leg(fight, vessel, turn, oars).available
    if Move(turn, available, oars).refusal(fight):
        return
    heading, least = (vessel.heading + turn) % POINTS, least_run(vessel, available)
    step = max(1, (available - least) // STOPS_ON_A_COURSE + 1)
    distances = sorted({*range(available, least, -step), least})
    if vessel.can.fly:
        yield from _flights(fight, turn, oars, distances)
        return
    room, met = run_length(fight, vessel, heading, available)
    for feet in distances:
        yield _course(fight, Move(turn, feet, oars), mode, min(feet, room), met)
        if feet >= room:
            break
    if met and not (ram := Move(turn, available, oars, ram=True)).refusal(fight):
        yield _course(fight, ram, f"{mode} and ram", room, met)


def _flights(
    fight: RedmoonFight, turn: int, oars: bool, distances: list[int]
) -> Iterator[Course[RedmoonVessel]]:
    """List a flying creature's stops along one heading. They go on beyond a ship in its way."""
    vessel, listed = fight.acting, set()
    for wanted in distances:
        feet, met = run_length(fight, vessel, (vessel.heading + turn) % POINTS, wanted)
        if feet not in listed:
            listed.add(feet)
            yield _course(fight, Move(turn, wanted, oars), _mode(vessel, oars), feet, met)


def _course(
    fight: RedmoonFight, move: Move, mode: str, feet: int, met: RedmoonVessel | None
) -> Course[RedmoonVessel]:
    vessel = fight.acting
    heading = (vessel.heading + move.turn) % POINTS
    (east, south), half = AHEAD[heading], vessel.spec.length / 2
    x, y = vessel.x + east * feet, vessel.y + south * feet
    return Course(
        move,
        mode,
        (x + east * half, y + south * half),  # the bow, since turns on the spot share a centre
        Pose(x, y, heading * DEGREES),
        lambda: ((vessel.x, vessel.y), (x, y)),
        lambda: _label(fight, move, feet, met),
        met.index if met and move.ram else None,
    )


def _label(fight: RedmoonFight, move: Move, feet: int, met: RedmoonVessel | None) -> str:
    vessel, rules = fight.acting, fight.acting.spec.rules
    ahead = AHEAD[(vessel.heading + move.turn) % POINTS]
    how = leg(fight, vessel, move.turn, move.oars).how
    notes = [] if move.oars else [HOW[how]]
    if how == SLICING:
        notes = [f"slicing, DC {log_number(rules.wind.slicing_dc)}"]
    if abs(move.turn) > ORDINARY_TURN and vessel.can.sail:
        notes.append(f"extreme turn, DC {log_number(rules.movement.extreme_turn_dc)}")
    if shoal := shore.room_to_shoal(fight, vessel, ahead, feet)[1]:
        notes.append(f"{shoal.name.lower()}, DC {log_number(shoal.dc)}")
    if feet < move.distance:
        land = shore.room_to_land(fight, vessel, ahead, ahead, feet + 1)[1]
        if met:
            notes.append(f"meets {met.name_for_enemies} at {feet} ft")
        elif land:
            notes.append(f"meets the {land.name.lower()} at {feet} ft")
        else:
            notes.append(f"the chain stops her at {feet} ft")
    return move.label(fight) + (f" ({'; '.join(notes)})" if notes else "")


def no_ram_reason(fight: RedmoonFight) -> str:
    """Say why none of the acting ship's moves is a ram."""
    vessel = fight.acting
    if reason := ram_refusal(vessel):
        return reason
    for oars in vessel.spec.drives:
        if drive_refusal(fight, vessel, oars):
            continue
        for turn in range(-ORDINARY_TURN, ORDINARY_TURN + 1):
            available = leg(fight, vessel, turn, oars).available
            feet, met = run_length(fight, vessel, (vessel.heading + turn) % POINTS, available)
            if met and met in fight.enemies(vessel) and (reason := run_refusal(vessel, feet)):
                return f"{reason} She would touch {met.name} after {feet} ft."
    return "No straight run is long enough to ram an enemy."


def actions(fight: RedmoonFight, by_hand: bool) -> Iterator[Order[RedmoonVessel]]:
    vessel = fight.acting
    yield from creature_actions(fight, by_hand)
    if not vessel.can.carry_crew:
        return
    if vessel.can.sail:
        yield from (ExtraSpeed(), ReadySails())
    yield from (damage.Douse(vessel.fires.index(fire)) for fire in dict.fromkeys(vessel.fires))
    yield from (chains.CutChain(chain.ship) for chain in vessel.chains)
    yield from (boarding.Board(enemy.index, by_hand) for enemy in boardable_enemies(fight))
    if by_hand:
        return  # a model is stopped through a form, which asks for its angle to the wind
    for oars in vessel.spec.drives:
        yield Move(oars=oars, stop="ordinary")
        yield Move(oars=oars, stop="sudden")
