"""The health track: filling its boxes, and what they cost."""

from shipwright.battle.outcome import put_out
from shipwright.rules.cimmerian.vessel import NO_WEAPON, CimmerianFight, CimmerianVessel


def fill_boxes(
    fight: CimmerianFight, vessel: CimmerianVessel, cause: str, normal: int, aggravated: int
) -> None:
    if not normal + aggravated:
        return
    health = vessel.spec.health
    room = max(0, health - vessel.filled)
    vessel.aggravated += min(aggravated, room)
    vessel.normal += min(normal, max(0, room - aggravated))
    kinds = "{normal} normal and {aggravated} aggravated"
    if not (normal and aggravated):
        kinds = "{normal} normal" if normal else "{aggravated} aggravated"
    fight.log(
        "damage",
        "{ship} takes " + kinds + " from {cause}: {filled} of {health} boxes filled.",
        vessel,
        amount=normal + aggravated,
        normal=normal,
        aggravated=aggravated,
        cause=cause,
        filled=vessel.filled,
        health=health,
    )
    if normal + aggravated > room:
        put_out(fight, vessel, "wrecked")
    follow_track(fight, vessel)


def follow_track(fight: CimmerianFight, vessel: CimmerianVessel) -> None:
    """After boxes change: each filled Hardpoint box holds a weapon, and the last box is her end."""
    boxes = vessel.boxes.get("hardpoint", 0) * vessel.spec.rules.health.box_penalty
    vessel.box_weapons = vessel.box_weapons[:boxes]
    if vessel.filled >= vessel.spec.health:
        put_out(fight, vessel, "crippled")
    while len(vessel.box_weapons) < boxes and not vessel.out:
        vessel.box_weapons += (pick_weapon(fight, vessel, "disabled by a Hardpoint box"),)


def pick_weapon(fight: CimmerianFight, vessel: CimmerianVessel, fate: str) -> int:
    """A random working weapon, if she has one. The caller puts it out of action."""
    if not (working := vessel.working_guns):
        fight.log("weapon", "{ship} has no working weapon to be {fate}.", vessel, fate=fate)
        return NO_WEAPON
    gun = fight.pick(vessel, f"weapon {fate}", working)
    wording = "{ship}'s {gun} is {fate}" + (" (d{sides} {die})." if len(working) > 1 else ".")
    die = working.index(gun) + 1
    fight.log("weapon", wording, vessel, gun=gun.name, fate=fate, sides=len(working), die=die)
    return gun.index


def disable_weapon(fight: CimmerianFight, vessel: CimmerianVessel) -> None:
    if (gun := pick_weapon(fight, vessel, "disabled")) != NO_WEAPON:
        vessel.disabled += (gun,)


def ignite(fight: CimmerianFight, vessel: CimmerianVessel, size: int) -> None:
    if size and not vessel.out:
        vessel.burning += size
        wording = "{ship}'s burning rises by {size} to {burning}."
        fight.log("fire", wording, vessel, size=size, burning=vessel.burning)


def hamper(fight: CimmerianFight, vessel: CimmerianVessel, part: str, points: int) -> None:
    """Damage her rigging, steering or helm."""
    setattr(vessel, f"{part}_damage", getattr(vessel, f"{part}_damage") + points)
    fight.log(
        part,
        "{ship} takes {points} {part} damage: Movement {movement}, difficulty {difficulty}.",
        vessel,
        points=points,
        part=part,
        movement=vessel.movement,
        difficulty=vessel.difficulty,
    )
